import { isIP } from "node:net";
import type { ConnectionOptions } from "node:tls";
import { UsageError } from "../support/errors.ts";

export interface RedisAddress {
  /** For messages: it has no user name or password. */
  shown: string;
  options: { host: string; port: number; db?: number; username?: string; password?: string; tls?: ConnectionOptions };
}

const REDIS_PORT = 6379;

/** Every user of a machine can read its command lines, so one that holds the password is overwritten. */
export function hidePassword(url: string): void {
  if (new URL(url).password && process.argv.some((word) => word.includes(url))) process.title = "stagemark";
}

/** The error never repeats the text, since a mistyped URL can have its password anywhere. */
export function parseAddress(text: string): RedisAddress {
  try {
    const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(text);
    if (/^rediss?:$/.test(protocol) && hostname !== "" && /^(\/\d*)?$/.test(pathname) && search + hash === "") {
      const bare = hostname.replace(/^\[|\]$/g, "");
      const options = {
        host: bare,
        port: Number(port || REDIS_PORT),
        db: Number(pathname.slice(1)),
        username: decodeURIComponent(username) || undefined,
        password: decodeURIComponent(password) || process.env.STAGEMARK_QUEUE_PASSWORD || undefined,
        tls: protocol === "rediss:" ? { servername: isIP(bare) ? undefined : bare } : undefined,
      };
      return { shown: `${protocol}//${host}${pathname}`, options };
    }
  } catch {
    // Reported below.
  }
  throw new UsageError(
    "--queue is not a Redis URL",
    "Write redis://[USER][:PASSWORD@]HOST[:PORT][/DB], or rediss:// for TLS. Percent-encode / ? # and % in a password.",
  );
}
