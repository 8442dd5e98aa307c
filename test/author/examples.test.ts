import { expect, test } from "vitest";
import { generateSuite } from "../../src/reference/generate.ts";
import { repoPath } from "../support/cli.ts";
import { has } from "../support/tools.ts";
import { grade } from "./grade.ts";

test.concurrent.each(has("javac") ? ["python", "java"] : ["python"])(
  "the %s example is up to date, and its model earns every mark",
  async (name) => {
    const folder = repoPath("examples", name);
    expect(await generateSuite(folder, { check: true })).toMatchObject({ changes: [], problems: [] });
    expect(await grade(folder, `${folder}/model`)).toMatchObject({ score: 10, max: 10 });
  },
);

test("the Python example's starter code earns nothing", async () => {
  expect(await grade(repoPath("examples/python"), repoPath("examples/python/starter"))).toMatchObject({ score: 0 });
});
