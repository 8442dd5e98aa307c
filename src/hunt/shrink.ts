import type { Test } from "../model/suite.ts";
import type { CaseSource } from "./cases.ts";

/** Which of these tests is the first to fail, by its index; -1 if none does. */
export type FirstFailing = (tests: readonly Test[]) => Promise<number>;

const AT_ONCE = 8;
const MAX_TRIES = 4000;

function linesOf(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The input less a run of lines, longest runs first. */
function* withLinesDropped(text: string): Iterable<string> {
  const lines = linesOf(text);
  for (let size = lines.length >> 1; size >= 1; size = size > 4 ? size >> 1 : size - 1) {
    const stride = size > 4 ? size >> 1 : 1;
    for (let start = lines.length - size; start >= 0; start -= stride) yield lines.toSpliced(start, size).join("");
  }
}

/** Some moves undo others, so neither can go alone. */
function* withPairsDropped(text: string): Iterable<string> {
  const lines = linesOf(text);
  for (let second = 2; second < lines.length && lines.length <= 24; second++) {
    for (let first = 0; first < second - 1; first++) yield lines.toSpliced(second, 1).toSpliced(first, 1).join("");
  }
}

/** Fewer lines, then fewer characters, then earlier in the alphabet: a strict order, so shrinking ends. */
export function isSmaller(a: string, b: string): boolean {
  return (linesOf(a).length - linesOf(b).length || a.length - b.length || (a < b ? -1 : 0)) < 0;
}

/** The smallest test that can be reached from a failing one by steps that stay inside the handout and still fail. */
export async function shrinkTest(failing: Test, cases: CaseSource, firstFailing: FirstFailing): Promise<Test> {
  const { engine } = cases;
  if (!engine) return failing;
  const tried = new Set<string>();

  async function smallerThan(test: Test): Promise<Test | undefined> {
    const text = test.input.text.toString();
    for (const steps of [withLinesDropped, engine?.shrink?.bind(engine), withPairsDropped]) {
      const inputs = [...new Set(steps?.(text))].filter((input) => !tried.has(input) && isSmaller(input, text));
      for (let start = 0; start < inputs.length && tried.size < MAX_TRIES; start += AT_ONCE) {
        const some = inputs.slice(start, start + AT_ONCE);
        for (const input of some) tried.add(input);
        const tests = (await cases.testsFor(some.map((input) => ({ text: input, stage: test.stage })))).filter(
          (made) => made !== undefined,
        );
        const smaller = tests.length > 0 ? tests[await firstFailing(tests)] : undefined;
        if (smaller) return smaller;
      }
    }
    return undefined;
  }

  let smallest = failing;
  for (let next = await smallerThan(smallest); next; next = await smallerThan(smallest)) smallest = next;
  return smallest;
}
