import { expect, test } from "vitest";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { folderWith } from "../support/cli.ts";
import { oneStage } from "../support/grading.ts";

test.each([
  { build: "gcc a.c -o a", version: /^\S*gcc[^;]*$/ },
  { build: "cp a.c b.c && gcc b.c -o a", version: /^cp .*; \S*gcc/ },
  { build: "./build.sh", version: /^(cc|\S*gcc\S*) / },
])("the compiler is recorded when the build is $build", async ({ build, version }) => {
  const stages = oneStage([{ id: "a", stdout: "a" }]);
  const keys = { version: 1, name: "a", files: ["a.c", "build.sh"], build, run: "./a", stages };
  const suite = await loadSuite(folderWith({ "suite.yaml": JSON.stringify(keys) }));
  expect((await openMachine(suite, { sandbox: "off" })).compiler).toMatch(version);
});
