import { languageOf } from "../../src/languages/find.ts";
import { Draft } from "../../src/slips/draft.ts";
import { findSlips } from "../../src/slips/find-slips.ts";
import { openTester, slipLanguageOf } from "../../src/slips/tester.ts";
import { testsOf } from "../../src/suite/select.ts";
import { withBox } from "../../src/testing/machine.ts";

const KINDS = ["build", "wording", "layout", "convention"];

/** Tests `source` as the suite's first file, and searches it for slips. `around` wraps the search alone. */
export async function search(suite, machine, source, { around = (run) => run(), ...options } = {}) {
  const draft = Draft.of([{ name: suite.files[0].name, text: Buffer.from(source).toString("latin1") }]);
  const { log, runs } = await withBox(machine, 1, async (box) => {
    const tester = openTester(suite, machine, box);
    const program = await tester.build(draft.files);
    return { log: program.build.log, runs: program.build.ok ? await tester.run(program, testsOf(suite)) : undefined };
  });
  if (!runs) return undefined;
  const diagnostics = languageOf(suite)?.diagnostics?.(log) ?? [];
  const findings = await around(() =>
    withBox(machine, 1, async (box) => {
      const [tester, language] = [openTester(suite, machine, box), await slipLanguageOf(suite, machine)];
      return findSlips({ tester, language, draft, runs, diagnostics, kinds: KINDS, most: 3, ...options });
    }),
  );
  return { ...findings, before: runs };
}
