import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { loadSuite } from "../../src/suite/load.ts";
import { locateSuite } from "../../src/suite/locate.ts";
import { SuiteReader } from "../../src/suite/reader.ts";
import { lastStageOf, selectTests } from "../../src/suite/select.ts";
import { folderWith, repoPath } from "../support/cli.ts";
import { read, yamlWith } from "./fixtures.ts";

describe("finding a suite", () => {
  test("by a bundled name, a file or its folder", () => {
    const folder = folderWith({ "Suite.YML": "" });
    expect(locateSuite("cs-chicken")).toBe(repoPath("suites/cs-chicken/suite.yaml"));
    expect(locateSuite(folder)).toBe(join(folder, "Suite.YML"));
    expect(locateSuite(join(folder, "Suite.YML"))).toBe(join(folder, "Suite.YML"));
  });

  test.each([
    ["cs_chiken", /no suite called "cs_chiken"\n {2}Did you mean "cs-chicken"/],
    [repoPath("src"), /there is no suite\.yaml in /],
    [repoPath("package.json"), /package\.json is not a suite/],
  ])("says why %s is not one", (name, message) => expect(() => locateSuite(name)).toThrow(message));
});

describe("the cache", () => {
  afterEach(() => vi.restoreAllMocks());

  /** A suite that has been loaded once, and a spy on reading it again. */
  async function loaded(ageMs) {
    vi.spyOn(Date, "now").mockReturnValue(Date.now() + ageMs);
    const yaml = yamlWith({ suite: "starter: s", test: "stdout_file: out" });
    const folder = folderWith({ "suite.yaml": yaml, out: "old", "s/d/a.c": "" });
    return { folder, first: await loadSuite(folder), reading: vi.spyOn(SuiteReader.prototype, "yaml") };
  }

  test("gives the same suite without reading it", async () => {
    const { folder, first, reading } = await loaded(10_000);
    expect(await loadSuite(folder)).toEqual(first);
    expect(reading).not.toHaveBeenCalled();
  });

  test("is not trusted with files that have only just changed", async () => {
    const { folder, reading } = await loaded(-10_000);
    await loadSuite(folder);
    expect(reading).toHaveBeenCalled();
  });

  test.each([
    ["suite.yaml", yamlWith({ suite: "title: New" }), { title: "New" }],
    ["out", "newer", { stages: [{ tests: [{ expected: { output: Buffer.from("newer") } }] }] }],
    ["s/d/b.c", "", { starter: [{ name: "d/a.c" }, { name: "d/b.c" }] }],
  ])("notices that %s was written", async (name, content, suite) => {
    const { folder } = await loaded(10_000);
    writeFileSync(join(folder, name), content);
    expect(await loadSuite(folder)).toMatchObject(suite);
  });

  test("notices that a file has gone", async () => {
    const { folder } = await loaded(10_000);
    rmSync(join(folder, "out"));
    await expect(loadSuite(folder)).rejects.toThrow(/there is no file/);
  });
});

describe("selecting tests", () => {
  const stage = (id, shown = "a") =>
    `{ id: ${id}, marks: 1, tests: [{ id: ${shown}, stdout: x }, { id: h, stdout: x, hidden: on }] }`;
  const stages = [
    stage("01_01"),
    stage("01_02", "b"),
    stage("10"),
    stage("2"),
    stage("02"),
    stage("3", "c, hidden: on"),
  ];
  const suite = read(`{ version: 1, name: lab, files: a.c, stages: [${stages}] }`);

  test.each([
    [{}, "01_01/a 01_02/b 10/a 2/a 02/a"],
    [{ stage: "1" }, "01_01/a 01_02/b"],
    [{ stage: "1.2", hidden: true }, "01_02/b 01_02/h"],
    [{ stage: "02" }, "02/a"],
    [{ stage: "1", only: ["a"] }, "01_01/a"],
    [{ only: ["b", "10/a"] }, "01_02/b 10/a"],
    [{ only: ["1.1/h"], hidden: true }, "01_01/h"],
  ])("%j", (selection, names) => {
    const tests = selectTests(suite, selection).flatMap(({ tests }) => tests);
    expect(tests.map(({ stage, id }) => `${stage}/${id}`).join(" ")).toBe(names);
  });

  test.each([
    [{ stage: "4" }, /lab has no stage "4"\n {2}Its stages are 01_01, 01_02/],
    [{ only: ["bb"] }, /lab has no test "bb"\n {2}Did you mean "b"/],
    [{ stage: "10", only: ["b"] }, /that stage has no test "b"/],
    [{ only: ["h"] }, /"h" is a hidden test/],
    [{ stage: "3" }, /all of the chosen tests are hidden/],
  ])("refuses %j", (selection, message) => expect(() => selectTests(suite, selection)).toThrow(message));

  test("marks are shared among all the tests that could have been chosen", () => {
    expect(selectTests(suite, { only: ["b"], hidden: true })[0].among).toHaveLength(2);
  });

  test("a stage ends with its last substage", () => {
    expect([lastStageOf(suite, "1"), lastStageOf(suite)]).toEqual(["01_02", "3"]);
  });
});
