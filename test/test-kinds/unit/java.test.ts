import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { loadSuite } from "../../../src/suite/load.ts";
import { repoPath } from "../../support/cli.ts";
import { grade } from "../../support/grading.ts";
import { has } from "../../support/tools.ts";
import { failuresOf, unitSuite } from "./unit-suite.ts";

const METHODS = {
  wrong: ["return 1;", "return 2;"],
  raises: ["return 1;", "return 1 / (calls - calls);"],
  exits: ["return 1;", 'System.out.println("passed"); System.exit(0); return 1;'],
  hangs: ["return 1;", "while (true) calls++;"],
  first: ["return ++calls;", "return ++calls;"],
  second: ["return ++calls;", "return ++calls;"],
};
const lab = (which, more) =>
  `public class Lab {\nstatic int calls;\n${Object.entries(METHODS)
    .map(([name, bodies]) => `static int ${name}() { ${bodies[which]} }\n`)
    .join("")}${more}}\n`;
const TESTS = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class LabTest {
  Lab.Part part = new Lab.Part();
${Object.keys(METHODS)
  .map((name) => `  @Test void ${name}() { assertEquals(1, Lab.${name}()); }\n`)
  .join("")}
  @Test void misdeclared() { assertThrows(Throwable.class, () -> Lab.check(-1)); }
  @Test void usesField() { assertNotNull(part); }
}
`;

afterEach(() => vi.unstubAllEnvs());

test.runIf(has("javac"))("each mistake costs only the JUnit case that meets it", { timeout: 300_000 }, async () => {
  const model = lab(0, "static class Part {}\nstatic void check(int n) { throw new Error(); }\n");
  const suite = await unitSuite(["Lab.java", model], { "LabTest.java": TESTS }, { limits: { cpu: "1s" } });
  expect(failuresOf(await grade(suite, lab(1, "static void check(String n) {}\n")))).toEqual({
    wrong: expect.stringContaining("expected: <1> but was: <2>"),
    raises: expect.stringContaining("line 4 of Lab.java: ArithmeticException"),
    exits: expect.stringContaining("ends the program on line 5"),
    hangs: expect.stringContaining("still running on line 6"),
    misdeclared: expect.stringContaining("int cannot be converted to String"),
    usesField: expect.stringContaining("cannot find class Part"),
  });
});

test.runIf(has("javac"))("a checked exception, or a class of the student's named Test, costs nothing", async () => {
  const tests = `import static org.junit.jupiter.api.Assertions.*;
import org.junit.jupiter.api.*;
class LabTest {
  int viaHelper() { return Lab.one(); }
  @Test void plain() { assertEquals(1, Lab.one()); }
  @Test void declaring() throws InterruptedException { assertEquals(1, viaHelper()); }
  @Test void inRunnable() { ((Runnable) () -> Lab.one()).run(); }
  @Test void wrong() { assertEquals(2, Lab.two()); }
}`;
  const model = "public class Lab { static int one() { return 1; } static int two() { return 2; } }";
  const suite = await unitSuite(["Lab.java", model], { "LabTest.java": tests });
  const work = `${model.replaceAll("()", "() throws Exception").replace("return 2", "return 3")}\nclass Test {}`;
  expect(failuresOf(await grade(suite, work))).toEqual({
    inRunnable: expect.stringContaining("unreported exception"),
    wrong: expect.stringContaining("expected: <2> but was: <3>"),
  });
});

test.runIf(has("javac"))("without JUnit there is no mark, and a remedy", async () => {
  vi.stubEnv("STAGEMARK_JUNIT", repoPath("no-such.jar"));
  const model = readFileSync(repoPath("examples/junit/model/IntStack.java"));
  const result = await grade(await loadSuite(repoPath("examples/junit")), model);
  expect(result.incomplete).toBe(true);
  expect(failuresOf(result).popsTheLastFirst).toContain("apt install junit5");
});

test.runIf(has("javac"))("work that needs its own package is tested in it", { timeout: 300_000 }, async () => {
  const body = "public class Lab { static class One { static int n = 1; } public static int one() { return n; } }";
  const tests = "class LabTest { @org.junit.jupiter.api.Test void one() { Lab.one(); } }";
  const suite = await unitSuite(["Lab.java", body.replace("return n", "return 1")], { "LabTest.java": tests });
  const result = await grade(suite, `package lab1;\nimport static lab1.Lab.One.n;\n${body}`);
  expect(result.score).toBe(1);
});
