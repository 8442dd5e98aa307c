// Which C or C++ compiler this machine has, and which of our flags it takes. Found once for each compiler, and cached.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Tool, Toolchain } from "../../model/toolchain.ts";
import { ask, findOnPath, locateTool } from "../../sandbox/tools.ts";
import { atExit } from "../../support/at-exit.ts";
import { buildStamp, cachePath, readCache, stampOf, writeCache } from "../../support/cache.ts";
import { HarnessError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { assetPath } from "../../support/paths.ts";
import { splitWords } from "../../support/words.ts";
import type { Dialect } from "./dialect.ts";

export interface Compiler {
  tool: Tool;
  dialect: Dialect;
  /** The command with the pinned flags. */
  argv: string[];
  /** Those of them that change how a program behaves, and not whether it builds. */
  steadying: string[];
  /** Without this, a program that reads an unset local passes or fails by luck. */
  zeroesLocals: boolean;
  /** Flags that only make linking and starting faster. */
  fastLink: string[];
  /** One of stagemark's own C files, ready to link: already compiled, where the compiler is one that we know. */
  prepared(asset: string): Promise<NamedFile>;
}

interface Findings {
  steadying: string[];
  lenient: string[];
  fastLink: string[];
}

const PINNED = ["-O0", "-Wall"];

const ZERO_LOCALS = "-ftrivial-auto-var-init=zero";
const NEWER_VERSIONS = [12, 13, 14, 15];

/** Each group is used where the compiler takes it without complaint. */
const STEADYING = [
  [ZERO_LOCALS],
  // Before version 16, clang wants to be asked twice.
  [ZERO_LOCALS, "-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang"],
  // What distributions and processors would otherwise decide.
  ["-fsigned-char", "-ffp-contract=off", "-fno-stack-protector", "-U_FORTIFY_SOURCE"],
];

const FAST_LINK = [["-pipe"], ["-fuse-ld=gold"]];

function howToInstall({ compilers: [gnu], packages }: Dialect): string {
  return `Install ${gnu} (Debian, Ubuntu: sudo apt install ${packages}; macOS: xcode-select --install).`;
}

function newerGnu({ compilers: [gnu] }: Dialect): string[] {
  return NEWER_VERSIONS.map((version) => `${gnu}-${version}`);
}

async function inScratchFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(cachePath("scratch-"));
  const remove = (): void => rmSync(folder, { recursive: true, force: true });
  const forget = atExit(remove);
  try {
    return await use(folder);
  } finally {
    forget();
    remove();
  }
}

async function examine(
  dialect: Dialect,
  path: string,
  ownFlags: string[],
  known: boolean,
  folder: string,
): Promise<Findings> {
  const main = `main${dialect.extensions[0]}`;
  writeFileSync(join(folder, main), "#include <stdio.h>\nint main(void) { return 0; }\n");
  const compile = (args: string[], output: string): Promise<string | undefined> =>
    ask(path, [...ownFlags, dialect.standard, ...PINNED, ...args, main, "-o", output, "-lm"], folder);
  const plain = await compile([], "plain");
  if (plain === undefined)
    throw new HarnessError(`${path} cannot build even an empty ${dialect.name} program`, howToInstall(dialect));
  const taken = async (groups: string[][]): Promise<string[]> => {
    const logs = await Promise.all(groups.map((group, index) => compile(group, `with-${index}`)));
    return groups.filter((_, index) => logs[index] === plain).flat();
  };
  return {
    steadying: await taken([...STEADYING, ...dialect.steadying]),
    lenient: await taken(dialect.lenient),
    fastLink: known ? await taken(FAST_LINK) : [],
  };
}

async function prepare(dialect: Dialect, asset: string, compiler: string | undefined, key: string): Promise<NamedFile> {
  const name = `stagemark-${basename(asset, ".c")}`;
  if (!compiler) return { name: name + dialect.extensions[0], content: readFileSync(assetPath(asset)) };
  let content = readCache(`${key}-${name}.o`, (bytes) => bytes);
  if (!content) {
    content = await inScratchFolder(async (folder) => {
      const log = await ask(
        compiler,
        ["-x", "c", "-std=gnu17", "-O0", "-fPIC", "-c", assetPath(asset), "-o", "own.o"],
        folder,
      );
      if (log === undefined)
        throw new HarnessError(`${compiler} cannot compile stagemark's own ${asset}`, howToInstall(dialect));
      return readFileSync(join(folder, "own.o"));
    });
    writeCache(`${key}-${name}.o`, content);
  }
  return { name: `${name}.o`, content };
}

async function openCompiler(dialect: Dialect, tool: Tool, ownFlags: string[]): Promise<Compiler> {
  const cacheName = `compiler-${hashOf(tool.path, stampOf(tool.path), buildStamp(), dialect.name, ...ownFlags)}`;
  const known = dialect.compilers.includes(basename(tool.name).replace(/-[\d.]+$/, "")) && ownFlags.length === 0;
  let findings = readCache(cacheName, (bytes): Findings => JSON.parse(bytes.toString()));
  if (!findings) {
    findings = await inScratchFolder((folder) => examine(dialect, tool.path, ownFlags, known, folder));
    writeCache(cacheName, JSON.stringify(findings));
  }
  const assets = new Map<string, Promise<NamedFile>>();
  const prepared = (asset: string): Promise<NamedFile> => {
    const file = assets.get(asset) ?? prepare(dialect, asset, known ? tool.path : undefined, cacheName);
    assets.set(asset, file);
    return file;
  };
  const { steadying, lenient, fastLink } = findings;
  const argv = [tool.name, dialect.standard, ...PINNED, ...steadying, ...lenient, ...ownFlags];
  return { tool, dialect, argv, steadying, zeroesLocals: steadying.includes(ZERO_LOCALS), fastLink, prepared };
}

export function whyUnsteady({ tool, dialect, zeroesLocals }: Compiler): Toolchain["unsteady"] {
  if (zeroesLocals) return undefined;
  const [gnu] = dialect.compilers;
  return {
    problem: `${tool.name} cannot start unset locals at zero, so the same source could get another mark here`,
    remedy: `Install ${gnu} 12 or later (Debian, Ubuntu: sudo apt install ${gnu}-12), and name no older one in the suite.`,
  };
}

/**
 * The compiler that a suite names or, by default, the first of the dialect's. Where that is GNU's or the system's, and
 * cannot zero locals, as on Ubuntu 22.04, one that can takes its place.
 */
export async function findCompiler(dialect: Dialect, command?: string): Promise<Compiler> {
  const [name = dialect.compilers.find(findOnPath), ...ownFlags] = splitWords(command ?? "");
  const tool = name === undefined ? undefined : await locateTool(name);
  if (!tool) {
    if (command) throw new HarnessError(`the suite's compiler, "${name}", is not on PATH`, `Install ${name}.`);
    throw new HarnessError(`no ${dialect.name} compiler was found`, howToInstall(dialect));
  }
  const first = await openCompiler(dialect, tool, ownFlags);
  if (first.zeroesLocals || !dialect.compilers.slice(0, 2).includes(tool.name)) return first;
  for (const otherName of [...newerGnu(dialect), ...(command ? [] : dialect.compilers.slice(2))]) {
    const otherTool = await locateTool(otherName);
    const other = otherTool && (await openCompiler(dialect, otherTool, ownFlags).catch(() => undefined));
    if (other?.zeroesLocals) return other;
  }
  return first;
}
