import { execa } from "execa";
import { expect, test } from "vitest";
import { compileWarnings, firstCompileError } from "../../src/languages/diagnostics.ts";
import { folderWith } from "../support/cli.ts";
import { COMPILERS } from "../support/tools.ts";

async function logOf(command: string, files: Record<string, string>) {
  const [name, ...args] = command.split(" ");
  return (await execa(name, args, { cwd: folderWith(files), reject: false, all: true })).all;
}

const CASCADE = "int main(void) {\n  int unused;\n  int a = 1\n  a = b;\n  return c;\n}\n";

test.each(COMPILERS)("only %s's first error is kept, with the code that it quotes", async (compiler) => {
  const error = firstCompileError(await logOf(`${compiler} -Wall -fsyntax-only a.c`, { "a.c": CASCADE }));
  expect(error).toMatchObject({ file: "a.c", message: expect.stringContaining("expected") });
  expect([3, 4]).toContain(error.line);
  expect(error.excerpt).toContain("^");
  expect(error.excerpt.match(/error:/g)).toHaveLength(1);
  expect(error.advice).toContain("semicolon");
});

test.each(COMPILERS)("%s: a semicolon before a function's body is named", async (compiler) => {
  const error = firstCompileError(await logOf(`${compiler} -fsyntax-only a.c`, { "a.c": "int f(void);\n{\n}\n" }));
  expect(error.advice).toContain("take that out");
});

test("a note that mends the error stays with it", async () => {
  const log = await logOf("gcc -fsyntax-only a.c", { "a.c": "int main(void) { return EOF; }\n" });
  expect(firstCompileError(log).excerpt).toContain("<stdio.h>");
});

test.each([
  { flags: "", place: {} },
  { flags: " -g", place: { line: 2 } },
  { flags: " -fuse-ld=gold", place: {} },
])("the linker names what is missing, and no temporary file (gcc$flags)", async ({ flags, place }) => {
  const log = await logOf(`gcc${flags} a.c`, { "a.c": "void mvoe(void);\nint main(void) { mvoe(); }\n" });
  const error = firstCompileError(log);
  expect(error).toMatchObject({ ...place, message: expect.stringMatching(/^undefined reference to .mvoe.$/) });
  expect(error.excerpt).not.toMatch(/\.o\b/);
});

test.each(COMPILERS)("a call to a mistyped function is placed by %s's warning", async (compiler) => {
  const error = firstCompileError(await logOf(`${compiler} a.c`, { "a.c": "int main(void) {\n  mvoe();\n}\n" }));
  expect(error).toMatchObject({ file: "a.c", line: 2, message: "undefined reference to 'mvoe'" });
  expect(error.excerpt).toMatch(/\^~*\nundefined reference to 'mvoe'$/);
});

test("Python's syntax error", async () => {
  const error = firstCompileError(await logOf("python3 -m py_compile a.py", { "a.py": "x = 1\nif x\n  print(x)\n" }));
  expect(error).toMatchObject({ file: "a.py", line: 2, message: expect.stringMatching(/^SyntaxError/) });
  expect(error.excerpt).toContain("if x");
});

test.each([
  {
    tool: "javac",
    log: "A.java:3: error: cannot find symbol\n  x = 1;\n  ^\n  symbol:   variable x\nA.java:4: error: no\n2 errors\n",
    error: { file: "A.java", line: 3, excerpt: expect.stringMatching(/variable x$/) },
  },
  {
    tool: "py_compile",
    log: "Sorry: IndentationError: unexpected indent (a.py, line 2)",
    error: { file: "a.py", line: 2, message: "IndentationError: unexpected indent" },
  },
  { tool: "lld", log: "ld.lld: error: undefined symbol: f\n", error: { message: "undefined reference to 'f'" } },
  { tool: "another tool", log: "error[E0425]: cannot find value\n", error: { message: "cannot find value" } },
])("$tool's error", ({ log, error }) => {
  expect(firstCompileError(log)).toMatchObject(error);
});

test("warnings are not errors, and each is listed once", () => {
  const log = "a.c:1:2: warning: unused variable 'error: x'\n".repeat(2);
  expect(firstCompileError(log)).toBeUndefined();
  expect(compileWarnings(log)).toEqual([{ file: "a.c", line: 1, message: "unused variable 'error: x'" }]);
});
