// The advice goes by the words of real compilers and runtimes, so each mistake is made for real.
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { readCrash, whyIdle } from "../../src/languages/crashes.ts";
import { firstCompileError } from "../../src/languages/diagnostics.ts";
import { folderWith } from "../support/cli.ts";

const named = (name, text) => [{ name, content: Buffer.from(text) }];
const run = (command, cwd, env = {}) => execa(command, { cwd, env, shell: true, reject: false, input: "secret\n" });

/** `crashes` are [code, what is said of it], each on a line of its own in one program that is given a row's number. */
function explainsCrashes({ file, build, start, program, firstLine, env, crashes }) {
  test("each crash is explained at its line, and a hidden test's input is not given away", async () => {
    const source = program(crashes.map(([code]) => code));
    const cwd = folderWith({ [file]: source });
    if (build) expect(await run(build, cwd)).toMatchObject({ exitCode: 0 });
    for (const [index, [code, does]] of crashes.entries()) {
      const crash = readCrash(Buffer.from((await run(`${start} ${index}`, cwd, env)).stderr), named(file, source));
      expect.soft(crash?.does, code).toContain(does);
      expect
        .soft(
          crash?.frames.map(({ line }) => line),
          code,
        )
        .toContain(firstLine + index);
      expect.soft(crash?.concealed ?? crash?.does, code).not.toContain("secret");
    }
  });
}

/** `errors` are [source, part of the advice]. The compiler is given them all at once. */
function explainsErrors({ fileOf, command, errors }) {
  test("each compile error has its advice", async () => {
    const files = Object.fromEntries(errors.map(([source], index) => [fileOf(index), `${source}\n`]));
    const { stderr } = await run(`${command} ${Object.keys(files).join(" ")}`, folderWith(files));
    for (const [index, [source, advice]] of errors.entries()) {
      const log = stderr.slice(stderr.lastIndexOf("\n", stderr.indexOf(fileOf(index))) + 1);
      expect
        .soft(firstCompileError(log), source)
        .toMatchObject({ file: fileOf(index), advice: expect.stringContaining(advice) });
    }
  });
}

describe("Python", () => {
  explainsCrashes({
    file: "a.py",
    start: "python3 a.py",
    firstLine: 4,
    program: (rows) =>
      `import sys, math\nn, word = int(sys.argv[1]), input()\ndef f(): return f()\n${rows.map((row, i) => `if n == ${i}: ${row}`).join("\n")}\n`,
    crashes: [
      ["[].pop()", "something empty"],
      ["word[9]", "outside a string"],
      ["[][0] = 1", "does not have"],
      ["{}[word]", "key that is not there (KeyError: 'secret')"],
      ["input()", "no input left"],
      ["prnt(1)", "not defined"],
      ["1 / 0", "divides by zero"],
      ["int(word)", "not a whole number"],
      ["float(word)", "not a number"],
      ["a, b = word.split()", "wrong number of values"],
      ["max([])", "something empty"],
      ["[].remove(1)", "item that is not there"],
      ["math.sqrt(-1)", "outside its range"],
      ["[].sort()[0]", "None"],
      ["word(1)", "not a function"],
      ["n[0]", "has no items"],
      ["list(n)", "as a collection"],
      ["range(word)", "whole number is needed"],
      ["word[0] = 'a'", "in place"],
      ["f(1)", "wrong arguments"],
      ["word + n", "different types"],
      ["word.append(1)", "does not have"],
      ["import nothing", "module that is not here"],
      ["open(word)", "file that is not there"],
      ["raise type(word, (Exception,), {})(word + '\\nmore')", "raises secret"],
    ],
  });
  explainsErrors({
    fileOf: (index) => `e${index}.py`,
    command: `sh -c 'for f; do python3 -m py_compile $f; echo >&2; done' sh`,
    errors: [
      ["if 1:\nx = 1", "Indent the lines"],
      ["x = 1\n  y = 1", "Line them up"],
      ["if 1:\n\tx = 1\n        y = 1", "tabs"],
      ["print((1)", "never closed"],
      ["print(1))", "no opening"],
      ["print('it's')", "closing quote"],
      ["print 'a'", "needs brackets"],
      ["if x = 1: pass", "== compares"],
      ["x = “a”", "curly quotes"],
      ["return 1", "inside its def"],
      ["x++", "+= 1"],
    ],
  });
  test.each([
    ["def main():\n    print(1)\n", "nothing calls it"],
    ['def main(): pass\nif __name__ == "main":\n    main()\n', "wrong text"],
    ['def main(): pass\nif __name__ == "__main__":\n    main()\n', undefined],
  ])("why %j prints nothing", (source, reason) => {
    expect(whyIdle(named("a.py", source))?.does).toEqual(reason && expect.stringContaining(reason));
  });
});

