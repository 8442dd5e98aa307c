// Node gives a child sockets, which Linux will not reopen as /dev/stdin or /dev/stdout. The sandbox gives it pipes, and
// the same program must get the same verdict, so these make real ones.

import { execFileSync } from "node:child_process";
import { chmodSync, closeSync, constants, existsSync, fchownSync, openSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import type { Job } from "../model/job.ts";
import { writeNamedFile } from "../support/files.ts";
import type { Owner } from "./plain-owner.ts";

/** Real pipes cost three more processes a test, so a compiled program that names no device goes without. */
export function needsRealPipes({ argv, shared = [], stdin, env }: Job): boolean {
  if (process.platform !== "linux") return false;
  const program = shared.find((file) => `./${file.name}` === argv[0])?.content;
  if (program?.toString("latin1", 0, 4) !== "\x7fELF") return true;
  const texts = [program, stdin ?? "", ...argv, ...Object.values(env ?? {})];
  return texts.some((text) => text.includes("/dev") || text.includes("/proc"));
}

/** The least that Linux lets a pipe hold. */
const PIPE_BYTES = 8192;

/**
 * What goes before the command, and what to send it. A short input is put in a pipe by a `cat` that has gone before the
 * program starts, or the program's wait() would find it. A long one, which would not fit, becomes a file.
 */
export function prepareStdin(folder: string, stdin: Buffer): { prefix: string[]; input: Buffer } {
  if (stdin.length <= PIPE_BYTES && existsSync("/bin/bash")) {
    return { prefix: ["/bin/bash", "--norc", "-c", 'exec < <(exec /bin/cat); wait $!; exec "$@"', "sh"], input: stdin };
  }
  const path = join(folder, "stdin");
  writeNamedFile(path, stdin);
  chmodSync(path, 0o644);
  return { prefix: ["/bin/sh", "-c", 'exec "$@" < "$0"', path], input: Buffer.alloc(0) };
}

export interface OutputPipe {
  /** For the child. Close it once the child has started. */
  fd: number;
  reader: Socket;
}

/** Pipes for stdout and stderr, or none if they cannot be made. */
export function openOutputPipes(folder: string, owner: Owner | undefined): OutputPipe[] {
  const paths = existsSync("/usr/bin/mkfifo") ? [join(folder, "stdout"), join(folder, "stderr")] : [];
  if (paths.length > 0) execFileSync("/usr/bin/mkfifo", paths);
  return paths.map((path) => {
    const reader = new Socket({ fd: openSync(path, constants.O_RDONLY | constants.O_NONBLOCK), writable: false });
    const fd = openSync(path, constants.O_WRONLY);
    if (owner) fchownSync(fd, owner.uid, owner.gid);
    rmSync(path);
    return { fd, reader };
  });
}

export function closeWriters(pipes: readonly OutputPipe[]): void {
  for (const { fd } of pipes) closeSync(fd);
}
