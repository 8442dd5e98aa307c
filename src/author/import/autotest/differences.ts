// Where a verdict can still differ from autotest's, though no parameter is the cause.
import type { ConvertedTest } from "./convert-test.ts";
import { commandText, withoutDot } from "./shell.ts";

const REDIRECTION = /(?:>|\btee\s+(?:-a\s+)?|\b(?:touch|mkdir)\s+(?:-p\s+)?)\s*([\w.][\w./-]*)/g;

function commandsOf({ program, before }: ConvertedTest): string {
  return [...before, commandText(program.command)].join("\n");
}

function filesWritten(test: ConvertedTest): string[] {
  const redirected = [...commandsOf(test).matchAll(REDIRECTION)].map(([, name = ""]) => withoutDot(name));
  return [...redirected, ...(test.draft.expectedFiles ?? []).map(({ name }) => name)];
}

/** autotest runs all tests in one folder, so one may count on a file that an earlier one wrote. */
export function remarkOnLeftovers(tests: readonly ConvertedTest[], supplied: readonly string[]): void {
  const writers = new Map<string, string>();
  for (const test of tests) {
    const written = filesWritten(test);
    const words = `${commandsOf(test)}\n${test.draft.input.text.subarray(0, 4096)}`.match(/[\w./-]+/g) ?? [];
    for (const name of new Set(words.map(withoutDot))) {
      const writer = writers.get(name);
      if (writer === undefined || written.includes(name)) continue;
      const remedy = supplied.includes(name) ? "it is as supplied" : "make it in this test's setup_command";
      const text = `${name} is written by test ${writer}, but each test starts in a clean folder: ${remedy}`;
      test.parameters.remark("changed", "", text);
    }
    for (const name of written) writers.set(name, test.parameters.label);
  }
}

const STRICTER = [
  "crashes or passes a limit after printing the right output",
  "needs over 1 GB of memory or 128 processes",
  "prints a lone CR where a newline is expected",
  "rewinds stdin, leaves printing to a background process, or needs the user's name or variables",
  "opens a file that another test wrote, or that holds a test's input or output",
  "needs a file of the student's, such as a data file, that is not in files or optional_files",
];
const LOOSER = [
  "has CRLF in its source, or no #! line",
  "writes a file of 8 to 64 MB",
  "prints spaces after the last newline or, with ignore_blank_lines, on a blank first line",
  "prints a lone CR where spaces are ignored",
  "prints a character above U+00FF that compare_only_characters does not name",
];

export function standingDifferences(tests: readonly ConvertedTest[]): string[] {
  if (tests.length === 0) return [];
  const differences = [
    ["a program fails here, though autotest may pass it, if it", ...STRICTER].join("\n  - "),
    ["a program may pass here, though autotest fails it, if it", ...LOOSER].join("\n  - "),
    "parameters that a wrapper script gives to autotest are not seen; put them at the top of this file",
  ];
  const dcc = "C is compiled without dcc, whose run-time checks are like those of stagemark test --sanitize";
  return tests.some(({ program }) => program.plainC) ? [...differences, dcc] : differences;
}
