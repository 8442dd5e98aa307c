import type { ShownInput } from "../model/failure.ts";
import type { TestRun } from "../model/test-run.ts";
import { countLines, lineOffset, linesAt, shown, withoutTrailingSpace } from "../support/lines.ts";
import type { Case } from "./examine.ts";
import { type Step, stepAt } from "./steps.ts";

const MOST_LINES = 40;

export function shownInput({ stdin, test }: TestRun, kind: ShownInput["kind"]): ShownInput {
  const { args, files } = test.input;
  return {
    kind,
    lines: linesAt(stdin, 0, MOST_LINES).map((line) => shown(withoutTrailingSpace(line))),
    count: countLines(stdin),
    bytes: stdin.length,
    ...(args.length > 0 && { args: args.slice(0, MOST_LINES).map((arg) => shown(arg)) }),
    ...(files.length > 0 && { files: files.slice(0, MOST_LINES).map(({ name }) => shown(name)) }),
  };
}

/** The first and last lines of input that the program may have been handling; 0 if it had read none. */
function linesInHand({ run, steps, finding, culprit }: Case): [first: number, last: number] {
  if (culprit !== undefined) return [culprit, culprit];
  const { offset, doubt, misplaced } = finding;
  const index = stepAt(steps, offset ?? 0);
  const failing = steps[index];
  if (!failing || offset === undefined) return [0, 0];
  const printed = ({ start, end }: Step): string => run.test.expected.stdout.toString("utf8", start, end);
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

/** The line on which a call starts, for one that runs over several. */
export function startOfCall({ test }: TestRun, line: number): number {
  return linesAt(test.input.stdin, 0, line).findLastIndex((text) => !/^\s/.test(text)) + 1;
}

/** The start of a summary, which names the input after which the output went wrong, and that input's lines. */
export function whenOf(
  found: Case,
  kind: ShownInput["kind"],
): { when?: string } & Pick<ShownInput, "failedFrom" | "failedAt"> {
  const { stdin } = found.run.test.input;
  const [first, last] = linesInHand(found);
  if (last === 0) return found.finding.offset !== undefined && stdin.length > 0 ? { when: "Before any input" } : {};
  if (first < last) {
    return {
      when: kind === "calls" ? undefined : `After one of input lines ${first} to ${last}`,
      failedFrom: first,
      failedAt: last,
    };
  }
  const line = kind === "calls" ? startOfCall(found.run, last) : last;
  const text = linesAt(stdin, lineOffset(stdin, line - 1), 1)
    .join("")
    .trim();
  if (kind === "typed") return { when: `After "${shown(text, 30)}" (input line ${line})`, failedAt: line };
  // A call that prints nothing shares its step with the statement that judges it.
  if (!text.includes(found.finding.subject ?? "")) return { failedAt: line };
  return {
    when: `At ${shown(line < last ? text.replace(/\(.*/, "(…)") : text.replace(/;$/, ""), 70)}`,
    failedAt: line,
  };
}
