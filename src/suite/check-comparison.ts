// Whether a test's way of comparing can work with what the test expects.
import { isSought } from "../compare/difference.ts";
import { faultOfPattern } from "../compare/pattern.ts";
import { startsWithPrompt } from "../compare/prompts.ts";
import type { Test } from "../model/suite.ts";
import { quoted } from "../support/lines.ts";
import type { SuiteReader } from "./reader.ts";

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

/** A trace shows what is on the line when input is read. If that is not known for a prompt, its wording would count. */
function checkPrompts({ id, at, expected: { output, trace = [] }, compare }: Test, reader: SuiteReader): void {
  let offset = 0;
  for (const { read, bytes } of trace) {
    const line = output.subarray(offset === 0 ? 0 : output.lastIndexOf("\n", offset - 1) + 1, offset);
    const looksLikeOne = /^\D*[:?] ?$|^\s*(enter|please)\b/i.test(line.toString());
    if (read !== "" && looksLikeOne && !startsWithPrompt(line, compare.ignorePrompts ?? [])) {
      const prompt = quoted(line.toString().trim());
      reader.complain(
        at,
        `test "${id}" has the prompt ${prompt}, which is not ignored`,
        `List it: ignore_prompts: [${prompt}]`,
      );
      return;
    }
    offset += bytes;
  }
}

export function checkComparison(test: Test, reader: SuiteReader): void {
  if (test.compare.matches) checkPatterns(test, reader);
  if (test.compare.ignorePrompts?.length === 0) checkPrompts(test, reader);
}
