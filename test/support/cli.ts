import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { execa } from "execa";
import { distPath, packageRoot } from "../../src/support/paths.ts";

export const CLI = distPath("cli.js");

export function repoPath(...parts) {
  return join(packageRoot, ...parts);
}

/**
 * Runs the built CLI with execa's options. It never rejects: look at `exitCode`, `stdout` and `stderr`.
 * To save time, `test` searches for slips only with `slips: true`.
 */
export function stagemark(args, { slips = false, ...options } = {}) {
  const given = args[0] === "test" && !slips ? args.toSpliced(1, 0, "--no-slips") : args;
  return execa(process.execPath, [CLI, ...given], { reject: false, stripFinalNewline: false, ...options });
}

/** A new temporary folder that holds these files: `{ "a/b.c": "..." }`. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "t-"));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
