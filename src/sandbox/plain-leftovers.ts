// What a job's own user can leave outside its folder when there is no sandbox: processes, files in folders that anyone
// may write to, and System V IPC objects. All of it goes before the next job starts, and nothing of any other user's.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync, type Stats } from "node:fs";
import { tmpdir } from "node:os";
import { attempt } from "../support/attempt.ts";
import type { Owner } from "./plain-owner.ts";
import { endProcesses, inRealParent, processIds } from "./plain-processes.ts";

/** Where systems keep open folders such as /var/tmp, /run/lock, /dev/shm and /dev/mqueue, and how far down. */
const ROOTS = ["/tmp", "/var", "/run", "/dev"];
const MAX_DEPTH = 3;
const SYSTEM_PATH = { PATH: "/usr/bin:/bin" };
/** A file system's clock may lag, or keep only whole seconds. */
const CLOCK_SLACK_MS = 2000;

// Paths are Latin-1 strings of their bytes, since a name need not be UTF-8.
const bytesOf = (path: string): Buffer => Buffer.from(path, "latin1");

function statusOf(path: string): Stats | undefined {
  return attempt(() => lstatSync(bytesOf(path)));
}

function entriesOf(folder: string): { path: string; isFolder: boolean }[] {
  const entries = attempt(() => readdirSync(bytesOf(folder), { encoding: "latin1", withFileTypes: true })) ?? [];
  return entries.map((entry) => ({ path: `${folder}/${entry.name}`, isFolder: entry.isDirectory() }));
}

function openFoldersIn(folder: string, depth: number): string[] {
  const mode = statusOf(folder)?.mode ?? 0;
  if ((mode & 0o001) === 0) return [];
  const inner = depth < MAX_DEPTH ? entriesOf(folder).filter((entry) => entry.isFolder) : [];
  return [...(mode & 0o002 ? [folder] : []), ...inner.flatMap(({ path }) => openFoldersIn(path, depth + 1))];
}

let openFolders: string[] | undefined;

function leftFiles({ uid }: Owner, since: number): string[] {
  const roots = (): string[] => [...ROOTS, tmpdir()].filter(existsSync).map((root) => realpathSync(root, "latin1"));
  openFolders ??= [...new Set(roots().flatMap((root) => openFoldersIn(root, 0)))];
  // No program can set a change time back.
  const isNew = (status: Stats | undefined): status is Stats => (status?.ctimeMs ?? 0) > since - CLOCK_SLACK_MS;
  const paths = openFolders
    .filter((folder) => isNew(statusOf(folder)))
    .flatMap(entriesOf)
    .map(({ path }) => path);
  return paths.filter((path) => {
    const status = statusOf(path);
    return isNew(status) && status.uid === uid;
  });
}

/** As their owner, who can harm nothing else even by way of a link. */
function removeFiles(paths: readonly string[], owner: Owner): void {
  const script = 'for path; do [ -L "$path" ] || chmod -R u+rwx "$path"; done; rm -rf "$@"';
  const input = bytesOf(paths.join("\0"));
  spawnSync("xargs", ["-0", "sh", "-c", script, "sh"], { ...owner, input, cwd: "/", env: SYSTEM_PATH });
}

/** ipcrm's arguments for each object that the user created. Its owner can be changed, but not its creator. */
function leftObjects({ uid }: Owner): string[] {
  return Object.entries({ shm: "-m", msg: "-q", sem: "-s" }).flatMap(([kind, flag]) => {
    const table = `/proc/sysvipc/${kind}`;
    const lines = existsSync(table) ? readFileSync(table, "latin1").trim().split("\n") : [];
    const [heading = [], ...rows] = lines.map((line) => line.trim().split(/\s+/));
    return rows.filter((row) => row[heading.indexOf("cuid")] === `${uid}`).map((row) => `${flag}${row[1]}`);
  });
}

/** The machine just before a job. Nothing older is the job's. */
export interface Before {
  time: number;
  processes: string[];
}

export function beforeJob(): Before {
  return { time: Date.now(), processes: processIds() };
}

/** Clears up after the job in `folder`, but for that folder. Says what is still there, if anything. */
export function clearLeftovers(folder: string, owner: Owner | undefined, before: Before): string | undefined {
  if (!endProcesses(folder, owner?.uid, before.processes)) return "a process";
  if (!owner) return undefined;
  const own = inRealParent(folder, "latin1");
  const files = (): string[] => leftFiles(owner, before.time).filter((path) => path !== own);
  const [paths, objects] = [files(), leftObjects(owner)];
  if (paths.length > 0) removeFiles(paths, owner);
  if (objects.length > 0) spawnSync("xargs", ["ipcrm"], { input: objects.join("\n"), env: SYSTEM_PATH });
  if (paths.length > 0 && files().length > 0) return "a file";
  return objects.length > 0 && leftObjects(owner).length > 0 ? "an IPC object" : undefined;
}
