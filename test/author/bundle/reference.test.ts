import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundleWithReference } from "../../../src/author/bundle/bundle.ts";
import { hunt } from "../../../src/hunt/hunt.ts";
import { exerciseOfStage } from "../../../src/model/lab.ts";
import { generateSuite } from "../../../src/reference/generate.ts";
import { encodePack, packOf } from "../../../src/reference/model/pack.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { openMachine } from "../../../src/testing/machine.ts";
import { folderWith, stagemark } from "../../support/cli.ts";
import { submissionOf } from "../../support/grading.ts";
import { has, SANDBOX } from "../../support/tools.ts";

const options = { sandbox: SANDBOX };

async function edition(keys, files) {
  const folder = folderWith({ "suite.yaml": JSON.stringify({ version: 1, name: "ref", ...keys }), ...files });
  expect((await generateSuite(folder, options)).problems).toEqual([]);
  const { zip, notices } = await bundleWithReference(folder, options);
  const unzipped = unzipSync(zip);
  const copy = folderWith(unzipped);
  const suite = await loadSuite(copy);
  const packs = suite.stages.flatMap(({ id }) => packOf(exerciseOfStage(suite, id)) ?? []);
  const inner = packs.flatMap(({ sources, builds }) => [...sources, ...builds.flatMap((build) => build.files)]);
  const all = [...Object.values(unzipped), ...inner.map(({ content }) => content)];
  return { copy, suite, notices: notices.join("\n"), text: Buffer.concat(all).toString("latin1") };
}

async function huntIn(whole, stage, source, more = {}) {
  const suite = exerciseOfStage(whole, stage);
  return hunt(suite, submissionOf(suite, source), await openMachine(suite, options), {
    stage,
    seed: 1,
    runs: 60,
    jobs: 1,
    ...more,
  });
}

const total = (floor, bye) => `#include <stdio.h>
static int private_helper(int sum) { // a private remark
  ${floor}
  return sum;
}
int main(void) {
  int sum = 0, n;
  while (scanf("%d", &n) == 1) {
    if (n == 0) {
      // @unspecified private reason
      puts("${bye.includes("STAGE") ? "Nothing" : "Zero"}");
    }
    printf("Total %d\\n", sum = private_helper(sum + n));
  }
${bye}
}
`;
const FLOOR = "if (sum < 0) {\n// @rule floor: The total never goes below 0.\nsum = 0;\n}";

