import { chmodSync, existsSync, renameSync, rmSync } from "node:fs";
import type { Tool } from "../model/toolchain.ts";
import { buildStamp, cachePath } from "../support/cache.ts";
import { assetPath } from "../support/paths.ts";
import { sandboxCommand } from "./bubblewrap.ts";
import { type SandboxCommand, SupervisedLane } from "./supervised-lane.ts";
import { ask, findOnPath } from "./tools.ts";

/** Why there is no sandbox, and how to get one. */
export interface NoSandbox {
  problem: string;
  remedy: string;
}

export const C_COMPILERS = ["gcc", "cc", "clang"];

/** The path of one of stagemark's own C programs, which is built on first use. */
export async function compiledAsset(name: string, source: string): Promise<string | NoSandbox> {
  const path = cachePath(`${name}-${process.arch}-${buildStamp()}`);
  if (existsSync(path)) return path;
  const remedy = "Install gcc and the C library's headers (Debian, Ubuntu: sudo apt install gcc libc6-dev).";
  const compiler = C_COMPILERS.map(findOnPath).find(Boolean);
  if (!compiler) return { problem: `there is no C compiler to build the ${name} with`, remedy };
  const partial = `${path}.${process.pid}.${Math.random().toString(36).slice(2)}`;
  try {
    const built = await ask(compiler, ["-O1", "-w", assetPath(source), "-o", partial]);
    if (built === undefined) return { problem: `the ${name} did not compile`, remedy };
    chmodSync(partial, 0o755);
    renameSync(partial, path);
    return path;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** A way to start sandboxes that has been tried and works. */
export async function findSandbox(tools: readonly Tool[], secrets: string[]): Promise<SandboxCommand | NoSandbox> {
  if (process.platform !== "linux") {
    return { problem: "the sandbox needs Linux", remedy: "Mark on Linux; on Windows, use WSL." };
  }
  const bwrap = findOnPath("bwrap");
  if (!bwrap) {
    return {
      problem: "bubblewrap is not installed",
      remedy: "Install it (Debian, Ubuntu: sudo apt install bubblewrap).",
    };
  }
  const supervisor = await compiledAsset("supervisor", "sandbox/supervisor/main.c");
  if (typeof supervisor !== "string") return supervisor;

  let failure: string | undefined;
  for (const capsFolders of [true, false]) {
    const command = sandboxCommand({ bwrap, supervisor, tools, secrets, capsFolders });
    const lane = new SupervisedLane(command);
    failure = await lane.started;
    void lane.close();
    if (failure === undefined) return command;
    if (!failure.includes("--size")) break;
  }
  return {
    problem: `the sandbox cannot start here (${failure})`,
    remedy: "Allow user namespaces or, in a container, make it privileged. See docs/setup.md.",
  };
}
