import { expect, test } from "vitest";
import { generateSuite } from "../../src/reference/generate.ts";
import { repoPath } from "../support/cli.ts";
import { has } from "../support/tools.ts";
import { grade } from "./grade.ts";

test.concurrent.each(has("javac") ? ["cpp", "python", "java"] : ["cpp", "python"])(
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

test("the C++ example's right solution earns every mark, and its wrong one is shown its line", async () => {
  const solution = (name) => grade(repoPath("examples/cpp"), repoPath("examples/cpp/solutions", name));
  expect(await solution("right")).toMatchObject({ score: 10 });
  const { score, stages } = await solution("wrong");
  expect(score).toBe(4);
  expect(stages[0].tests[2].failure).toMatchObject({
    location: { line: 14 },
    advice: expect.stringContaining("empty()"),
  });
});
