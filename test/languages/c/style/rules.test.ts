import { describe, expect, test } from "vitest";
import { ELEMENTS, RULE_IDS } from "../../../../src/model/style-settings.ts";
import { inMain, placesOf, times } from "../../../style/support.ts";

const MAIN = inMain("return 0;");
const HELPER = "int twice(int n) {\n    return n + n;\n}\n";
const header = (...lines) => `${lines.map((line) => `// ${line}`).join("\n")}\n\n${MAIN}`;
const nested = (depth) =>
  inMain(
    times(depth, (i) => `${"    ".repeat(i)}if (a) {`),
    times(depth, (i) => `${"    ".repeat(depth - 1 - i)}}`),
  );
const step = (row = "row", points = "COIN") =>
  `if (board[${row}][col] == ${points}) {
    score = score + value_of(${row}, col);
    board[${row}][col] = ${points}_TAKEN;
    printf("Score: %d\\n", score);
    show(board, ${row}, col);
}`;
const longStep = (points) => `${step("row", points)}\nturns++;\nsave(board, turns, ${points});\nlast = board[0][col];`;
const ALL_ILLEGAL = { illegal: [...ELEMENTS, "gets()", "<conio.h>"] };

// A row is: what it shows, the source, where the rule fires, and any settings.
const CASES = {
  indentation: [
    ["a stray line", inMain("a();", "  b();", "c();"), ["3:7"]],
    ["a body that is not indented", inMain("a();", "if (a) {", "b();", "}"), ["4:5"]],
    ["a body without braces", inMain("a();", "while (a)", "b();"), ["4:5"]],
    ["a stray closing brace", inMain("if (a) {", "    b();", "  }"), ["4:7"]],
    ["a stray if, but not the body under it", inMain("a();", " if (a) {", "    b();", "}", "c();"), ["3:6"]],
    ["a stray else", inMain("if (a)", "    b();", "  else", "    c();"), ["4:7"]],
    ["a stray case", inMain("switch (a) {", "case 1:", "    b();", "    case 2:", "    c();", "}"), ["5:9"]],
    ["a tab among spaces", "int main(void) {\n    a();\n\tb();\n    c();\n}\n", ["3:2"]],
    ["a field", "struct s {\n    int a;\n    int b;\n  int c;\n};\n", ["4:3"]],
    ["the top level", `  ${HELPER}`, ["1:3"]],
    ["a comment adrift", inMain("a();", "      // b", "c();"), ["3:11"]],
    ["no indentation at all", "int main(void) {\na();\nb();\n}\n", ["2:1", "3:1"]],
    ["another width than the suite's", MAIN, ["2:5"], { indent: 2 }],
    ["spaces where the suite wants tabs", MAIN, ["2:5"], { indent: "tabs" }],
    ["three spaces throughout", "int main(void) {\n   if (a) {\n      b();\n   }\n}\n", []],
    ["an else if chain", inMain("if (a) {", "    b();", "} else if (c) {", "    d();", "}", "else {", "}"), []],
    ["a wrapped condition", inMain("if (a &&", "        b) {", "    c(1,", "  2);", "}"), []],
    ["an initialiser list", inMain("int a[] = {", "  1,", "          2", "  };"), []],
    ["a label and a directive", "int main(void) {\n#if A\n    a();\n#endif\nend:\n    b();\n}\n", []],
    [
      "a case with only a comment",
      inMain("switch (a) {", "case 1:", "    // falls through", "default:", "    b();", "}"),
      [],
    ],
    ["a wrapped enum", "enum e { A, B,\n         C };\n", []],
    ["the inside of a comment", inMain("/* a", "b", "         c */", "d();"), []],
    ["the GNU layout", "int main(void)\n{\n  if (a)\n    {\n      b();\n    }\n}\n", []],
  ],
  spacing: [
    ["a lopsided operator", inMain("a = 3+ 3;"), ["2:10"]],
    ["closed-up operators", inMain("a=b;", "if (a<b) c = a+b;"), ["2:6", "3:10", "3:19"]],
    ["commas", inMain("f(a,b , c);"), ["2:8", "2:11"]],
    ["semicolons", inMain("for (i = 0;i < n ; i++) f();"), ["2:15", "2:22"]],
    ["keywords and braces", inMain("if(a){", "}else {", "}"), ["2:5", "2:10", "3:6"]],
    ["a space inside a bracket", inMain("f( a);"), ["2:6"]],
    ["a space before a call's bracket", inMain("f(a);", "g (a);"), ["3:7"]],
    ["a space before ++", inMain("i ++;"), ["2:7"]],
    ["strings and comments", inMain('puts("a=b,c"); // if(a){ b+ c'), []],
    ["unary operators, pointers and casts", inMain("char* p = &a[-1];", "*p = (size_t)-1 * -b + !c;"), []],
    ["subscripts and precedence", inMain("a[i+1] = 2*x + 1;"), []],
    ["wrapped and aligned lines", inMain("a   = b +", "c", "+ d;", "for (;;) ;"), []],
    ["spaces inside every bracket", "int main( void ) {\n    f( a );\n}\n", []],
  ],
  "vertical-spacing": [
    ["three blank lines", inMain("a();", "", "", "", "b();"), ["3:1"]],
    ["functions that touch", HELPER + MAIN, ["4:1"]],
    ["a wall of statements", inMain(times(21, (i) => `f${i}();`)), ["2:5"]],
    ["two blank lines", inMain("a();", "", "", "b();"), []],
    ["blank lines in a comment", `/* a\n\n\n\n*/\n${MAIN}`, []],
    [
      "a long initialiser list",
      inMain(
        "int a[] = {",
        times(30, () => "    1,"),
        "};",
      ),
      [],
    ],
    [
      "a long else if chain",
      inMain(
        "if (a) {",
        times(30, () => "} else if (b) {"),
        "}",
      ),
      [],
    ],
  ],
  "line-length": [
    ["81 columns", `// ${"x".repeat(78)}\n`, ["1:81"]],
    ["tabs that push a line over", `\t\t// ${"x".repeat(70)}\n`, ["1:75"]],
    ["80 columns", `// ${"x".repeat(77)}\n`, []],
    ["80 columns that are not ASCII", `// ${"é🐔".repeat(38)}x\n`, []],
    ["the suite's own limit", `// ${"x".repeat(97)}\n`, [], { maxLineLength: 100 }],
  ],
  "header-comment": [
    ["no header", MAIN, ["1:1"]],
    ["no id", header("Written by Sample Student", "Plays a game of chicken."), ["1:1"]],
    ["no name", header("Written by z0000000 on 1 March", "Plays a game of chicken."), ["1:1"]],
    ["no name, but a title", header("CS Chicken", "z0000000", "Plays a game, turn by turn."), ["1:1"]],
    ["no description", header("a.c", "This program was written by Sample Student (z0000000)", "on 1/3/2026"), ["1:1"]],
    ["a template", header("Written by <INSERT YOUR FULL NAME> z0000000", "Plays a game of chicken."), ["1:1"]],
    ["a comment on main alone", `#include <stdio.h>\n\n// Sample Student z0000000. Runs the game.\n${MAIN}`, ["1:1"]],
    ["a sentence", header("Written by Sample Student (z0000000). Plays a game of chicken."), []],
    ["a sentence that ends with the author", header("Plays a game of chicken, by Sample Student (z0000000)"), []],
    ["labels", header("Name: sample", "zID: Z0000000", "Description: a chicken crosses roads"), []],
    ["bare lines", header("Sample O'Student", "z0000000", "A chicken crosses roads"), []],
    ["another script", header("示例 z0000000", "小鸡过马路的游戏"), []],
    ["a header below the includes", `#include <stdio.h>\n${header("Sample z0000000", "Plays a game.")}`, []],
  ],
  "function-comment": [
    ["no comment", `${MAIN}\n${HELPER}`, ["5:5"]],
    ["only a heading", `// Function prototypes\nint twice(int n);\n\n${HELPER}`, ["4:5"]],
    ["only the end of the line above", `#include <a.h>\nint a; // a count\n${HELPER}`, ["3:5"]],
    ["a comment above the definition", `/* Doubles. */\n${HELPER}`, []],
    ["a comment that ends like a heading", `// Doubles, for all the\n// other functions.\n${HELPER}`, []],
    ["a comment in a box", `/////\n// Doubles.\n/////\n${HELPER}`, []],
    ["a comment above the prototype", `// Doubles.\nint twice(int n);\n\n${HELPER}`, []],
    ["a comment in a header file", { "a.c": HELPER, "a.h": "// Doubles.\nint twice(int n);\n" }, []],
    ["main", MAIN, []],
  ],
  naming: [
    ["a variable, once", inMain("int myRow;", "{ int myRow; }"), ["2:9"]],
    ["a function and its parameter", "void Move(int *toRow[]) {\n}\n", ["1:6", "1:16"]],
    ["constants", "#define maxRows 1\nenum e { Red };\n", ["1:9", "2:10"]],
    ["a function of one letter", "void f(void) {\n}\n", ["1:6"]],
    ["the odd one out", inMain("int myRow, myCol, my_end;"), ["2:23"], { names: "consistent" }],
    ["camelCase throughout", inMain("int myRow, myCol, end;"), [], { names: "consistent" }],
    ["other people's names", inMain("SDL_Init(someFlag); // int myRow;"), []],
    ["types, counters and consts", `typedef int Row;\nconst int MOST = 1;\n${inMain("int i, row2;")}`, []],
  ],
  "function-length": [
    ["51 lines", inMain(times(49, () => "a();")), ["1:5"]],
    ["50 lines under a long comment", `${times(9, () => "// a")}\n${inMain(times(48, () => "a();"))}`, []],
  ],
  prototype: [
    ["a function above main", `${HELPER}\n${MAIN}`, ["1:5"]],
    ["a prototype below main", `${MAIN}int twice(int n);\n${HELPER}`, ["5:5"]],
    ["a prototype in a comment", `// int twice(int n);\n${MAIN}${HELPER}`, ["5:5"]],
    ["a function that returns a pointer", `char **all(void);\n${MAIN}char **all(void) {\n}\n`, []],
    ["a prototype in a header file", { "a.c": MAIN + HELPER, "a.h": "int twice(int n);\n" }, []],
  ],
  nesting: [
    ["five levels", nested(5), ["6:21"]],
    ["seven levels, once", nested(7), ["6:21"]],
    ["five levels without braces", inMain("for (;;) while (a) do if (b) switch (c) {} while (d);"), ["2:34"]],
    ["four levels", nested(4), []],
    [
      "an else if chain",
      inMain(
        "for (;;) for (;;) for (;;) if (a) {",
        times(9, () => "} else if (b) {"),
        "}",
      ),
      [],
    ],
    ["braces that are not control", inMain("int a[] = {{{{{{1}}}}}};", 'puts("if{if{if{if{if{");'), []],
  ],
  "repeated-code": [
    ["a pasted block", inMain(step(), "a();", step()), ["9:5"]],
    ["a block with other variables", inMain(step(), "b(row);", "a();", step("next"), "b(next);"), ["10:5"]],
    ["a long block with other values", inMain(longStep("COIN"), "a();", longStep("GEM")), ["12:5"]],
    ["a block in another function", `${inMain(step())}${inMain(step()).replace("main", "other")}`, ["10:5"]],
    [
      "a table of cases",
      inMain(
        "if (a) {",
        times(20, (i) => `} else if (c == K${i}) {\n    puts("${i}");`),
        "}",
      ),
      [],
    ],
    ["a list of assignments", inMain(times(20, (i) => `value${i} = first + second * third;`)), []],
    ["the same loops", inMain(times(4, (i) => `for (r = 0; r < R; r++) for (c = 0; c < C; c++) f${i}(r, c);`)), []],
    [
      "an initialiser list",
      inMain(
        "int a[][2] = {",
        times(40, () => "    {0, 1},"),
        "};",
      ),
      [],
    ],
    ["a block in a comment", inMain(step(), "/*", step(), "*/"), []],
  ],
  "magic-number": [
    ["numbers in code", inMain("int a[10];", "f(-7, 0.5, 0x1F);"), ["2:11", "3:7", "3:11", "3:16"]],
    ["0, 1 and 2 in any spelling", inMain("f(0, -1, 2u, 1.0f, 0x1, 00);"), []],
    ["numbers being named", `#define A 7\nenum { B = 8 };\n#if A > 5\n#endif\n${inMain("const int c = 9 * 9;")}`, []],
    ["strings, comments and initialiser lists", inMain("int a[] = {3, 4}; // 5", "f(\"6\", '7');"), []],
    ["not the count that scanf returns", inMain('if (scanf("%d%d%d", a, b, c) != 3) f(g() == 3);'), ["2:49"]],
    ["the suite's own list", inMain("f(100);"), [], { allowedNumbers: [100] }],
  ],
  illegal: [
    ["goto", inMain("goto end;"), ["2:5"]],
    ["global variables", "int a, *b;\nstatic int (*c)(void);\n", ["1:5", "1:9", "2:14"]],
    ["a static variable", inMain("static int a;"), ["2:16"]],
    ["jumps", inMain("do { break; continue; } while (a);"), ["2:5", "2:10", "2:17"], ALL_ILLEGAL],
    ["a switch, but not its break", inMain("for (;;) switch (a) { case 1: break; }"), ["2:14"], ALL_ILLEGAL],
    ["expressions", inMain("a = b ? c : d;", "a, b;", "union u c;"), ["2:9", "3:5", "4:5"], ALL_ILLEGAL],
    ["a call and a header", `#include <conio.h>\n${inMain("gets(a);", "fgets(a);")}`, ["1:1", "3:5"], ALL_ILLEGAL],
    ["strings and comments", inMain('puts("goto a;"); // goto b;'), []],
    ["what is not a variable", "const int A = 1;\nstruct s { int a; };\nint *f(int b);\ntypedef int t;\n", []],
    ["what the suite does not list", inMain("while (a) break;"), []],
  ],
};

describe.each(RULE_IDS)("%s", (rule) => {
  const rows = CASES[rule].map(([what, source, places, options]) => ({ what, source, places, options }));
  const check = async ({ source, places, options }) => {
    expect(await placesOf(rule, source, options)).toEqual(places);
    if (typeof source !== "string") return;
    expect(await placesOf(rule, source.replaceAll("\n", "\r\n"), options)).toEqual(places);
    expect(await placesOf(rule, source, { ...options, off: [rule] })).toEqual([]);
  };
  test.each(rows.filter(({ places }) => places.length > 0))("fires on $what", check);
  test.each(rows.filter(({ places }) => places.length === 0))("is quiet on $what", check);
});
