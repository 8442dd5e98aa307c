// Finding compilers and interpreters, and what else of the disk each needs in order to run in the sandbox.
import { closeSync, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import which from "which";
import type { Tool } from "../model/toolchain.ts";
import { attempt } from "../support/attempt.ts";
import { homeFolder } from "../support/paths.ts";

export const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64"];

/** The parts of an installation, such as a JDK or a virtual environment. Nothing else beside them is shown. */
const INSTALLATION = ["bin", "lib", "lib64", "libexec", "include", "share", "conf", "jre", "release", "pyvenv.cfg"];

/** Where a compiler that brings its own C library keeps it, with its linker: x86_64-conda-linux-gnu, for example. */
const TARGET = /^(x86_64|aarch64)(-\w+)?-linux(-(gnu|musl))?$/;

/** How to ask an interpreter where it really is, and then which other installations it relies on. */
const QUESTIONS: [name: RegExp, args: string[], answer: RegExp][] = [
  [/^(python|pypy)[\d.]*$/, ["-c", "import sys; print(sys.executable); print(sys.base_prefix)"], /^(\/.*)\n(\/.*)/],
  [/^node$/, ["-p", "process.execPath"], /^(\/.*)/],
  [/^ruby$/, ["-e", "puts RbConfig.ruby"], /^(\/.*)/],
  [/^perl$/, ["-e", "print $^X"], /^(\/.*)/],
  [/^rustc$/, ["--print", "sysroot"], /^()(\/.*)/],
  [/^java$/, ["-XshowSettings:properties", "-version"], /()java\.home = (\/.*)/],
  [/^javac$/, ["-J-XshowSettings:properties", "-version"], /()java\.home = (\/.*)/],
];

export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? folder : `${folder}/`);
}

export function isSystem(path: string): boolean {
  return SYSTEM_FOLDERS.some((folder) => isWithin(path, folder));
}

/** Never in the working folder, which may be a student's: `which` looks there for an empty part of PATH, or "./name". */
export function findOnPath(name: string): string | undefined {
  const path = process.env.PATH?.split(delimiter).filter(Boolean).join(delimiter);
  const found = (isAbsolute(name) || (path && !name.includes("/"))) && which.sync(name, { path, nothrow: true });
  return found ? resolve(found) : undefined;
}

function isScript(path: string): boolean {
  const start = Buffer.alloc(2);
  const file = openSync(path, "r");
  readSync(file, start);
  closeSync(file);
  return start.toString() === "#!";
}

/** What one of the machine's own programs prints, on stdout then stderr; undefined if it fails. */
export async function ask(path: string, args: readonly string[], cwd?: string): Promise<string | undefined> {
  const { execa } = await import("execa");
  const { failed, stdout, stderr } = await execa(path, args, { cwd, reject: false, stdin: "ignore", timeout: 60_000 });
  return failed ? undefined : `${stdout}\n${stderr}`.trim();
}

function partsOf(installation: string): string[] {
  // A home folder that has a bin/ is not an installation.
  if ([homeFolder(), join(homeFolder(), ".local")].includes(installation)) return [join(installation, "lib")];
  const targets = attempt(() => readdirSync(installation).filter((name) => TARGET.test(name))) ?? [];
  return [...INSTALLATION, ...targets].map((part) => join(installation, part));
}

/** rustup's commands are all links to rustup, which chooses a toolchain by settings in the home folder. */
async function pastRustup(path: string): Promise<string> {
  const rustup = join(dirname(path), "rustup");
  if (statSync(rustup, { throwIfNoEntry: false })?.ino !== statSync(path).ino) return path;
  // Asked from the root, so that a rust-toolchain file among a student's work has no say.
  const [chosen = ""] = (await ask(rustup, ["which", basename(path)], "/"))?.split("\n") ?? [];
  return (isAbsolute(chosen) && findOnPath(chosen)) || path;
}

function needsOf(path: string): string[] {
  return basename(dirname(path)) === "bin" ? [...partsOf(dirname(dirname(path))), path] : [path];
}

export async function locateTool(name: string): Promise<Tool | undefined> {
  const found = findOnPath(name);
  if (!found) return undefined;
  let path = isAbsolute(name) ? found : await pastRustup(found);
  const installations: string[] = [];
  const question = QUESTIONS.find(([pattern]) => pattern.test(basename(name)));
  const isVirtual = (): boolean => existsSync(join(dirname(path), "../pyvenv.cfg"));
  if (question && (isScript(found) || isVirtual())) {
    const [, executable, installation] = question[2].exec((await ask(found, question[1])) ?? "") ?? [];
    if (installation) installations.push(installation);
    path = executable || (installation ? join(installation, "bin", basename(name)) : found);
  }
  const real = realpathSync(path);
  // A virtual environment is recognised by the path that its interpreter was started from.
  if (!isVirtual() && !isAbsolute(name) && !isSystem(path)) path = real;
  const needs = [...installations.flatMap(partsOf), ...needsOf(path), ...needsOf(real)];
  return { name, path, needs: [...new Set(needs)].filter((need) => existsSync(need)) };
}
