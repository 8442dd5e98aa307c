import { readFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { readCrash } from "../../src/languages/crashes.ts";
import { folderWith } from "../support/cli.ts";
import { has } from "../support/tools.ts";

const source = readFileSync(new URL("crashes.c", import.meta.url), "utf8");
const files = [{ name: "crashes.c", content: Buffer.from(source) }];
const lineOf = (crash: string) =>
  source.split("\n").findIndex((line) => RegExp(`; .*// .*\\b${crash}\\b|; // .*\\b${crash}\\b`).test(line)) + 1;

const CRASHES = {
  column: "uses index 7 of an array of 7",
  row: 'uses index 10 of an array of 10, "board"',
  negative: 'uses index -1 of an array of 10, "board"',
  far: "uses memory that it may not",
  global: 'uses index 5 of an array of 5, "totals"',
  recursion: "runs out of stack",
  null: "uses a NULL pointer",
  divide: "divides by zero",
  heap: "goes past the end of 40 bytes that came from malloc",
  string: 'goes past the end of "name"',
  scanf: "gives scanf something that is not an address",
  printf: "gives printf a value that does not suit its format",
  assert: "fails assert(zero == 1)",
  overflow: "works out 2147483647 + 111, which does not fit in the type int",
  freed: `uses memory after freeing it on line ${lineOf("freed") - 1} of crashes.c`,
  twice: "frees the same memory twice",
};

describe.each(
  [
    { compiler: "gcc", crashes: Object.keys(CRASHES) },
    { compiler: "clang", crashes: ["column", "row", "global", "string", "assert"] },
  ].filter(({ compiler }) => has(compiler)),
)("$compiler's sanitizers", ({ compiler, crashes }) => {
  const cwd = folderWith({ "crashes.c": source });
  beforeAll(() =>
    execa(compiler, ["-w", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "crashes.c"], { cwd }),
  );

  test.each(crashes)("%s", async (crash) => {
    const env = { UBSAN_OPTIONS: "print_stacktrace=1" };
    const { stderr } = await execa(join(cwd, "a.out"), { input: `${crash} 1`, env, reject: false });
    const error = readCrash(Buffer.from(stderr), files);
    expect(error.does).toBe(CRASHES[crash]);
    expect(error.frames[0]).toMatchObject({ file: "crashes.c", line: lineOf(crash) });
    // A line of the source is no secret, but a value from the run may be.
    expect((error.concealed ?? error.does).replace(/line \d+/, "")).not.toMatch(/\d/);
  });
});

test("Python's traceback gives the innermost of the student's lines", async () => {
  const program = "def half(n):\n    return int(n)\n\nhalf('x')\n";
  const { stderr } = await execa("python3", ["a.py"], { cwd: folderWith({ "a.py": program }), reject: false });
  const error = readCrash(Buffer.from(`${stderr}\n`), [{ name: "a.py", content: Buffer.from(program) }]);
  expect(error.does).toBe(
    "gives int() text that is not a whole number (ValueError: invalid literal for int() with base 10: 'x')",
  );
  expect(error.frames.map((frame) => frame.line)).toEqual([2, 4]);
});

test.each([
  {
    tool: "Java",
    report: 'Exception in thread "main" java.lang.ArithmeticException: / by zero\n\tat Main.main(crashes.c:3)\n',
    does: "divides by zero (ArithmeticException: / by zero)",
  },
  {
    tool: "dcc",
    report:
      "Runtime error: index 10 out of bounds for type 'int [10]'\nExecution stopped in main() in crashes.c at line 3:\n",
    does: "uses index 10 of an array of 10",
  },
])("$tool's report", ({ report, does }) => {
  expect(readCrash(Buffer.from(report), files)).toMatchObject({ does, frames: [{ line: 3, function: "main" }] });
});

test("a report is found after a flood of the program's own messages", () => {
  const flood = "debug\n".repeat(100_000);
  expect(readCrash(Buffer.from(`${flood}crashes.c:3:1: runtime error: division by zero\n`), files).does).toBe(
    "divides by zero",
  );
  expect(readCrash(Buffer.from(`${flood}a: crashes.c:3: main: Assertion \`n' failed.\n`), files).frames).toHaveLength(
    1,
  );
});

test("a program's own chatter is no report, and a line that its file lacks is no place", () => {
  expect(readCrash(Buffer.from("debug: row 3\n"), files)).toBeUndefined();
  expect(readCrash(Buffer.from("crashes.c:987654:1: runtime error: division by zero\n"), files).frames).toEqual([]);
});
