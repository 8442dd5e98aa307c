// Which of a student's files is the one that the suite asks for. docs/downloads.md gives the rules.
import { posix } from "node:path";
import type { Suite, WantedFile } from "../model/suite.ts";
import { depthOf } from "../support/files.ts";
import type { FoundFile } from "./gather.ts";
import type { AttemptOptions, Rival } from "./model.ts";
import { closeness, distance, type Fit, fitOf, fold, isSpare, stemOf } from "./names.ts";

export interface CandidateFile extends FoundFile {
  fit: Fit;
  spare: boolean;
  /** It is empty, or the starter code as it was given out. */
  untouched: boolean;
}

export interface Choice {
  wanted: WantedFile;
  taken?: CandidateFile;
  /** The rest, likeliest first. `claim` is absent where the taken file plainly wins. */
  others: (CandidateFile & { claim?: Rival["claim"] })[];
}

const RANKS: Record<Fit, number> = { named: 0, copy: 0, like: 1, other: 2 };
const MAX_CANDIDATES = 50;

/** The files that could be each of the suite's. One that has a suite's name, or the course's, can be no other. */
export function candidatesFor(
  suite: Pick<Suite, "files" | "provided">,
  files: readonly FoundFile[],
): { wanted: WantedFile; files: Omit<CandidateFile, "untouched">[] }[] {
  const provided = new Set(suite.provided.map(({ name }) => fold(posix.basename(name))));
  const fits = files.flatMap((file) => {
    const each = suite.files.flatMap((wanted) => {
      const fit = fitOf(file.path, wanted);
      if (!fit || (fit !== "named" && provided.has(fold(posix.basename(file.path))))) return [];
      const order = closeness(file.path, wanted) ?? 3 + RANKS[fit];
      return [{ ...file, wanted, fit, order, spare: isSpare(file.path, wanted) }];
    });
    const best = Math.min(...each.map(({ order }) => order));
    return each.filter(({ order, fit, wanted }) => order === best && (RANKS[fit] === 0 || !wanted.optional));
  });
  return suite.files.map((wanted) => ({
    wanted,
    files: fits
      .filter((each) => each.wanted === wanted)
      .map((each) => ({ ...each, distance: each.fit === "named" ? 0 : 1 + distance(each.path, wanted) }))
      .sort(
        (a, b) =>
          RANKS[a.fit] - RANKS[b.fit] ||
          b.upload - a.upload ||
          a.distance - b.distance ||
          depthOf(a.path) - depthOf(b.path) ||
          a.order - b.order,
      )
      .slice(0, MAX_CANDIDATES),
  }));
}

/** What the files of one version have in common: their folder, and what was added to their names. */
function versionOf({ path, fit }: CandidateFile, wanted: WantedFile): string {
  const added = fit === "named" ? "" : fold(stemOf(path)).replace(fold(stemOf(wanted.name)), "");
  return `${posix.dirname(path)}/${added}`;
}

export function chooseFiles(
  all: readonly { wanted: WantedFile; files: CandidateFile[] }[],
  { chosen = [], anyName = true }: AttemptOptions,
): Choice[] {
  const isWork = ({ fit, untouched }: CandidateFile): boolean => RANKS[fit] === 0 && !untouched;
  // Beside real work, an untouched file may be meant to stay so, as a header often is.
  const hasWork = all.some(({ files }) => files.some(isWork));
  const standing = (file: CandidateFile): number => {
    const rank = RANKS[file.fit];
    // Lowest first: the right name, a near one, the starter, and then what may be another exercise's.
    if (file.untouched) return rank > 0 ? 9 : hasWork ? 1.5 : 3;
    return file.spare && rank > 0 ? 6 + rank : 2 * rank + Number(file.spare);
  };
  const isChosen = ({ label }: CandidateFile): boolean => chosen.includes(label);
  const versions = all.flatMap(({ wanted, files }) => files.filter(isChosen).map((file) => versionOf(file, wanted)));
  const used = new Set<string>();

  return all.map(({ wanted, files }) => {
    const follows = (file: CandidateFile): boolean => !file.untouched && versions.includes(versionOf(file, wanted));
    const ranked = files
      .filter(({ label }) => !used.has(label))
      .sort(
        (a, b) =>
          Number(isChosen(b)) - Number(isChosen(a)) ||
          Number(follows(b)) - Number(follows(a)) ||
          standing(a) - standing(b),
      );
    const taken = ranked.find((file) => anyName || file.fit !== "other" || isChosen(file));
    if (taken) used.add(taken.label);
    const claimOf = (file: CandidateFile): Rival["claim"] | undefined => {
      if (file.untouched) return undefined;
      if (!taken || taken.untouched) return "unproved";
      if (file.upload < taken.upload || (file.spare && !taken.spare)) return undefined;
      if (standing(file) === standing(taken) && RANKS[file.fit] === 0) return "equal";
      return file.fit !== "other" || RANKS[taken.fit] > 0 || file.upload > taken.upload ? "lesser" : undefined;
    };
    const others = ranked.filter((file) => file !== taken).map((file) => ({ ...file, claim: claimOf(file) }));
    return { wanted, taken, others };
  });
}
