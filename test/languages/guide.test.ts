import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/languages/find.ts";
import { repoPath } from "../support/cli.ts";

test("the contributor's guide names every capability that a language has", () => {
  const guide = readFileSync(repoPath("docs/extending.md"), "utf8");
  expect(LANGUAGES.flatMap(Object.keys).filter((key) => !guide.includes(`\`${key}\``))).toEqual([]);
});
