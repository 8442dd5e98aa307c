// Each exercise's files are looked for as if it were the whole assignment, less what is plainly another's.
import { exercisesOf, idOf } from "../../model/lab.ts";
import type { Suite } from "../../model/suite.ts";
import { groupsOf } from "../../support/group.ts";
import { isBegun, joinWork, neededFiles } from "../../testing/lab-work.ts";
import type { FoundFile, Gathered } from "../gather.ts";
import type { AttemptOptions, Flag, LoadedAttempt } from "../model.ts";
import { type FileClaim, loadProgram } from "../program-files.ts";
import { type Owners, ownersOf } from "./owners.ts";

type OwnersOf = (file: FoundFile) => Owners;

/** A later upload of another exercise leaves this one as it was, with the helpers that it had. */
function withoutLaterOthers(found: Gathered, exercise: Suite, ownersOf: OwnersOf): Gathered {
  const named = found.files.filter((file) => ownersOf(file).areNamed);
  const isOwn = (file: FoundFile): boolean => ownersOf(file).exercises.includes(exercise);
  const last = Math.max(...named.filter(isOwn).map(({ upload }) => upload));
  if (!Number.isFinite(last)) return found;
  const isSoleOwner = (file: FoundFile): boolean => ownersOf(file).exercises.length === 1;
  const lastOwn = Math.max(...named.filter((file) => isOwn(file) && isSoleOwner(file)).map(({ upload }) => upload));
  const since = Number.isFinite(lastOwn) ? lastOwn : last;
  const others = new Set(named.flatMap((file) => (!isOwn(file) && file.upload > since ? file.upload : [])));
  const kept = found.files.filter(({ upload }) => !others.has(upload));
  const newest = Math.max(...kept.map(({ upload }) => upload));
  return {
    files: kept.map((file) => ({ ...file, earlier: file.earlier && file.upload < newest })),
    flags: found.flags.filter(({ upload }) => !others.has(upload)),
  };
}

async function loadExercise(
  exercise: Suite,
  lab: Suite,
  { found, ownersOf }: { found: Gathered; ownersOf: OwnersOf },
  options: AttemptOptions,
): Promise<LoadedAttempt> {
  const isAsked = options.exercise !== undefined;
  const byName: FileClaim = (file) => {
    const { exercises, areNamed } = ownersOf(file);
    if (!exercises.includes(exercise)) return "other's";
    return areNamed || exercises.length === 1 ? "own" : "shared";
  };
  const hasOwn = found.files.some((file) => byName(file) === "own");
  const claimOn: FileClaim = (file) => {
    if (!options.chosen?.includes(file.label)) return byName(file);
    // A file that is chosen for the whole lab does not displace one that is named for this exercise.
    return isAsked ? "own" : byName(file) === "shared" && hasOwn ? "other's" : byName(file);
  };
  const own = isAsked && options.chosen ? found : withoutLaterOthers(found, exercise, ownersOf);
  const loaded = await loadProgram(exercise, own, { ...options, anyName: isAsked && options.anyName }, claimOn);
  if (!loaded.submission || isBegun(exercise, lab, loaded.submission.files)) return loaded;
  const flags = loaded.flags.filter(({ kind }) => kind !== "missing-file" && kind !== "guessed-file");
  const reason = `found no ${neededFiles(exercise).join(", ")}`;
  return { rivals: loaded.rivals, flags: [...flags, { kind: "no-file", reason }] };
}

function flagsOf(parts: readonly LoadedAttempt[], leftOut: readonly string[]): Flag[] {
  const all = parts.flatMap(({ submission, flags }) =>
    flags.map((flag) => {
      // What cannot be read may be this exercise.
      const hidesWork = !submission && (flag.kind === "unreadable" || flag.kind === "unsafe-entry");
      return hidesWork && parts.some((part) => part.submission) ? { ...flag, withholds: true } : flag;
    }),
  );
  const flags = groupsOf(all, ({ reason }) => reason).map((same) => same.find((flag) => flag.withholds) ?? same[0]);
  const [absent, others] = [
    flags.filter(({ kind }) => kind === "no-file"),
    flags.filter(({ kind }) => kind !== "no-file"),
  ];
  const [first] = absent;
  if (!first) return others;
  const names = absent.map(({ reason }) => reason.replace(/^found no | among .*/gs, "")).join(", ");
  if (parts.every(({ submission }) => !submission))
    return [...others, { kind: "no-file", reason: `found no ${names}${/ among .*/s.exec(first.reason)?.[0] ?? ""}` }];
  // Many leave an exercise out. That is worth a look only if they sent something that was not marked.
  const markedNames = parts.flatMap(({ submission }) => submission?.files.map(({ name }) => name) ?? []);
  const stray = leftOut.find((label) => !markedNames.some((name) => label.endsWith(name)));
  return stray ? [...others, { kind: "missing-file", reason: `found no ${names}, and did not mark ${stray}` }] : others;
}

export function joinExercises(exercises: Record<string, LoadedAttempt>): LoadedAttempt {
  const parts = Object.values(exercises);
  const marked = [...new Set(parts.flatMap((part) => part.marked ?? []))];
  const leftOut = [...new Set(parts.flatMap((part) => part.leftOut ?? []))].filter((label) => !marked.includes(label));
  const work = Object.entries(exercises).flatMap(([id, { submission }]) => (submission ? [[id, submission]] : []));
  return {
    ...(work.length > 0 && { submission: joinWork(Object.fromEntries(work)), marked, leftOut }),
    flags: flagsOf(parts, leftOut),
    rivals: parts.flatMap((part) => part.rivals ?? []),
    exercises,
  };
}

export async function loadLab(lab: Suite, found: Gathered, options: AttemptOptions): Promise<LoadedAttempt> {
  const known = new Map(found.files.map(({ path }) => [path, ownersOf(path, lab)]));
  const files = { found, ownersOf: ({ path }: FoundFile): Owners => known.get(path) as Owners };
  const loaded: [string, LoadedAttempt][] = [];
  for (const exercise of exercisesOf(lab).filter((each) => (options.exercise ?? idOf(each)) === idOf(each)))
    loaded.push([idOf(exercise), await loadExercise(exercise, lab, files, options)]);
  return joinExercises(Object.fromEntries(loaded));
}
