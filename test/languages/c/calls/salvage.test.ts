import { describe, expect, test } from "vitest";
import { buildFunctionProgram } from "../../../../src/languages/c/calls/build.ts";
import { boulderSolution } from "../../../solutions/index.ts";
import { COMPILERS } from "../../../support/tools.ts";
import { ALL_TESTS, boulder, edited, failuresOf, outcomesOf, submissionOf, testsNamed } from "./support.ts";

const solution = boulderSolution();
const ONE_A_TASK = testsNamed(
  "01/terminated",
  "02/uneven-walls",
  "03/handout",
  "04/handout",
  "05/handout",
  "06/handout",
  "07/second-player",
  "08/once",
  "09/roll-up",
);
const WITH_SIZE_5 = [...ONE_A_TASK, ...testsNamed("10/handout")];
const MAIN = /int main\(void\)\n\{.*?\n\}\n/s;
const SIZE = "#define CAVE_SIZE 10";
const body = (name) => new RegExp(`^(\\w+ ${name}\\(.*\\)\\n\\{\\n)[^]*?^\\}\\n`, "m");
const everywhere = (name) => new RegExp(`\\b${name}\\b`, "g");
const prototype = (name) => new RegExp(`^\\w+ ${name}\\(.*;\\n`, "m");

describe("a correct file loses nothing", () => {
  test.each([
    [
      "no main, CRLF, its own cell numbers and truth",
      [MAIN, ""],
      ["EXIT 2", "EXIT -77"],
      ["PLAYER 3", "PLAYER 'X'"],
      ["EXIT) == 1;", "EXIT) == 1 ? -256 : 0;"],
      [/\n/g, "\r\n"],
    ],
    ["a main with mistakes", ["int outcome = STILL_PLAYING;", 'int outcome = nothing("never closed);\n Undefined(3']],
    ["a main with a brace too few", ["        PrintCave(cave);\n    }", "        PrintCave(cave);"]],
    ["a main with a brace too many", ["    char move;", "    }\n    char move;"]],
    ["a main with no opening brace", ["int main(void)\n{", "int main(void)\n"]],
    ["a main with a broken head", ["int main(void)", "int main(void"]],
    ["a main that has lost its head", [MAIN, ""], [/$/, `// int main(void) {\n${'    printf("a");\n'.repeat(40)}}\n`]],
    ["a function that calls main", ["    if (ahead == WALL) {", "    if (move == 'r') main();\n$&"]],
    ["an unused struct with no semicolon", ["// Task 2:", "struct Score { int moves; }\n$&"]],
    ["an unused variable with no semicolon", ["// Task 2:", "int moves = 0\n$&"]],
    ["a helper with no body", ["// Task 2:", "int Unwritten(int n)\n$&"]],
    ["a last main whose comment never ends", [MAIN, ""], [/$/, "int main(void) { /* to do\n"]],
    ["an unused helper that does not compile or link", [/$/, "int Old(void) { return gone + Lost() }\n"]],
    ["a name above the code", [/^/, "Name: Sample Student\n"]],
    ["a header that was not handed in", ["#include <stdio.h>", '#include "pch.h"\n#include <stdio.h>']],
    ["code switched off", [MAIN, "#if 0\nvoid PrintCave(int old) { {\n#ifdef A\n#endif\n#endif\n"]],
    [
      "Visual Studio",
      [
        "#include <stdio.h>",
        "#define _CRT_SECURE_NO_WARNINGS\n#pragma warning(disable:4996)\n#include <conio.h>\n#include <Windows.h>\n#include <stdio.h>",
      ],
      [/str(cpy|cat)\(paragraph,/g, "str$1_s(paragraph, 2000,"],
      ['scanf(" %c", &move)', 'scanf_s(" %c", &move, 1) && _getch()'],
      ['printf("%c"', 'Sleep(1); printf_s("%c"'],
      ["    return 1;", "    return max(TRUE, 0);"],
      [/^char SymbolOf/gm, "inline char __cdecl SymbolOf"],
      ["int count = 0;", "__int64 count = 0;"],
    ],
    [
      "names that the C library has",
      ["#include <string.h>", "#include <string.h>\n#include <math.h>\nint mmap, y1;"],
      [everywhere("SymbolOf"), "write"],
      [everywhere("CountCells"), "index"],
      [everywhere("FindCell"), "fflush_"],
      [everywhere("Neighbour"), "sigaction"],
      [everywhere("RollBoulder"), "remove"],
    ],
    [
      "constants that the C library has",
      ["#include <string.h>", "#include <string.h>\n#include <math.h>"],
      ["#define EXIT 2", "enum { index, y0, EXIT };"],
    ],
    ["macros of any name", [/$/, "#define result 1\n#define arguments ?\n#define cave 3\n#define size\n#define i ]"]],
    [
      "static, const, bool and pointers to rows",
      ["#include <stdio.h>", "#include <stdio.h>\n#include <stdbool.h>"],
      [/^void (Print|Rotate)Cave/gm, "static $&"],
      [/PrintCave\(int/g, "PrintCave(const int"],
      [/char \*(layout|element)/g, "const char $1[]"],
      [/^int IsBorderComplete\(int cave\[CAVE_SIZE\]/gm, "bool IsBorderComplete(int (*cave)"],
      [/char move\)/g, "int move)"],
    ],
    [
      "an old-style definition",
      [prototype("IsExitUnique"), ""],
      [/int IsExitUnique\((.*)\)\n/, "int IsExitUnique(cave) $1;\n"],
    ],
    [
      "a call that is never compiled",
      ["    return 1;", "#ifdef DEBUG\n    Old();\n#endif\n    return 1;"],
      [/$/, "void Old(void) { broken }\n"],
    ],
    [
      "a story copied with all that follows it",
      [
        body("InitialiseStory"),
        `$1 char local[] = "a", *text = "${"A long story.\\n".repeat(9)}";\n for (int i = 0; i < 2000; i++) paragraph[i] = local[i], paragraph[i] = text[i]; }\n`,
      ],
    ],
    ["a function that a macro names", [/IsExitUnique/g, "OneExit"], [SIZE, `${SIZE}\n#define IsExitUnique OneExit`]],
  ])("%s", async (_, ...edits) => {
    expect(await failuresOf(edited(solution, ...edits), ONE_A_TASK)).toEqual({});
  });

  test.each([
    "#define CAVE_SIZE 5",
    "  #  define\tCAVE_SIZE \\\n (7) /* was\n 10 */",
    "#ifndef CAVE_SIZE\n#define CAVE_SIZE 8 // small\n#endif\n#undef CAVE_SIZE\n#define CAVE_SIZE 9",
    "enum { OTHER = 2, CAVE_SIZE = 4 + 4 };",
    "const int CAVE_SIZE = 8;",
    "// #define CAVE_SIZE 10",
  ])("with %j", async (definition) => {
    expect(await failuresOf(edited(solution, [SIZE, definition]), testsNamed("08/once", "10/handout"))).toEqual({});
  });
});

describe.each(COMPILERS)("with %s, a fault costs only the tests that need the function", (compiler) => {
  const failures = (...edits) =>
    failuresOf(edited(solution, ...edits), ONE_A_TASK, { suite: { ...boulder, compiler } });

  test("missing, misspelt, or of the wrong signature", async () => {
    const found = await failures(
      [body("InitialiseStory"), ""],
      [/IsBorderComplete/g, "isBorderComplete"],
      [/(IsExitUnique\(.*\])\)/g, "$1, int size)"],
      [/int IsExitAccessible/g, "void IsExitAccessible"],
      [/RotateCave\(.*\)/g, "RotateCave(int **cave)"],
    );
    expect(found).toEqual({
      "01/terminated": "InitialiseStory is missing: write void InitialiseStory(char *paragraph)",
      "04/handout": expect.stringMatching(/^IsBorderComplete is missing: did you call it isBorderComplete\?/),
      "05/handout":
        "IsExitUnique has the wrong signature: it should be int IsExitUnique(int cave[CAVE_SIZE][CAVE_SIZE])",
      "06/handout": expect.stringMatching(/^IsExitAccessible has the wrong signature/),
      "08/once": expect.stringMatching(/^RotateCave has the wrong signature/),
    });
  });

  test("not compiling or linking, itself or through a helper or a macro", async () => {
    const found = await failures(
      ["memcpy(before, cave, sizeof before);", "memcpy(before, cave, sizeof before"],
      ["Position to = from;", "Position to = form;"],
      [SIZE, `${SIZE}\n#define FINISH() Finish()\n#define BAD nowhere`],
      ["    return 1;", "    return FINISH();"],
      ["EXIT) == 1;", "EXIT) == BAD;"],
      ["strcpy(paragraph,", "Copy(paragraph,"],
    );
    expect(found).toEqual({
      "01/terminated": "InitialiseStory needs Copy, which is not defined",
      "04/handout": "IsBorderComplete needs Finish, which is not defined",
      "05/handout": "IsExitUnique does not compile",
      "08/once": "RotateCave does not compile",
      "09/roll-up": "MakeMove needs Neighbour, which does not compile",
    });
  });

  test("a semicolon before a body, or a call of a main that is not there", async () => {
    const found = await failures(
      [/^void RotateCave\(.*\)$/m, "$&;"],
      [MAIN, ""],
      ["    return 1;", "    return main();"],
    );
    expect(found).toEqual({
      "04/handout": "IsBorderComplete needs main, which is not defined",
      "08/once": "RotateCave does not compile",
    });
  });

  test("a brace too few or too many", async () => {
    const found = await failures(["= before[r][c];\n        }", "= before[r][c];"], ["EXIT) == 1;", "EXIT) == 1; }}"]);
    expect(found).toEqual({ "05/handout": "IsExitUnique does not compile", "08/once": "RotateCave does not compile" });
  });
});

test("a function that does not compile comes with its own error, at its own line", async () => {
  const source = edited(solution, ["before[r][c]", "befor[r][c]"], ["onTopOrBottom != ", "onTop != "]);
  const { outcomes } = await outcomesOf(boulder, source, [testsNamed("08/once")[0].input.text]);
  const line = source.split("\n").findIndex((text) => text.includes("befor[")) + 1;
  expect(outcomes[0].ending.log).toMatch(new RegExp(`^boulder_break.c:${line}:\\d+: error: .befor. undeclared`));
  expect(outcomes[0].ending.log).not.toContain("onTop");
});

test("a width written as 10 costs only Task 10", async () => {
  const source = edited(solution, [/MakeMove\(int cave\[CAVE_SIZE\]\[CAVE_SIZE\]/g, "MakeMove(int cave[10][10]"]);
  expect(await failuresOf(source, WITH_SIZE_5)).toEqual({
    "10/handout": expect.stringContaining("MakeMove has the wrong signature"),
  });
});

test("a file that is not C fails to build, and an empty one lacks every function", async () => {
  expect((await outcomesOf(boulder, "def PrintCave(cave):\n    print(cave)\n", [])).build).toEqual({
    ok: false,
    log: expect.stringContaining("error"),
  });
  expect(Object.values(await failuresOf("", ONE_A_TASK))).toEqual(
    ONE_A_TASK.map(() => expect.stringContaining("is missing")),
  );
});

test("there is one compiler run for each CAVE_SIZE, even with a broken main and a task missing", async () => {
  const source = edited(solution, ["char move;", "char move"], [body("RotateCave"), ""]);
  const sizes = [];
  const compile = async (files) => {
    sizes.push(Number(/#define CAVE_SIZE (\d+)/.exec(files[0].content)[1]));
    expect(files[0].content.toString()).not.toMatch(/char move\n|RotateCave/);
    return { ok: true, log: "", program: [] };
  };
  const program = await buildFunctionProgram(boulder, submissionOf(source).files, compile, { run: async () => [] });
  await program.run(ALL_TESTS.map(({ input, limits }) => ({ input, limits })));
  expect(sizes).toEqual([10, 5, 12, 6, 15]);
});
