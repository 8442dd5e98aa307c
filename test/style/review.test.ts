import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RULE_IDS } from "../../src/model/style-settings.ts";
import { reviewStyle } from "../../src/style/review.ts";
import { chickenSolution } from "../solutions/index.ts";
import { filesOf, inMain, placesOf, read, review, STARTER, settingsFrom, times } from "./support.ts";

const CONSTRUCTS = read("test/languages/c/style/constructs.c");
const FILLED = STARTER.replace("YOUR-NAME (YOUR-ID) on DATE", "Sample Student (z0000000)").replace(
  /Replace this line.*/,
  "Plays a game of chicken.",
);
const withOwnCode = (code, source = FILLED) => source.replace("    // Stage 1.1 starts here.", code);
const indentWith = (unit) => (source) => source.replace(/^( {4})+/gm, (indent) => unit.repeat(indent.length / 4));
const allman = (source) =>
  source
    .replace(/^( *)\} else/gm, "$1}\n$1else")
    .replace(/^( *)((?:if|else|for|while|\w.*\)).*) \{$/gm, (line, indent, head) =>
      head.split("(").length === head.split(")").length ? `${indent}${head}\n${indent}{` : line,
    );
const rulesIn = ({ findings }) => findings.map(({ rule }) => rule);
const markOf = ({ rows }, id) => rows.find((row) => row.id === id).suggested;

describe.each([
  ["as written", (source) => source],
  ["with 2 spaces", indentWith("  ")],
  ["with tabs", indentWith("\t")],
  ["in the Allman layout", allman],
  ["with CRLF and a BOM", (source) => `\ufeff${source.replaceAll("\n", "\r\n")}`],
  ["in UTF-16", (source) => Buffer.from(`\ufeff${source}`, "utf16le")],
])("%s", (_, save) => {
  test.each([
    ["the starter", STARTER, 0],
    ["a clean solution", chickenSolution(), 20],
    ["a tour of C", CONSTRUCTS, 20],
  ])("%s has no findings", async (_, source, suggested) => {
    expect(await review({ "a.c": save(source) }, { starter: STARTER })).toMatchObject({ findings: [], suggested });
  });
});

describe("starter code", () => {
  const untidy = `int Total=37;\n\n\n\n\nvoid Show(int howMany){\n      goto end;\n  end:\n  if(howMany>9) {\n  puts("${"=".repeat(80)}");\n     }\n${times(60, () => "  f();")}\n}\n`;
  const starter = `${untidy}\n${inMain("return 0;")}`;
  const head = "// Sample Student z0000000\n// Shows some things.\n\n";

  test("would have findings if it were the student's", async () => {
    expect(new Set(rulesIn(await review(starter)))).toEqual(new Set(RULE_IDS.filter((rule) => rule !== "nesting")));
  });

  test("is excused when it has been moved and saved with CRLF", async () => {
    const source = `${head}${inMain("Show(1);", "return 0;")}\n${untidy}`.replaceAll("\n", "\r\n");
    expect((await review(source, { starter })).findings).toEqual([]);
  });

  test("does not excuse what the student adds to it", async () => {
    const source = head + starter.replace("  f();", "  f(12,Total);");
    expect(rulesIn(await review(source, { starter }))).toEqual(["magic-number", "spacing"]);
  });

  test("does not excuse a line that the student has put out of place", async () => {
    const source = FILLED.replace("    initialise_board(board);", "      initialise_board(board);");
    expect(rulesIn(await review(source, { starter: STARTER }))).toEqual(["indentation"]);
  });

  test.each(["  ", "\t"])("does not decide the student's indentation: %j", async (unit) => {
    const own = indentWith(unit)("// Greets.\nvoid greet(void) {\n    if (ROWS) {\n        puts(0);\n    }\n}\n");
    const source = withOwnCode(`${unit}greet();\n    greet();`).replace("int main", "void greet(void);\n\nint main");
    expect((await review(`${source}\n${own}`, { starter: STARTER })).findings).toEqual([]);
  });

  test("has a header to fill in, once there is code of the student's own", async () => {
    const half = STARTER.replace("YOUR-NAME (YOUR-ID) on DATE", "Sample Student (z0000000)");
    expect(await placesOf("header-comment", withOwnCode("    f();", STARTER), { starter: STARTER })).toEqual(["3:1"]);
    expect(await placesOf("header-comment", withOwnCode("    f();", half), { starter: STARTER })).toEqual(["5:1"]);
  });

  test("has prompts that do not describe the student's functions", async () => {
    const source = FILLED.replace(/(Add your own functions here.*\n)/, "$1void greet(void) {\n}\n");
    expect(await placesOf("function-comment", source, { starter: STARTER })).toHaveLength(1);
  });

  test("does not shelter a main that the student has made long", async () => {
    const source = withOwnCode(times(40, (i) => `    f${i}();`));
    expect(await placesOf("function-length", source, { starter: STARTER })).toHaveLength(1);
  });
});

