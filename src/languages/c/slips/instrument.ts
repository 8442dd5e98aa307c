// Builds a rewritten C or C++ program, with steps.c to count its steps.
import { readFileSync } from "node:fs";
import type { Program } from "../../../model/program.ts";
import type { Tester } from "../../../model/slip-language.ts";
import { assetPath } from "../../../support/paths.ts";
import type { Rewritten } from "../../shared/slips/rewritten.ts";

const PRELUDE = readFileSync(assetPath("languages/c/slips/prelude.h"), "latin1");
const COUNTED_LOOPS = `#define while(...) while (stagemark_step(), __VA_ARGS__)
#define for(...) for (__VA_ARGS__) if (stagemark_step(), 0) {} else
#define goto if (stagemark_step(), 0) {} else goto
`;
/** For the library's headers. */
const PLAIN_LOOPS = "#undef while\n#undef for\n#undef goto\n";

const ENTRY = "int stagemark_caller __attribute__((cleanup(stagemark_call_ends))) = stagemark_call_begins();";

/** Stands for a directive that puts the compiler's count of lines right again. */
export const TRUE_LINE = "#line stagemark";

export function buildInstrumented(source: Rewritten, tester: Tester): Promise<Program> {
  for (const node of source.code.nodes) {
    if (node.type === "preproc_include") source.wrap(node, (text) => `${PLAIN_LOOPS}${text}\n${COUNTED_LOOPS}`);
    if (node.field === "body" && node.parent?.role === "function" && !/^[^(]*\bconstexpr\b/.test(node.parent.text))
      source.wrap(node, (text) => `{ ${ENTRY} ${text} }`);
  }
  const numbered = (text: string, name: string): string =>
    (PRELUDE + COUNTED_LOOPS + text)
      .split("\n")
      .map((line, index) => (line === TRUE_LINE ? `#line ${index + 2} "${name}"` : line))
      .join("\n");
  return tester.build(source.files(numbered), "instrumented");
}
