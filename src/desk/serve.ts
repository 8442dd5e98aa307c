import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Server } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { createAdaptorServer } from "@hono/node-server";
import { Hono } from "hono";
import { getMimeType } from "hono/utils/mime";
import { openMarks } from "../class/marks-folder.ts";
import { errorCode, errorMessage, UsageError } from "../support/errors.ts";
import { distPath } from "../support/paths.ts";
import { deskApi } from "./api.ts";
import { type DeskEnv, knownHost, safeHeaders, sameOrigin, smallBody, tutorsOnly } from "./guards.ts";
import { keyOf, keyring, recall, remember } from "./links.ts";
import { Publisher } from "./publisher.ts";

export interface DeskOptions {
  tutors: string[];
  host?: string;
  /** By default, the one that this folder's desk last had, or any that is free. */
  port?: number;
  /** Where tutors reach the desk, if a proxy stands between. */
  url?: URL;
  /** Ends every link that was given out. */
  newLinks?: boolean;
}

export interface Desk {
  title: string;
  links: { tutor: string; link: string }[];
  /** Other machines can reach it, and not through a proxy that encrypts. */
  exposed: boolean;
  /** Stops, and brings the folder's files up to date. Returns why they are not, if they are not. */
  close(): Promise<string[]>;
}

/** The app holds nothing of any class, so it is served before a key is shown. */
const APP_FILES = { "/": "index.html", "/main.js": "main.js", "/main.css": "main.css", "/icon.svg": "icon.svg" };

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    if (errorCode(error) === "EADDRINUSE") {
      throw new UsageError(`port ${port} is in use, perhaps by this desk`, "Stop what is using it, or give --port.");
    }
    const remedy = "Give --host an address of this machine, and --port a number from 1024.";
    throw new UsageError(`cannot listen on ${host}, port ${port}: ${errorCode(error) ?? errorMessage(error)}`, remedy);
  }
}

export async function openDesk(marks: string, options: DeskOptions): Promise<Desk> {
  const { tutors, host = "127.0.0.1", url, newLinks = false } = options;
  const folder = openMarks(marks);
  const { secret, port: lastPort = 0 } = recall(marks, newLinks);
  const publisher = new Publisher(folder);

  const app = new Hono<DeskEnv>();
  app.use(safeHeaders, knownHost([host, hostname(), ...(url ? [url.hostname] : [])]));
  app.use("/api/*", sameOrigin(url?.origin), tutorsOnly(keyring(secret, tutors)), smallBody);
  app.route("/api", deskApi(folder, tutors, publisher));
  for (const [path, name] of Object.entries(APP_FILES)) {
    const content = readFileSync(distPath(`desk/${name}`));
    app.get(path, (c) =>
      c.body(content, 200, { "Content-Type": getMimeType(name) ?? "", "Cache-Control": "no-cache" }),
    );
  }

  const server = createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false }) as Server;
  const { address, port } = await listen(server, host, options.port ?? lastPort);
  try {
    remember(marks, { secret, port });
  } catch (error) {
    server.close();
    throw error;
  }
  publisher.soon();

  const name = address === "0.0.0.0" || address === "::" ? hostname() : isIPv6(host) ? `[${host}]` : host;
  const base = url ? url.href.replace(/\/?$/, "/") : `http://${name}:${port}/`;
  return {
    title: folder.outline.title,
    links: tutors.map((tutor) => ({ tutor, link: `${base}#key=${keyOf(secret, tutor)}` })),
    exposed: !/^(127\.|::1$)/.test(address) && url?.protocol !== "https:",
    async close(): Promise<string[]> {
      server.close();
      server.closeAllConnections();
      await publisher.now();
      return publisher.current ? [] : publisher.notices;
    },
  };
}