describe("a syntax error", () => {
  const good = "// Second.\nint second(void) {\n    int myRow = 0;\n      return myRow+ 7;\n}\n";
  const broken = (...lines) =>
    `// Sample z0000000\n// Has a mistake.\n\n// First.\nint first(void) {\n${lines.join("\n")}\n}\n\n${good}`;

  test.each([
    ["a missing semicolon", broken("    a()", "    b();")],
    ["a missing bracket", broken("    a(b;", "    b();")],
    ["a missing closing brace", broken("    if (a) {", "        b();", "    int c = 0;")],
    ["a missing opening brace", broken("    if (a)", "        b();", "    }", "    int c = 0;", "    return c;")],
    ["comments left open", broken(`    a(); ${"/* ".repeat(20)}`, "    b();")],
    ["a string left open", broken('    puts("a);', "    b();")],
  ])("%s is noted, invents nothing, and hides nothing further on", async (_, source) => {
    const result = await review(source);
    expect(rulesIn(result)).toEqual(["naming", "indentation", "spacing", "magic-number"]);
    expect(result.notes).toEqual([expect.stringMatching(/a\.c seems to have a syntax error near line \d/)]);
  });

  test("anywhere leaves findings that point into the file", async () => {
    const cut = fc.tuple(fc.nat(CONSTRUCTS.length), fc.nat(200), fc.constantFrom("", "{", "}", '"', "/*", "#if", "\\"));
    const property = fc.asyncProperty(cut, async ([at, length, inserted]) => {
      const source = CONSTRUCTS.slice(0, at) + inserted + CONSTRUCTS.slice(at + length);
      const lines = source.split("\n");
      for (const { line, column } of (await review(source)).findings) {
        expect(column).toBeGreaterThan(0);
        expect(column).toBeLessThanOrEqual(lines[line - 1].length + 1);
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 100 });
  });
});

describe("suggested marks", () => {
  const tooDeep = "    if (a) if (a) if (a) if (a) if (a) f();";

  test.each([
    [0, 2],
    [1, 1],
    [3, 1],
    [4, 0],
  ])("%i instances of deep nesting earn %i", async (count, mark) => {
    const result = await review(withOwnCode(`    f();\n${times(count, () => tooDeep)}`), { starter: STARTER });
    expect(markOf(result, "nesting")).toBe(mark);
  });

  test("an illegal element caps the total, and never raises it", async () => {
    const source = withOwnCode("    goto end;");
    expect(await review(source, { starter: STARTER })).toMatchObject({ suggested: 16, max: 20, cap: 16 });
    expect(await review(source, { starter: STARTER, illegalCap: 25 })).toMatchObject({ suggested: 20 });
  });

  test("one long main earns nothing for functions, and no comments nothing for comments", async () => {
    expect(markOf(await review(inMain(times(60, () => "f();"))), "function-usage")).toBe(0);
    expect(markOf(await review("void greet(void) {\n}\n"), "comments")).toBe(0);
  });

  test("an empty file earns nothing", async () => {
    expect(await review("")).toMatchObject({ findings: [], suggested: 0, ownLines: 0 });
  });

  test.each([
    ["int a;\n".repeat(40_000), "a.c is larger than 256 KB, so it was not checked."],
    [inMain(`${"{".repeat(9000)}${"}".repeat(9000)}`), "a.c has syntax over 1024 levels deep, so it was not checked."],
    ["\x7fELF\0\0\0", "a.c is not a text file, so it was not checked."],
  ])("there are none for a file that cannot be checked (%#)", async (source, note) => {
    const result = await review(source);
    expect(result.notes).toEqual([note]);
    expect(JSON.stringify(result)).not.toContain("suggested");
  });
});

test("a flood of findings is cut short, and all of it is counted", async () => {
  const { findings, rows, notes } = await review(inMain(times(600, () => "f(7);")));
  expect(findings.filter(({ rule }) => rule === "magic-number")).toHaveLength(500);
  expect(rows.find(({ id }) => id === "constants").findings).toBe(600);
  expect(notes).toEqual(["Only 500 of the 600 magic-number findings are listed."]);
});

test("a suite with no style key gets the defaults, and one in another language no review", async () => {
  const suite = (files) => ({ files, starter: [], provided: [] });
  const [c, python] = [filesOf(`// Adds two numbers.\n${inMain("return 1+ 1;")}`), filesOf({ "a.py": "x=1" })];
  expect(rulesIn(await reviewStyle(suite(c), c))).toEqual(["spacing"]);
  expect(await reviewStyle(suite(python), python)).toBeUndefined();
});

test.each([
  ["illegal: [gotos]", "not an element that can be looked for"],
  ["student_id: '('", "not a regular expression"],
  ["max_line_length: 0", "Write 1 or more"],
  ["indent: wide", "not a way to indent"],
  ["rubric: [{id: a, marks: 1, rules: [naming], lose_at: [4, 1]}]", "do not rise"],
  ["rubric: [{id: a, marks: 1, rules: [naming]}, {id: a, marks: 1, rules: [nesting]}]", "two rows"],
])("the setting %s is refused", (yaml, message) => {
  expect(() => settingsFrom(yaml)).toThrow(message);
});
