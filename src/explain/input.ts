import type { ShownInput } from "../model/failure.ts";
import type { TestRun } from "../model/test-run.ts";
import { countLines, linesAt, shown, withoutTrailingSpace } from "../support/lines.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { Case } from "./examine.ts";
import { stepAt, type TraceStep } from "./steps.ts";

const MAX_LINES = 40;

export function shownInput({ text, test }: TestRun): ShownInput {
  const { args, files } = test.input;
  return {
    kind: kindOf(test).wording.shownAs,
    lines: linesAt(text, 0, MAX_LINES).map((line) => shown(withoutTrailingSpace(line))),
    count: countLines(text),
    bytes: text.length,
    ...(args.length > 0 && { args: args.slice(0, MAX_LINES).map((arg) => shown(arg)) }),
    ...(files.length > 0 && { files: files.slice(0, MAX_LINES).map(({ name }) => shown(name)) }),
  };
}

/** The first and last lines of input that the program may have been handling; 0 if it had read none. */
function linesInHand({ run, steps, diagnosis, culprit }: Case): [first: number, last: number] {
  if (culprit !== undefined) return [culprit, culprit];
  const { offset, doubt, misplaced } = diagnosis;
  const index = stepAt(steps, offset ?? 0);
  const failing = steps[index];
  if (!failing || offset === undefined) return [0, 0];
  const printed = ({ start, end }: TraceStep): string => run.test.expected.output.toString("utf8", start, end);
  // With two copies of a message where one is due, or one where two are, either command may be the one at fault.
  const copy = doubt === "missing" ? printed(failing) : `${misplaced}\n`;
  let first = failing.line;
  for (let at = doubt && offset === failing.start ? index - 1 : -1; at >= 0; at--) {
    const step = steps[at] ?? failing;
    if (step.end > step.start && printed(step) !== copy) break;
    if (doubt !== "missing" || step.end > step.start) first = step.line;
  }
  const last = doubt === "onward" ? (steps.at(-1)?.line ?? 0) : failing.line;
  return [first || Math.min(1, last), last];
}

/** The start of a summary, which names the input after which the output went wrong, and that input's lines. */
export function whenOf(found: Case): { when?: string } & Pick<ShownInput, "failedFrom" | "failedAt"> {
  const { text } = found.run.test.input;
  const [first, last] = linesInHand(found);
  if (last === 0) return found.diagnosis.offset !== undefined && text.length > 0 ? { when: "Before any input" } : {};
  const { wording } = kindOf(found.run.test);
  const when = wording.when(text, first, last, found.diagnosis.subject);
  return first < last
    ? { when, failedFrom: first, failedAt: last }
    : { when, failedAt: wording.startOfStep(text, last) };
}
