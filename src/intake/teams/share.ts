// A team's work is what was handed in under its name, or by any of its members.
import { groupsOf } from "../../support/group.ts";
import { hashOfFiles } from "../../support/hash.ts";
import type { Attempt, AttemptOptions, Flag, LoadedAttempt, Student } from "../model.ts";
import { timeOrder } from "../times.ts";

/** The attempts that `member` is marked on. `sources` are the team's own entry, if it has one, and its members. */
export function teamAttempts(member: Student, sources: readonly Student[]): Attempt[] {
  const handedIn = sources.filter(({ attempts }) => attempts.length > 0);
  const all = groupsOf(
    handedIn.flatMap(({ attempts }) => attempts),
    ({ source }) => source,
  ).map(([attempt]) => attempt);
  if (handedIn.length < 2) return handedIn[0]?.attempts ?? [];
  if (all.every(({ time }) => time)) {
    all.sort((a, b) => timeOrder(a.time) - timeOrder(b.time));
    // Each may send only their own part, the report or the starter, and that must not displace the rest.
    const isOneHistory = handedIn.some(({ attempts }) => attempts.length === all.length);
    return isOneHistory ? all : all.map((attempt, i) => attempt.after(all.slice(0, i)));
  }
  const copies = handedIn.flatMap(({ attempts }) => attempts.slice(-1));
  const own = member.attempts.at(-1) ?? copies[0];
  if (!own) return [];
  return [
    {
      ...own,
      load: (options?: AttemptOptions): Promise<LoadedAttempt> =>
        loadCopies([own, ...copies.filter((it) => it !== own)], options),
    },
  ];
}

/** With no times to say which is the newest, copies must agree. */
async function loadCopies(copies: readonly Attempt[], options?: AttemptOptions): Promise<LoadedAttempt> {
  const loaded = await Promise.all(copies.map(async ({ source, load }) => ({ source, attempt: await load(options) })));
  const works = loaded.filter(({ attempt }) => attempt.submission);
  const { attempt } = works[0] ?? loaded[0] ?? { attempt: { flags: [] } };
  const versions = groupsOf(works, ({ attempt }) => hashOfFiles(attempt.submission?.files ?? []));
  if (versions.length < 2) return attempt;
  const sources = versions.map(([{ source }]) => source).sort();
  const reason = `the team handed in different work (${sources.join(", ")}); keep only the one that counts`;
  const flag: Flag = { kind: "group", reason, withholds: true };
  return { ...attempt, flags: [...attempt.flags, flag] };
}
