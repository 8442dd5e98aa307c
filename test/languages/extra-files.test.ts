import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadAttempt } from "../../src/intake/attempt.ts";
import { openCohort } from "../../src/intake/cohort.ts";
import { diskFolder } from "../../src/intake/disk.ts";
import { childrenOf } from "../../src/intake/tree.ts";
import { readSubmission } from "../../src/testing/read-submission.ts";
import { folderWith } from "../support/cli.ts";
import { oneStage, suiteOf } from "../support/grading.ts";

const MAIN = "int main(void) { return f(); }\n";
const F = "int f(void) { return 0; }\n";
const stages = oneStage([{ id: "a", stdout: "" }]);
const namesOf = (files) => files.map(({ name }) => name).sort();

function handedIn(suite, path) {
  return loadAttempt(
    suite,
    childrenOf(diskFolder(Buffer.from(path), "work", statSync(path, { bigint: true }), new Set())),
  );
}

test.each([
  {
    when: "a header brings its source file, in any letter case",
    files: {
      "main.c": `#include "Mine.h"\n${MAIN}`,
      "mine.h": "int f(void);",
      "mine.c": F,
      "mine_old.c": F,
      "other.h": "",
    },
    taken: ["Mine.h", "main.c", "mine.c"],
  },
  {
    when: "a prototype brings the file that defines it, and no other program",
    files: {
      "main.c": `int f(void);\n${MAIN}`,
      "a.c": F + MAIN,
      "util.c": F,
      "strings.c": "int strlen(char *s) { return 0; }",
    },
    taken: ["main.c", "util.c"],
  },
  {
    when: "a helper has a main that is switched off",
    files: {
      "main.c": `#include "a.h"\nint g(void);\n${MAIN}`,
      "a.h": "int f(void);",
      "a.c": `${F}#ifdef TESTING\n#include <stdio.h>\n${MAIN}#endif\n`,
      "b.c": `#define ON\nint g(void) { return 1; }\n#if defined(ON)\n${MAIN}#endif\n`,
      "util.c": `int g(void) { return 1; }\n#if 0\n${F}${MAIN}#endif\n`,
    },
    taken: ["a.c", "a.h", "main.c", "util.c"],
  },
  {
    when: "a template's body is in a file of its own",
    keys: { files: ["main.cpp"] },
    files: { "main.cpp": '#include "box.hxx"', "box.hxx": '#include "box.inl"', "box.inl": "" },
    taken: ["box.hxx", "box.inl", "main.cpp"],
  },
  {
    when: "an extern variable is defined elsewhere",
    files: { "main.c": "extern int size[2];", "data.c": "int size[2] = {1, 2};" },
    taken: ["data.c", "main.c"],
  },
  {
    when: "an old copy has a function that the work lacks",
    files: { "main.c": `int g(void);\n${F}`, "old.c": `${F}int g(void) { return 1; }` },
    taken: ["main.c"],
  },
  {
    when: "the course provides the file",
    keys: { provided: ["list.h", "list.c"] },
    course: { "list.h": "int f(void);", "list.c": F },
    files: { "main.c": `#include "list.h"\n${MAIN}`, "list.h": "", "list.c": F, "copy.c": F },
    taken: ["main.c"],
  },
  {
    when: "a glob matches a spare copy",
    keys: { files: ["*.c", "*.h"] },
    files: { "a.c": MAIN, "main.c": MAIN, "f.c": F, "f.h": "", "notes.txt": "", "old/g.c": "" },
    taken: ["f.c", "f.h", "main.c"],
    flags: ["guessed-file"],
  },
  {
    when: "C++ overloads a name in two files",
    keys: { files: ["main.cpp", "*.cpp"] },
    files: {
      "main.cpp": "int f(int a) { return 1; }",
      "a.cpp": "int f(double a) { return 1; }",
      "b.cpp": "int f(int b) { return 1; }",
    },
    taken: ["a.cpp", "main.cpp"],
    flags: ["guessed-file"],
  },
  {
    when: "Python imports modules and packages",
    keys: { files: ["main.py"] },
    files: {
      "main.py": "import os, a as b\nfrom lib import (x,\n y)\n# import c",
      "a.py": "",
      "c.py": "",
      "lib/__init__.py": "",
      "lib/y.py": "from .z import q",
      "lib/z.py": "",
    },
    taken: ["a.py", "lib/__init__.py", "lib/y.py", "lib/z.py", "main.py"],
  },
  {
    when: "Python files would stand in for the course's",
    keys: { files: ["main.py", "*.py"], provided: ["test_main.py", "tools.py"] },
    course: { "test_main.py": "", "tools.py": "" },
    files: {
      "main.py": "import tools, pytest",
      "conftest.py": "",
      "pytest.py": "",
      "tools/__init__.py": "",
      "mine.py": "",
    },
    taken: ["main.py", "mine.py"],
  },
  {
    when: "Java uses classes beside it and in another package",
    keys: { files: ["App.java"] },
    from: "src/lab",
    files: {
      "src/lab/App.java":
        "package lab; import util.Text; import java.util.Stack; class App { Shape s; Text t; Stack k; class Node {} void main() {} } // Old",
      "src/lab/Shape.java": "package lab; class Shape {}",
      "src/lab/Node.java": "package lab; class Node {}",
      "src/lab/Stack.java": "package lab; class Stack {}",
      "src/lab/Old.java": "package lab; class Old { App a; void main() {} }",
      "src/util/Text.java": "package util; public class Text {}",
    },
    taken: ["App.java", "Shape.java", "util/Text.java"],
  },
])(
  "test, submit and mark take the same files when $when",
  async ({ keys, course, files, from = ".", taken, flags = [] }) => {
    const suite = await suiteOf({ ...keys, stages }, course);
    const folder = folderWith(files);
    const local = readSubmission(suite, join(folder, from));
    expect(namesOf(local.files)).toEqual(taken);
    expect(Object.keys(local.paths).sort()).toEqual(taken);
    const marked = await handedIn(suite, folder);
    expect(namesOf(marked.submission.files)).toEqual(taken);
    expect(marked.flags.map(({ kind }) => kind)).toEqual(flags);
    const submitted = folderWith(Object.fromEntries(local.files.map(({ name, content }) => [name, content])));
    expect(namesOf((await handedIn(suite, submitted)).submission.files)).toEqual(taken);
  },
);

