// Settles what names and times leave open about which of a student's files count, by what each would earn.
import type { Attempt, Flag, LoadedAttempt } from "../intake/model.ts";
import type { Submission } from "../model/submission.ts";
import { hashOfFiles } from "../support/hash.ts";
import { formatMark } from "../support/text.ts";
import type { HandIn } from "./rows/basis.ts";

export const MAX_RIVALS = 5;

export interface WorkTester {
  /** The test mark, or undefined if the tests could not be run. */
  markOf(submission: Submission): Promise<number | undefined>;
  outOf: number;
}

const hashOf = ({ submission }: LoadedAttempt): string | undefined => submission && hashOfFiles(submission.files);

/** Whether an attempt that adds to the one before it, as a late PDF does, leaves what is marked as it was. */
export async function whatItChanges(
  attempt: Attempt,
  before: Attempt | undefined,
): Promise<Pick<HandIn, "changesNothing" | "leavesSource">> {
  if (!attempt.addsToEarlier || !before) return {};
  const now = await attempt.load({ anyName: false });
  const then = await before.load({ anyName: false });
  if (!now.submission || hashOf(now) !== hashOf(then) || now.flags.some(({ withholds }) => withholds)) return {};
  return now.rivals?.length === then.rivals?.length ? { changesNothing: true } : { leavesSource: hashOf(now) };
}

/** A hand-in of nothing but the starter code displaces no earlier work, even where hand-ins do not add up. */
export async function withoutBlankAttempts(attempts: readonly Attempt[]): Promise<Attempt[]> {
  const kept: Attempt[] = [];
  for (const attempt of attempts) {
    const isBlank = kept.length > 0 && !attempt.addsToEarlier && (await attempt.load({ anyName: false })).isUntouched;
    kept.push(isBlank ? attempt.after(attempts.slice(0, kept.length)) : attempt);
  }
  return kept;
}

function withFlag(loaded: LoadedAttempt, flag: Flag): LoadedAttempt {
  return { ...loaded, flags: [...loaded.flags, flag] };
}

function unclear(loaded: LoadedAttempt, reason: string): LoadedAttempt {
  return withFlag(loaded, { kind: "unclear-file", reason, withholds: true });
}

export async function chosenWork(attempt: Attempt, chosenFile: string): Promise<LoadedAttempt> {
  const chosen = chosenFile.split(/\s*;\s*/);
  const loaded = await attempt.load({ chosen, anyName: false });
  const absent = chosen.find((label) => !loaded.marked?.includes(label));
  return absent === undefined ? loaded : unclear(loaded, `chosen_file names ${absent}, which is not a file to mark`);
}

/** `candidates` are the files that a tutor may choose among, where the choice matters. */
export async function whichWork(
  attempt: Attempt,
  trial: WorkTester,
): Promise<LoadedAttempt & { candidates?: string[] }> {
  const likeliest = await attempt.load({ anyName: false });
  const { rivals = [] } = likeliest;
  if (rivals.length === 0) return likeliest;
  const mark = likeliest.submission ? await trial.markOf(likeliest.submission) : 0;
  if (mark === undefined) return likeliest;

  const open = rivals.filter(({ claim }) => claim === "equal" || mark < trial.outOf);
  const differing: { label: string; loaded: LoadedAttempt; mark?: number; proved: boolean }[] = [];
  for (const { label, claim } of open.slice(0, MAX_RIVALS)) {
    const loaded = await attempt.load({ chosen: [label], anyName: claim === "unproved" });
    if (!loaded.submission || hashOf(loaded) === hashOf(likeliest)) continue;
    const its = await trial.markOf(loaded.submission);
    if (its === mark || (its !== undefined && its < mark && claim !== "equal")) continue;
    differing.push({ label, loaded, mark: its, proved: claim === "unproved" && (its ?? 0) > trial.outOf / 2 });
  }
  const [proved, ...alsoProved] = differing.filter((each) => each.proved);
  if (proved && alsoProved.every((each) => each.mark === proved.mark)) {
    const reason = `took ${proved.label}, which has another name but passes most of the tests`;
    return {
      ...withFlag(proved.loaded, { kind: "guessed-file", reason }),
      candidates: differing.map(({ label }) => label),
    };
  }
  const untried = open.slice(MAX_RIVALS).filter(({ claim }) => claim === "equal");
  if (differing.length === 0 && untried.length === 0) return likeliest;

  const own = likeliest.marked?.filter((label) => differing.some(({ loaded }) => !loaded.marked?.includes(label)));
  const marks = [
    ...(likeliest.submission ? [{ label: own?.[0] ?? likeliest.marked?.[0], mark }] : []),
    ...differing,
    ...untried.slice(0, 1).map(({ label }) => ({ label, mark: undefined })),
  ];
  const told = marks.map(
    (it) => `${it.label} ${it.mark === undefined ? "was not tested" : `earns ${formatMark(it.mark)}`}`,
  );
  const doubt = likeliest.submission ? "it is not clear which file counts" : "it may be another exercise's file";
  const reason = `${doubt}: of ${formatMark(trial.outOf)} for the tests, ${told.join(", and ")}`;
  return { ...unclear(likeliest, reason), candidates: marks.flatMap(({ label }) => label ?? []) };
}
