// Whether a test's way of comparing can work with what the test expects.
import { isSought } from "../compare/difference.ts";
import { faultOfPattern } from "../compare/pattern.ts";
import { startsWithPrompt } from "../compare/prompts.ts";
import type { Test } from "../model/suite.ts";
import type { SuiteReader } from "./reader.ts";

const LIKE_A_PROMPT = /^\D*[:?] ?$|^\s*(enter|please)\b/i;

function checkPatterns({ id, at, expected, compare, generated }: Test, reader: SuiteReader): void {
  if (generated && !expected.anyOutput) {
    reader.complain(at, `test "${id}" has "matches", but no pattern`, 'Write the pattern as its "stdout".');
    return;
  }
  for (const pattern of [expected.output, expected.stderr, ...expected.files.map(({ content }) => content)]) {
    const fault = pattern && isSought(pattern, compare) && faultOfPattern(pattern);
    if (!fault) continue;
    const remedy = "Use RE2's syntax, which has no lookahead and no back-reference. For those, write a checker.";
    reader.complain(at, `the pattern of test "${id}" cannot be used: ${fault}`, remedy);
  }
}

/** A trace shows what is printed just before input is read. If that is not known for a prompt, its wording would count. */
function checkPrompts({ id, at, expected: { output, trace = [] } }: Test, reader: SuiteReader): void {
  const unknown = new Set<string>();
  let [lastRead, offset] = [0, 0];
  for (const { read, bytes } of trace) {
    if (read !== "") {
      const printed = output.subarray(lastRead, offset);
      const line = printed.subarray(printed.lastIndexOf("\n") + 1);
      if (LIKE_A_PROMPT.test(line.toString()) && !startsWithPrompt(line)) unknown.add(line.toString().trim());
      lastRead = offset;
    }
    offset += bytes;
  }
  if (unknown.size === 0) return;
  const list = [...unknown].map((prompt) => JSON.stringify(prompt)).join(", ");
  const problem = `test "${id}" has prompts that "ignore_prompts: true" does not know, so their wording would count`;
  reader.complain(at, problem, `List them: ignore_prompts: [${list}]`);
}

export function checkComparison(test: Test, reader: SuiteReader): void {
  if (test.compare.matches) checkPatterns(test, reader);
  if (test.compare.ignorePrompts?.length === 0) checkPrompts(test, reader);
}
