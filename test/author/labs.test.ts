import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { bundleSuite } from "../../src/author/bundle/bundle.ts";
import { importSuite } from "../../src/author/import/import.ts";
import { initSuite } from "../../src/author/init/init.ts";
import { areSurelySeveral, programsAmong } from "../../src/author/init/programs.ts";
import { exercisesOf } from "../../src/model/lab.ts";
import { folderWith } from "../support/cli.ts";
import { labYaml, stage } from "../support/labs.ts";
import { grade } from "./grade.ts";

const MAIN = "int main(void) { return 0; }\n";
const USES_LIST = '#include "list.h"\nint main(void) { return size(); }\n';
const LIST = { "list.h": "int size(void);\n", "list.c": '#include "list.h"\nint size(void) { return 0; }\n' };
const JAVA = (name, body = "") => `public class ${name} { public static void main(String[] a) { ${body} } }`;

test.each([
  [{ "a.c": MAIN, "b.c": USES_LIST, ...LIST }, "a: a.c | b: b.c list.h list.c", true],
  [{ "b.c": USES_LIST, ...LIST }, "b: b.c list.h list.c", false],
  [{ "q1/main.c": MAIN, "q2/main.c": MAIN }, "q1: q1/main.c | q2: q2/main.c", true],
  [{ "a.py": "import util", "b.py": "", "util.py": "", "test_a.py": "" }, "a: a.py util.py | b: b.py", true],
  [{ "main.py": "", "spare.py": "" }, "main: main.py | spare: spare.py", false],
  [{ "a.c": MAIN, "b.py": "" }, "a: a.c | b: b.py", true],
  [
    { "A.java": JAVA("A", "new Node();"), "B.java": JAVA("B"), "Node.java": JAVA("Node") },
    "A: A.java Node.java | B: B.java",
    true,
  ],
])("the programs among %j", (files, expected, several) => {
  const programs = programsAmong(Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text) })));
  expect(programs.map(({ name, files }) => `${name}: ${files.map((file) => file.name).join(" ")}`).join(" | ")).toBe(
    expected,
  );
  expect(areSurelySeveral(programs)).toBe(several);
});

test("init makes a lab, with each input under its program", async () => {
  const folder = folderWith({
    "m/sum.c": MAIN,
    "m/sum2.c": USES_LIST,
    "m/list.h": LIST["list.h"],
    "m/list.c": LIST["list.c"],
    "m/echo/main.py": "print(input())",
    "in/sum_1.txt": "",
    "in/sum2.1.txt": "",
    "in/echo/easy/a.txt": "a",
    "in/echo/hard/b.txt": "b",
    "in/echo/hard/hidden/c.txt": "c",
    "in/stray.txt": "",
  });
  const { suite, model, notices } = await initSuite(join(folder, "lab"), {
    model: join(folder, "m"),
    inputs: join(folder, "in"),
  });
  expect(exercisesOf(suite).map(({ files }) => files.map(({ name }) => name).join())).toEqual([
    "main.py",
    "sum.c",
    "sum2.c,list.c",
  ]);
  expect(
    suite.stages.map(({ id, marks, tests }) => `${id} ${marks} ${tests.map((it) => it.id + (it.hidden ? "*" : ""))}`),
  ).toEqual(["echo_easy 11.11 a", "echo_hard 22.22 b,c*", "sum 33.34 sum_1", "sum2 33.33 sum2.1"]);
  expect(notices.join()).toContain("stray.txt");
  expect(await grade(suite.folder, model)).toMatchObject({ score: 100 });
});

test("init asks which program the inputs are for, and writes nothing", async () => {
  const folder = folderWith({ "m/a.c": MAIN, "m/b.c": MAIN, "in/1.txt": "" });
  const init = initSuite(join(folder, "lab"), { model: join(folder, "m"), inputs: join(folder, "in") });
  await expect(init).rejects.toThrow(/is 2 programs \(a, b\).*a\/1\.txt/s);
  expect(existsSync(join(folder, "lab"))).toBe(false);
});

test("import makes one lab of an autotest file with several programs and builds", async () => {
  const folder = folderWith({
    "t/tests.txt": `strict program=a files=a.c compiler_args=['-DN=2', 'a.c', '-o', 'a'] expected_stdout="2\\n"
plain program=a files=a.c expected_stdout="1\\n"
script program=b.sh expected_stdout="b\\n"
absent program=c.sh expected_stdout="c\\n"
`,
    "w/a.c": '#include <stdio.h>\n#ifndef N\n#define N 1\n#endif\nint main(void) { printf("%d\\n", N); }\n',
    "w/b.sh": "#!/bin/sh\necho b\n",
  });
  expect(await importSuite(join(folder, "t"), join(folder, "lab"))).toMatchObject({ carried: 4, complete: true });
  const { stages } = await grade(join(folder, "lab"), join(folder, "w"));
  expect(stages.map(({ id, tests: [test] }) => `${id} ${test.id} ${test.verdict}`)).toEqual([
    "a plain passed",
    "a-2 strict passed",
    "b script passed",
    "c absent missing",
  ]);
});

test("a students' edition is refused if it would lack an exercise, but not if it would lack only a stage", () => {
  const tests = [{ id: "t", stdout: "secret", hidden: true }];
  const bundleWith = (files) =>
    bundleSuite(
      folderWith({ "suite.yaml": labYaml([stage("one", { files: "one.py" }), stage("two", { files, tests })]) }),
      "students",
    );
  expect(() => bundleWith("two.py")).toThrow(/every test of two is hidden.*hand in two\.py/);
  expect(bundleWith("one.py").tests).toBe(1);
});
