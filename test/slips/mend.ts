import { languageOfFile } from "../../src/languages/find.ts";
import { findBuildSlips } from "../../src/slips/build/find-build-slips.ts";
import { Draft } from "../../src/slips/draft.ts";
import { openTester, passed } from "../../src/slips/tester.ts";
import { testsOf } from "../../src/suite/select.ts";
import { withBox } from "../../src/testing/machine.ts";

/** Tests `source` as the suite's first file, and searches it for `build` slips. */
export async function mend(suite, machine, source, encoding: BufferEncoding = "utf8") {
  const { name } = suite.files[0];
  const fixer = await languageOfFile(name).loadBuildFixer();
  const draft = Draft.of([{ name, text: Buffer.from(source, encoding).toString("latin1") }]);
  return withBox(machine, 1, async (box) => {
    const tester = openTester(suite, machine, box);
    const program = await tester.build(draft.files);
    const tests = testsOf(suite);
    const runs = program.build.ok ? await tester.run(program, tests) : [];
    let builds = 0;
    const build = tester.build.bind(tester);
    tester.build = (files) => {
      builds++;
      return build(files);
    };
    const mended = await findBuildSlips({ tester, fixer, draft, tests, build: program.build, runs });
    const { corrections, files } = mended.draft;
    return {
      ...mended,
      before: { ...program.build, runs },
      builds,
      text: Buffer.from(files[0].text, "latin1").toString(encoding),
      summaries: [...new Set(corrections.map(({ summary }) => Buffer.from(summary, "latin1").toString()))],
      passesAll: mended.runs.length > 0 && mended.runs.every(passed),
    };
  });
}
