// Tests that need a system package are skipped where it is missing. In CI nothing counts as missing, so they fail there.
import { spawnSync } from "node:child_process";
import { findOnPath } from "../../src/sandbox/tools.ts";

export function has(...programs) {
  return Boolean(process.env.CI) || programs.every(findOnPath);
}

export const hasSandbox =
  Boolean(process.env.CI) ||
  spawnSync("bwrap", ["--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"]).status === 0;

/** For tests that are not about the sandbox, which use it if they can. */
export const SANDBOX = hasSandbox ? "required" : "off";
export const SANDBOX_FLAGS = hasSandbox ? [] : ["--no-sandbox"];
export const SANDBOX_MODES = hasSandbox ? ["required", "off"] : ["off"];

export const COMPILERS = ["gcc", "clang"].filter((compiler) => has(compiler));