test("a model's helper files come along too", async () => {
  const model = { "model/main.py": "import a", "model/a.py": "", "model/b.py": "" };
  expect(namesOf((await suiteOf({ files: ["main.py"], model: "model", stages }, model)).model)).toEqual([
    "a.py",
    "main.py",
  ]);
});

test("a helper file that cannot be read withholds the mark, and one that is not needed does not", async () => {
  const suite = await suiteOf({ files: ["main.py"], stages });
  const flagsFor = async (source) =>
    (await handedIn(suite, folderWith({ "main.py": source, "huge.py": "#".repeat(5e6) }))).flags;
  expect(await flagsFor("import huge")).toMatchObject([{ withholds: true }]);
  expect(await flagsFor("print(1)")).toEqual([]);
});

test("a folder that no glob matches is refused", async () => {
  const suite = await suiteOf({ files: ["*.c"], stages });
  expect(() => readSubmission(suite, folderWith({ "a.txt": "" }))).toThrow(/there is no \*\.c/);
});

test.each([
  { main: "main.py", source: "import helper", uploaded: "helper-2.py", taken: "helper.py" },
  { main: "main.c", source: '#include "mine.h"', uploaded: "mine-1.h", taken: "mine.h" },
  { main: "main.c", source: '#include "part-1.h"', uploaded: "part-1.h", taken: "part-1.h" },
])("Canvas's $uploaded is $taken", async ({ main, source, uploaded, taken }) => {
  const download = folderWith({ [`leeann_1001_5001_${main}`]: source, [`leeann_1001_5002_${uploaded}`]: "" });
  const { students, close } = await openCohort(await suiteOf({ files: [main], stages }), download);
  expect(namesOf((await students[0].attempts[0].load()).submission.files)).toEqual([main, taken].sort());
  await close();
});