describe("Java", () => {
  explainsCrashes({
    file: "A.java",
    build: "javac A.java",
    start: "java -Xshare:auto -XX:TieredStopAtLevel=1 A",
    firstLine: 3,
    program: (rows) => `import java.util.*; class A { public static void main(String[] a) {
int n = Integer.parseInt(a[0]); Scanner in = new Scanner(System.in); List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
${rows.map((row, i) => `if (n == ${i}) { ${row}; }`).join("\n")}\n} }\n`,
    crashes: [
      ["in.next().charAt(9)", "outside a string"],
      ["list.get(3)", "outside a list"],
      ["(new String[1])[0].length()", "null as if"],
      ["System.err.print(1); in.nextInt()", "holds another"],
      ["in.nextLine(); in.nextLine()", "no input left"],
      ["Integer.parseInt(in.next())", 'text that is not one (NumberFormatException: For input string: "secret")'],
      ["n = 1 / (n - n)", "divides by zero"],
      ["main(a)", "from itself"],
      ["for (Integer i : list) list.add(i)", "while looping"],
      ['System.out.printf("%d", 1.5)', "suit its format"],
      ['class B { static int x = Integer.parseInt(""); } n = B.x', "empty string"],
      ["throw new IllegalArgumentException(in.next())", "raises IllegalArgumentException: secret"],
    ],
  });
  const inMethod = (code) => `int f(int n) { ${code} }`;
  explainsErrors({
    fileOf: (index) => `E${index}.java`,
    command: "javac -XDshould-stop.ifError=FLOW",
    errors: [
      [inMethod("return m;"), "spelling"],
      [inMethod("if (n = 1) n++; return n;"), "== compares"],
      [inMethod('return "1";'), "parseInt"],
      [inMethod("int m; return m;"), "Give the variable a value"],
      [inMethod("if (n > 0) return 1;"), "Every path"],
      [inMethod("int n = 1; return n;"), "declared twice"],
      [inMethod("return 1; n++;"), "Nothing can run"],
      [inMethod("return System.in.read();"), "throws"],
      [inMethod("return f();"), "do not match"],
      [inMethod("return n.length();"), "no methods"],
      [inMethod('return "a"[0];'), "charAt"],
      ["int x; static int f() { return x; }", "static"],
    ].map(([member, advice], index) => [`class E${index} { ${member} }`, advice]),
  });
});

describe("C++", () => {
  explainsCrashes({
    file: "a.cpp",
    build: "g++ -g -fsanitize=address -D_GLIBCXX_ASSERTIONS a.cpp",
    start: "./a.out",
    env: { ASAN_OPTIONS: "handle_abort=1:detect_leaks=0" },
    firstLine: 5,
    program: (rows) => `#include <string>\n#include <vector>\nusing namespace std;
void go(int n, vector<int> v, int *p, string word) {
${rows.map((row, i) => `if (n == ${i}) { ${row}; }`).join("\n")}\n}\nint main(int, char **a) { go(stoi(a[1]), {}, new int[1], "secret"); }\n`,
    crashes: [
      ["v[n] = 1", "outside a container"],
      ["v.back()", "empty container"],
      ["word.substr(9)", "outside a string"],
      ["stoi(word)", "text that is not one"],
      ["v.resize(-n)", "impossible size"],
      ["delete p", "does not match"],
      ["delete[] p; delete[] p", "twice"],
      ["p[1] = 1", "came from new"],
      ["p = nullptr; *p = 1", "NULL pointer"],
      ["throw n", "raises int"],
    ],
  });
  describe.each(["g++", "clang++"])("%s", (compiler) => {
    explainsErrors({
      fileOf: (index) => `e${index}.cpp`,
      command: `${compiler} -fsyntax-only`,
      errors: [
        ["string s;", "using namespace std"],
        ["int f() { return g(); }", "before its first call"],
        ["struct A {} a; int n = a.n;", "the class declares it"],
        ["class A { int n; } a; int m = a.n;", "private"],
        ["int f(int); int n = f();", "do not match"],
        ["struct A { void f(); }; void g(const A a) { a.f(); }", "const after"],
        ['int n = "1";', "stoi"],
        ["struct A { int n; } *p; int m = p.n;", "->"],
        ["void f() { int n; int n; }", "twice"],
        ["void f() { void g() {} }", "inside another"],
        ["void f() {", "closing brace"],
        ["int f() { return 1 }", "semicolon"],
      ],
    });
  });
});

test.each([
  ["java Missing", "cannot find the class"],
  ["python3 missing.py", "cannot find the file"],
  ["python3 a.py", "cannot read it"],
  ["./missing", "missing"],
])("%s never starts", async (command, reason) => {
  const { stderr } = await run(command, folderWith({ "a.py": "if x\n" }));
  expect(readCrash(Buffer.from(stderr), named("a.py", "if x\n"))).toMatchObject({
    neverStarted: true,
    does: expect.stringContaining(reason),
  });
});
