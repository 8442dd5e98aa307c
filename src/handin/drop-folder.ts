import { type Stats, statSync } from "node:fs";
import { UsageError } from "../support/errors.ts";

const [SETGID, STICKY, GROUP_WRITE, OTHERS_WRITE] = [0o2000, 0o1000, 0o020, 0o002];

/** The folder that a course collects hand-ins in. */
export interface DropFolder {
  path: string;
  inode: string;
  /** Hand-ins get the folder's group, and that is the tutors' rather than one that students are in. */
  tutorsGroup: boolean;
  warnings: string[];
}

function isMember(group: number): boolean {
  return process.getgid?.() === group || (process.getgroups?.().includes(group) ?? false);
}

/** The folder must exist, or a mistyped name would get a receipt for work that no tutor collects. */
export function openDropFolder(path: string, uid: number): DropFolder {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) {
    throw new UsageError(
      `${path} ${stats ? "is not a folder" : "does not exist"}, so nothing was handed in`,
      "Give --to the course's hand-in folder. Check its spelling, or ask your tutor.",
    );
  }
  const tutorsGroup = (stats.mode & SETGID) !== 0 && !isMember(stats.gid);
  const inode = String(statSync(path, { bigint: true }).ino);
  return { path, inode, tutorsGroup, warnings: setUpFaults(path, stats, uid, tutorsGroup) };
}

function setUpFaults(path: string, { mode, uid: owner }: Stats, uid: number, tutorsGroup: boolean): string[] {
  const shared = (mode & OTHERS_WRITE) !== 0 || (owner !== uid && (mode & GROUP_WRITE) !== 0);
  const faults = [
    shared && !(mode & STICKY) && `${path} is not sticky, so classmates could rename your hand-in.`,
    !tutorsGroup &&
      owner !== 0 &&
      owner !== uid &&
      `${path} does not pass on a tutors' group, so only root can mark it.`,
  ];
  return faults.flatMap((fault) => (fault ? `${fault} Tell your tutor: docs/hand-ins.md gives the set-up.` : []));
}
