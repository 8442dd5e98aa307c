// Nothing is checked out. Files are read from a bare repository that has no hooks and is then removed, so no hook,
// filter, attribute, submodule or setting of the remote's has any effect. The user's own settings, which hold their
// credentials and proxy, still apply.
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { findOnPath } from "../../sandbox/tools.ts";
import { atExit } from "../../support/at-exit.ts";
import { attempt } from "../../support/attempt.ts";
import { cachePath } from "../../support/cache.ts";
import { UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import type { Address } from "./address.ts";
import { FETCH_LIMITS, type Fetched, type Patience, Refusal, refuseUnfit, TooSlow, tooLarge } from "./fetched.ts";
import { filesWithin, unzip } from "./unzip.ts";

const SETTINGS = [
  "core.hooksPath=/dev/null",
  "core.fsmonitor=false",
  "fetch.unpackLimit=1",
  "gc.auto=0",
  "maintenance.auto=false",
];
/** Set when stagemark is run by a hook of the student's own repository. */
const OF_ANOTHER_REPOSITORY =
  /^GIT_(DIR|WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY|COMMON_DIR|NAMESPACE|PREFIX|ALTERNATE_\w+)$/;
/** git has no limit on what it fetches, but keeps it in one file. The unit is 512 bytes. */
const WITH_SIZE_LIMIT = `ulimit -c 0; ulimit -f ${FETCH_LIMITS.downloadBytes / 512} 2>/dev/null; exec "$@"`;
const MAX_LISTING_BYTES = 2 ** 23;

interface Step {
  args: string[];
  ms: number;
  input?: string;
  mostBytes?: number;
}

function failureOf(stderr: string): UsageError {
  if (/signal 25|File too large|size limit|index-pack (failed|output)/.test(stderr) && !/early EOF/.test(stderr))
    return tooLarge("the repository", FETCH_LIMITS.downloadBytes);
  const lines = stderr.trim().split("\n");
  const line = lines.find((line) => /^(fatal|error|ssh):/.test(line)) ?? lines[0] ?? "";
  return new UsageError(
    `git: ${
      line
        .replace(/^fatal: /, "")
        .replace(/\/\/[^/\s]*@/g, "//")
        .slice(0, 300) || "it failed"
    }`,
  );
}

/** In a session of its own, so that it cannot wait at the terminal for a password, and can be ended with its helpers. */
function git(cwd: string, { args, ms, input = "", mostBytes = MAX_LISTING_BYTES }: Step): Promise<Buffer> {
  const path = findOnPath("git");
  if (!path) throw new UsageError("git is not installed");
  const own = Object.entries(process.env).filter(([name]) => !OF_ANOTHER_REPOSITORY.test(name));
  const env = {
    ...Object.fromEntries(own),
    GIT_DIR: cwd,
    GIT_ALLOW_PROTOCOL: "https:ssh:file",
    GIT_TERMINAL_PROMPT: "0",
    LC_ALL: "C",
  };
  const argv = [path, ...SETTINGS.flatMap((setting) => ["-c", setting]), ...args];
  const child = spawn("/bin/sh", ["-c", WITH_SIZE_LIMIT, "sh", ...argv], { cwd, env, detached: true });
  const end = (): void => void attempt(() => child.pid && process.kill(-child.pid, "SIGKILL"));
  const forget = atExit(end);
  return new Promise<Buffer>((resolve, reject) => {
    const giveUp = (error: Error): void => {
      end();
      reject(error);
    };
    const timer = setTimeout(() => giveUp(new TooSlow(ms)), ms);
    const chunks: Buffer[] = [];
    let [size, stderr] = [0, ""];
    child.stdout.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > mostBytes) giveUp(new Refusal(`it has more than ${FETCH_LIMITS.files} files`));
      else chunks.push(chunk);
    });
    child.stderr.on("data", (chunk: Buffer) => {
      stderr = (stderr + chunk).slice(0, 4000);
    });
    child.stdin.on("error", () => undefined).end(input);
    child.on("error", giveUp).on("close", (code) => {
      clearTimeout(timer);
      if (code === 0) resolve(Buffer.concat(chunks));
      else reject(failureOf(stderr));
    });
  }).finally(forget);
}

async function filesOf(repository: string, folder: string, ms: number): Promise<NamedFile[]> {
  const within = folder === "" ? [] : ["--", `:(literal)${folder}`];
  const listing = await git(repository, { args: ["ls-tree", "-rlz", "FETCH_HEAD", ...within], ms });
  const entries = [...listing.toString().matchAll(/(\d+) \w+ (\w+) +(\S+)\t([^\0]*)\0/g)].map(
    ([, mode = "", id, size, name = ""]) => ({ id, name, size: Number(size) || 0, isFile: mode.startsWith("100") }),
  );
  refuseUnfit(entries);
  const input = entries.map(({ id }) => `${id}\n`).join("");
  const all = await git(repository, { args: ["cat-file", "--batch"], ms, input, mostBytes: 2 * FETCH_LIMITS.bytes });
  let at = 0;
  const files = entries.map(({ name, size }) => {
    const start = all.indexOf("\n", at) + 1;
    at = start + size + 1;
    return { name, content: all.subarray(start, start + size) };
  });
  const [only] = files;
  return only?.name === folder ? unzip(only.content) : filesWithin(folder, files);
}

/** Undefined if it is still at the commit that is known. */
export async function fetchRepository(
  { url, branch = "HEAD", folder }: Address,
  known: string | undefined,
  { answerMs, wholeMs: ms }: Patience,
): Promise<Fetched | undefined> {
  const repository = mkdtempSync(cachePath("git-"));
  const remove = (): void => rmSync(repository, { recursive: true, force: true });
  const forget = atExit(remove);
  try {
    await git(repository, { args: ["init", "--quiet", "--bare", "--template="], ms });
    const refs = await git(repository, { args: ["ls-remote", "--", url, branch], ms: answerMs });
    const version = refs.toString();
    if (version === "")
      throw new Refusal(branch === "HEAD" ? "it has no default branch, or is empty" : `it has no branch ${branch}`);
    if (version === known) return undefined;
    const fetch = (...flags: string[]): Promise<Buffer> =>
      git(repository, {
        args: ["fetch", "--quiet", ...flags, "--no-tags", "--no-recurse-submodules", "--", url, branch],
        ms,
      });
    // A repository that is only files on a web server has to be fetched whole.
    await fetch("--depth=1").catch((error: Error) => (/shallow/.test(error.message) ? fetch() : Promise.reject(error)));
    return { version, files: await filesOf(repository, folder, ms) };
  } finally {
    forget();
    remove();
  }
}
