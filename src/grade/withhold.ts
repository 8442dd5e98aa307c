// What a student may not see of their slips.
import type { Result } from "../model/result.ts";
import type { Slip } from "../model/slip.ts";

const LOGIC_SUMMARY = "A small change to the logic here passes more tests.";

/** A later slip's edit of the same line holds the earlier correction too, so it is left out as well. */
export function withhold(
  slips: readonly Slip[],
  why: NonNullable<Slip["withheld"]>,
  isSecret: (index: number) => boolean,
): Slip[] {
  const lines = new Set<string>();
  return slips.map((slip, index) => {
    const own = slip.edits.map(({ file, line }) => `${file}:${line}`);
    if (!isSecret(index)) return own.some((line) => lines.has(line)) ? { ...slip, edits: [], withheld: why } : slip;
    for (const line of own) lines.add(line);
    // A summary never quotes a hidden test.
    return { ...slip, summary: why === "logic" ? LOGIC_SUMMARY : slip.summary, edits: [], withheld: why };
  });
}

/** Finding a mistake of logic is the student's own work. One that does not count is left to the suspect lines. */
export function withoutLogicFixes<Some extends Pick<Result, "fairIfAllCount" | "slips" | "slipChoices">>(
  whole: Some,
): Some {
  const { fairIfAllCount: _, slipChoices: __, ...result } = whole;
  const { slips } = whole;
  if (!slips) return result as Some;
  const shown = withhold(slips, "logic", (index) => slips[index]?.kind === "logic")
    .filter(({ kind, counted }) => counted || kind !== "logic")
    .map(({ costIfAllCount: _, key: __, ...slip }) => slip);
  return { ...result, slips: shown } as Some;
}
