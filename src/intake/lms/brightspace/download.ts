// "12345-678 - Ann Lee - Mar 1, 2026 205 PM/main.c", or flat, "… 205 PM - main.c". The numbers are Brightspace's own
// for the student and the assignment. They stay together as the id, as the first alone may be another's student number.
import { groupsOf } from "../../../support/group.ts";
import { readTime } from "../../../support/written-time.ts";
import {
  cumulative,
  type ListedAttempt,
  type ListedStudent,
  type Listing,
  recognise,
  uploadedNodes,
} from "../../listing.ts";
import type { Flag, HandInTime } from "../../model.ts";
import type { Person } from "../../sheets/match.ts";
import { isTeamName } from "../../teams/names.ts";
import type { TreeNode } from "../../tree.ts";

const WHEN = String.raw`(?<date>[^-]*?\d{4}),? (?<hour>\d\d?)[:_.]?(?<minute>\d\d)(?<half>\s?[ap]\.?m\.?)?`;
// The first match counts, because the student chose whatever follows it.
const ENTRY = new RegExp(String.raw`^(?<id>\d+-\d+) - (?<who>.+?) ?- ${WHEN}(?: - (?<file>.+)|\.zip)?$`, "is");
const USERNAME_FIRST = /^([a-z][\w.@-]*|\w*\d\w*) (?:- )?(\p{L}.*)$/su;

interface Upload {
  node: TreeNode;
  id: string;
  who: string;
  when: string;
  fileName: string | undefined;
}

function parse(node: TreeNode): Upload | undefined {
  const { id, who = "", date, hour, minute, half = "", file } = ENTRY.exec(node.name)?.groups ?? {};
  return id === undefined ? undefined : { node, id, who, when: `${date} ${hour}:${minute}${half}`, fileName: file };
}

/** It names no zone, and only English months are known. */
function timeOf(when: string): HandInTime | undefined {
  const time = readTime(when, { timeZone: "UTC" });
  return typeof time === "number" ? { kind: "local", clock: new Date(time).toISOString().slice(0, 19) } : undefined;
}

function attemptOf(uploads: readonly [Upload, ...Upload[]]): ListedAttempt {
  const [{ node, when }] = uploads;
  return { source: node.name, time: timeOf(when), nodes: (): TreeNode[] => uploads.flatMap(uploadedNodes) };
}

export function listBrightspace(nodes: readonly TreeNode[]): Listing {
  const { known, rest } = recognise(nodes, parse);
  // Some sites put a username before every name. One name that looks so may be "de Souza Ann".
  const hasUsernames = known.every(({ who }) => USERNAME_FIRST.test(who) && !isTeamName(who));
  const students = groupsOf(known, ({ id }) => id).map((uploads): ListedStudent => {
    const [{ id, who }] = uploads;
    const [, username, name = who.split(" - ")[0] ?? ""] = (hasUsernames && USERNAME_FIRST.exec(who)) || [];
    const attempts = cumulative(groupsOf(uploads, ({ when }) => when).map(attemptOf));
    const reason = "the dates of its hand-ins cannot be read; keep only the one that counts";
    const unordered = attempts.length > 1 && attempts.some(({ time }) => !time);
    const flags: Flag[] = unordered ? [{ kind: "unverified", reason, withholds: true }] : [];
    return { id, name, identifiers: username ? [username] : [], idIfTeam: "team", flags, attempts };
  });
  return { students, rest: rest.filter(({ name }) => name !== "index.html") };
}

/** Only an id's first number is the student's. It is labelled, so as not to be taken for a student number. */
export function lastingIds(students: readonly Person[]): ((student: Person) => string[]) | undefined {
  const assignments = students.flatMap(({ id }) => /^\d+-(\d+)$/.exec(id)?.[1] ?? []);
  if (assignments.length < 2 || new Set(assignments).size > 1) return undefined;
  return ({ id, identifiers }: Person): string[] => [...identifiers, id.replace(/^(\d+)-\d+$/, "brightspace-$1")];
}
