// What a tutor can do about each flag.
import type { Change } from "../../marks/record/entry.ts";
import { formatMark } from "../../support/text.ts";
import type { FlagView } from "../views.ts";
import type { Row, RowFlag } from "./row.ts";

const SEEN = "I have checked this";
const AS_IT_IS = "Mark the work that was taken";
const ZERO = "Give 0";
const TRUSTED = "Trust the receipt";

/** What settling means, if anything, and the other changes that deal with it. */
const WAYS: Record<RowFlag["kind"], [settle: string | undefined, ...changes: Change["kind"][]]> = {
  "no-submission": [ZERO, "override"],
  "no-file": [ZERO, "file", "override"],
  "missing-file": [SEEN, "override"],
  "guessed-file": [SEEN, "file", "override"],
  "unclear-file": [AS_IT_IS, "file", "override"],
  unreadable: [SEEN, "override"],
  "unsafe-entry": [SEEN, "override"],
  identity: [SEEN, "override"],
  backdated: [SEEN, "time"],
  unverified: [SEEN, "time"],
  changed: [SEEN, "time"],
  draft: [SEEN, "override"],
  excused: ["Count this assignment all the same", "override"],
  "team-unknown": [SEEN, "override"],
  group: [SEEN, "override"],
  "not-on-roster": [SEEN],
  "time-unknown": ["Count it as on time", "time"],
  "time-outdated": ["Keep that time for the new work", "time"],
  "time-disputed": [TRUSTED, "time"],
  "receipt-unconfirmed": [TRUSTED, "time"],
  refused: [SEEN, "extension", "time"],
  "later-hand-in": [SEEN, "extension"],
  "build-failed": [SEEN, "slip", "override"],
  "near-miss": [SEEN, "slip"],
  "slips-unchecked": [SEEN],
  "style-unchecked": [SEEN, "mark"],
  "source-changed": [SEEN, "mark", "rubric"],
  "all-zero": ["Confirm the whole class's zeros"],
  "below-released": [undefined, "override"],
  "manual-missing": [undefined, "mark", "rubric"],
  // Another run settles these.
  "harness-error": [undefined, "override"],
  "slips-skipped": [undefined, "override"],
  untested: [undefined, "override"],
  overridden: [undefined, "withdraw"],
  conflict: [undefined, "withdraw"],
};

export function withWaysToSettle(flag: RowFlag, { earned, tests }: Row): FlagView {
  const [settle, ...changes] = WAYS[flag.kind];
  if (flag.kind === "below-released" && earned !== undefined) {
    return { ...flag, changes, settle: `Let it fall to ${formatMark(earned)}` };
  }
  return { ...flag, changes, settle: flag.withholds && tests && flag.kind !== "time-outdated" ? AS_IT_IS : settle };
}