test("a lab's staged C model and its Python model can be played and hunted, with no source or hidden test to be seen", async () => {
  const hidden = { id: "secret", stdin: "31337\n-90210", hidden: true };
  const { copy, suite, notices, text } = await edition(
    {
      stages: [
        {
          id: "add",
          files: "total.c",
          model: "total.c",
          staged: true,
          marks: 1,
          tests: [{ id: "a", stdin: "5\n-2" }, { id: "b", stdin: "3\n1\n-1" }, hidden],
        },
        { id: "bye", files: "total.c", marks: 1, tests: [{ id: "a", stdin: "1", require: "no-leaks" }] },
        {
          id: "half",
          files: "half.py",
          model: "half.py",
          validator: "sh digits.sh",
          marks: 1,
          tests: [{ id: "a", stdin: "4" }],
        },
      ],
    },
    {
      "total.c": total(FLOOR, '#if STAGE >= 2\n  puts("Bye for now");\n#endif'),
      "half.py":
        '"""A private docstring."""\n# A private remark.\n# @rule down: Halves are rounded down.\nprint(int(input()) // 2)\n',
      "digits.sh": "grep -qx '[0-9]*'",
    },
  );
  expect(text).not.toMatch(/private|31337|90210|#include/);
  expect(notices).toMatch(/of add goes as a stripped program.*\n.*of half .*SOURCE.*\n.*read the validator/);
  const play = async (stage) => (await stagemark(["play", copy, "--stage", stage], { input: "7\n" })).stdout;
  expect([await play("add"), await play("bye"), await play("half")]).toEqual([
    "Total 7\n",
    "Total 7\nBye for now\n",
    "3\n",
  ]);

  // It differs from the model only where the handout is silent.
  expect(await huntIn(suite, "add", total(FLOOR, ""))).toMatchObject({ found: false });
  expect(await huntIn(suite, "bye", total(FLOOR, 'puts("Bye for now");'), { runs: 10 })).toMatchObject({
    found: false,
  });
  expect(await huntIn(suite, "add", total("", ""))).toMatchObject({ found: true, failure: { rule: { id: "floor" } } });
  expect(await huntIn(suite, "half", "print((int(input()) + 1) // 2)")).toMatchObject({
    found: true,
    failure: { rule: { id: "down" } },
  });

  const pack = packOf(exerciseOfStage(suite, "add"));
  const builds = pack.builds.map((build) => ({
    ...build,
    files: [{ name: "program", content: Buffer.from("\x7fELF\0") }],
  }));
  writeFileSync(join(copy, "reference/add/model.bin"), encodePack({ ...pack, builds }));
  await expect(huntIn(await loadSuite(copy), "add", total("", ""))).rejects.toThrow(/does not run on this machine/);
});

test("C functions can be hunted", async () => {
  const { suite, text } = await edition(
    {
      files: "f.c",
      model: "f.c",
      functions: { prototypes: "int larger(int a, int b);" },
      stages: [{ id: "s", marks: 1, tests: [{ id: "a", calls: "larger(5, 2)" }] }],
    },
    { "f.c": "int larger(int a, int b) { return a > b ? a : b; }" },
  );
  expect(text).not.toContain("a > b");
  expect(await huntIn(suite, "s", "int larger(int a, int b) { return a; }")).toMatchObject({ found: true });
});

test.skipIf(!has("javac"))("a Java model goes as classes without local names", async () => {
  const source =
    "class A { public static void main(String[] a) { int privateLocal = new java.util.Scanner(System.in).nextInt(); System.out.println(privateLocal * 2); } }";
  const folder = folderWith({
    "suite.yaml":
      "{ version: 1, name: ref, files: A.java, model: A.java, stages: [{ id: s, marks: 1, tests: [{ id: a, stdin: 2, stdout: 4 }] }] }",
    "A.java": source,
  });
  const { zip, notices } = await bundleWithReference(folder, options);
  const [{ files }] = packOf(await loadSuite(folderWith(unzipSync(zip)))).builds;
  expect(files.map(({ name, content }) => [name, content.includes("privateLocal")])).toEqual([["A.class", false]]);
  expect(notices[0]).toMatch(/decompiler/);
});

const ENGINE = {
  "engine.ts": `import { print } from "stagemark/engine";
import { tripled } from "./parts/math";
// A private remark.
export default { stages: ["s"], rules: {}, *play(input) {
  const privateValue: number = yield* input.integer();
  yield print(tripled(privateValue) + "\\n");
} };`,
  "parts/math.ts": "export const tripled = (privateNumber: number) => privateNumber * 3;",
};
const ENGINE_KEYS = { files: "a.sh", run: "sh a.sh", engine: "./engine.ts" };
const stagesWith = (stdin) => [
  {
    id: "s",
    marks: 1,
    tests: [
      { id: "a", stdin: "2" },
      { id: "h", stdin, hidden: true },
    ],
  },
];

test("an engine of several files goes as one that is minified", async () => {
  const { copy, text } = await edition({ ...ENGINE_KEYS, stages: stagesWith("31337") }, ENGINE);
  expect(text).not.toMatch(/private|31337|parts\/math/);
  expect((await stagemark(["play", copy], { input: "7\n" })).stdout).toBe("21\n");
  expect(readFileSync(join(copy, "suite.yaml"), "utf8")).toContain("engine: ./reference/engine.mjs");
});

test.each([
  [
    "the engine",
    {},
    { "parts/math.ts": `${ENGINE["parts/math.ts"]}\nexport const sample = "31337\\n90210 1234";` },
    /hidden test s\/h in reference/,
  ],
  ["the generator", { generator: "sh g.sh" }, { "g.sh": "echo '31337\n90210 1234'" }, /hidden test s\/h in g\.sh/],
])("a hidden input in %s is refused", async (_, keys, files, problem) => {
  await expect(
    edition({ ...ENGINE_KEYS, ...keys, stages: stagesWith("31337\n90210 1234") }, { ...ENGINE, ...files }),
  ).rejects.toThrow(problem);
});
