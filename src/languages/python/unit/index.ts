import { readFileSync } from "node:fs";
import { withProvided } from "../../../model/submission.ts";
import type { BuildSettings } from "../../../model/toolchain.ts";
import type { UnitBuild, UnitRunner } from "../../../model/unit.ts";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import { isPython } from "../modules.ts";
import { checkSyntax, type Interpreter } from "../toolchain.ts";

const FOLDER = ".stagemark";

/** pytest can run either kind, but unittest needs nothing installed. */
function frameworkOf(tests: readonly NamedFile[]): string {
  const text = tests.map(({ content }) => content.toString().replace(/#.*/g, "")).join("\n");
  const usesPytest = /^\s*(import|from) pytest\b|^(def test|class Test\w*(\(\))?:)/m.test(text);
  return /\bTestCase\b/.test(text) && !usesPytest ? "unittest" : "pytest";
}

export function unitRunner(python: Interpreter, suite: BuildSettings): UnitRunner {
  const runner = ["runner.py", "loading.py", "frameworks.py"].map((name) => ({
    name: `${FOLDER}/${name}`,
    content: readFileSync(assetPath(`languages/python/unit/${name}`)),
  }));
  return {
    frameworkOf,
    partsOf: async (file) => (await import("./parts.ts")).partsOf(file),
    // A fork and its parent are both counted.
    spareMemoryBytes: 96 * 2 ** 20,
    async build(own, tests, box): Promise<UnitBuild> {
      // A student's conftest.py could change what passes.
      const kept = own.filter(({ name }) => name !== "conftest.py" && !tests.some((test) => test.name === name));
      const sources = kept.filter(isPython);
      // A mistake in one of several files must cost only the cases that need it.
      const report = sources.length === 1 ? await checkSyntax(python, sources, box) : { ok: true, log: "" };
      const files = [...withProvided(kept, suite), ...tests, ...runner];
      return { ...report, files, argv: [...python.argv, `${FOLDER}/runner.py`], uncompiled: [] };
    },
  };
}
