// Which files count is settled for each exercise of a lab by itself, and so is when they were handed in.
import { joinExercises } from "../intake/labs/load.ts";
import type { Attempt, LoadedAttempt } from "../intake/model.ts";
import { exercisesOf, idOf } from "../model/lab.ts";
import type { Result } from "../model/result.ts";
import type { Suite } from "../model/suite.ts";
import { hashOfFiles } from "../support/hash.ts";
import { sumBy } from "../support/sum.ts";
import { joinWork } from "../testing/lab-work.ts";
import type { ExerciseWork } from "./rows/basis.ts";
import { chosenWork, type WorkTester, whichWork } from "./which-work.ts";

function partOf(attempt: Attempt, exercise: string): Attempt {
  return {
    ...attempt,
    async load(options): Promise<LoadedAttempt> {
      const loaded = await attempt.load({ ...options, exercise });
      return loaded.exercises?.[exercise] ?? loaded;
    },
  };
}

/**
 * A tutor names a file by its label, or as "EXERCISE: LABEL" where its name does not say which it is for.
 * One that is for none comes under the id "".
 */
async function chosenByExercise(
  lab: Suite,
  attempt: Attempt,
  chosenFile: string | undefined,
): Promise<Map<string, string[]>> {
  const ids = exercisesOf(lab).map(idOf);
  const chosen = new Map(ids.map((id): [string, string[]] => [id, []]));
  for (const entry of chosenFile?.split(/\s*;\s*/) ?? []) {
    const named = ids.find((id) => entry.startsWith(`${id}:`));
    const label = named === undefined ? entry : entry.slice(named.length + 1).trim();
    const { exercises = {} } = named === undefined ? await attempt.load({ chosen: [label] }) : {};
    const taking = ids.filter((id) => id === named || exercises[id]?.marked?.includes(label));
    if (taking.length === 0) chosen.set("", [label]);
    for (const id of taking) chosen.get(id)?.push(label);
  }
  return chosen;
}

/** The work that counts, with any file that a tutor has chosen, and the files that they may choose among. */
export async function settleWork(
  suite: Suite,
  attempt: Attempt,
  trial: WorkTester,
  chosenFile?: string,
): Promise<LoadedAttempt & { candidates?: string[] }> {
  if (!suite.exercises) return chosenFile === undefined ? whichWork(attempt, trial) : chosenWork(attempt, chosenFile);
  const likeliest = await attempt.load({ anyName: false });
  if (chosenFile === undefined && !likeliest.rivals?.length) return likeliest;
  const chosen = await chosenByExercise(suite, attempt, chosenFile);
  const [parts, candidates] = [[] as [string, LoadedAttempt][], [] as string[]];
  for (const exercise of exercisesOf(suite)) {
    const id = idOf(exercise);
    const own: WorkTester = {
      markOf: (work) => trial.markOf(joinWork({ [id]: work })),
      outOf: sumBy(exercise.stages, ({ marks }) => marks),
    };
    const part = await settleWork(exercise, partOf(attempt, id), own, chosen.get(id)?.join("; ") || undefined);
    parts.push([id, part]);
    candidates.push(...(part.candidates ?? []).map((label) => `${id}: ${label}`));
  }
  const joined = joinExercises(Object.fromEntries(parts));
  for (const label of chosen.get("") ?? []) {
    const reason = `chosen_file names ${label}, which no exercise takes; write it as "EXERCISE: ${label}"`;
    joined.flags.push({ kind: "unclear-file", reason, withholds: true });
  }
  return { ...joined, candidates };
}

/** The index of the first attempt since which an exercise has been as it is in `loaded`. */
async function unchangedSince(id: string, loaded: LoadedAttempt, attempts: readonly Attempt[]): Promise<number> {
  const last = attempts.length - 1;
  if (!attempts[last]?.addsToEarlier) return last;
  const source = hashOfFiles(loaded.submission?.files ?? []);
  let since = loaded.newestUpload ?? last;
  for (const attempt of attempts.slice(0, since).reverse()) {
    const { submission } = await partOf(attempt, id).load({ anyName: false });
    if (!submission || hashOfFiles(submission.files) !== source) break;
    since--;
  }
  return since;
}

/** What each exercise that is there earns, and when it came. `loaded` is from the last of `attempts`. */
export async function exerciseWorks(
  loaded: LoadedAttempt,
  { exercises }: Result,
  attempts: readonly Attempt[],
): Promise<ExerciseWork[] | undefined> {
  const works: ExerciseWork[] = [];
  for (const { id, score, max, fair, fairIfAllCount } of exercises ?? []) {
    const part = loaded.exercises?.[id];
    if (part?.submission)
      works.push({ id, score, max, fair, fairIfAllCount, since: await unchangedSince(id, part, attempts) });
  }
  return exercises && works;
}
