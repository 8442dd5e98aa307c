import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { gradeSubmission } from "../../../src/grade/grade.ts";
import { gradeKeeping } from "../../../src/grade/kept/grade-keeping.ts";
import { generateSuite } from "../../../src/reference/generate.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { openMachine } from "../../../src/testing/machine.ts";
import { folderWith } from "../../support/cli.ts";
import { has, SANDBOX } from "../../support/tools.ts";

const NEW_TEST = {
  double: (n) => ({ stdin: `${n}`, stdout: `Doubled ${2 * n}` }),
  add: (n) => ({ calls: `add(${n}, 1) => ${n + 1}` }),
  top: (n) => ({ calls: `top([${n}, 3]) => ${Math.max(n, 3)}` }),
};
const stageOf = (id, file, more) => {
  const tests = [2, 5].map((n) => ({ id: `t${n}`, ...NEW_TEST[id](n) }));
  return { id, files: [file], marks: 4, tests, ...more };
};
const LAB = {
  version: 1,
  name: "lab",
  marking: { slips: {} },
  stages: [
    stageOf("double", "double.sh", { run: "sh double.sh" }),
    stageOf("add", "add.c", { functions: { prototypes: "int add(int a, int b);" } }),
    stageOf("top", "top.py"),
    { id: "half", files: ["half.py"], model: "model.py", marks: 2, unit: "test_half.py", cases: { test_odd: {} } },
  ],
};
const UNIT_TESTS = `import unittest
from half import half
class T(unittest.TestCase):
    def test_even(self):
        self.assertEqual(half(4), 2)
    def test_odd(self):
        self.assertEqual(half(5), 2)
`;
const workOf = (files) => ({
  label: "work",
  files: Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text) })),
});
const SLIPPED = { "double.sh": 'read n; m=$((n * 2)); echo "Duobled $m"\n' };
const WHOLE = workOf({
  ...SLIPPED,
  "add.c": "int add(int a, int b) { return a == 5 ? 0 : a + b; }\n",
  "top.py": "def top(xs):\n    return xs[0]\n",
  "half.py": "def half(n):\n    return n / 2\n",
});
const TWO_SLIPS = workOf({
  "double.sh": 'read n; m=$((n * 2))\nif [ $n -lt 4 ]; then echo "Duobled $m"\nelse echo "Doubeld $m"; fi\n',
});

const testOf = (stage, n) => stage.tests?.[n % stage.tests.length] ?? stage.cases.test_odd;
const PRICES = {
  weight: (stage, n) => Object.assign(testOf(stage, n), { weight: n }),
  hint: (stage, n) => Object.assign(testOf(stage, n), { hint: n % 3 === 0 ? undefined : `Hint ${n}.` }),
  title: (stage, n) => Object.assign(stage, { title: `Title ${n}`, marks: n }),
  cost: (_, n, lab) => Object.assign(lab.marking.slips, { cost: n / 10 }),
};
const EDITS = {
  ...PRICES,
  add: (stage, n) => stage.tests?.splice(n % 3, 0, { id: `n${n}-${stage.tests.length}`, ...NEW_TEST[stage.id](n) }),
  remove: (stage) => stage.tests?.length > 1 && stage.tests.shift(),
  change: (stage, n) => stage.tests && Object.assign(testOf(stage, n), NEW_TEST[stage.id](n)),
  expectOther: (_, n, lab) => Object.assign(testOf(lab.stages[0], n), { stdout: "Duobled 4" }),
  hide: (stage, n) => Object.assign(testOf(stage, n), { hidden: n % 4 > 0 }),
  limit: (stage, n) => Object.assign(testOf(stage, n), { limits: { cpu: `${n + 1}s` } }),
  allOrNothing: (stage) => Object.assign(stage, { all_or_nothing: !stage.all_or_nothing }),
  most: (_, n, lab) => Object.assign(lab.marking.slips, { most: 1 + (n % 2) }),
};

describe.skipIf(!has("gcc", "python3"))("grading with what was kept", () => {
  const folder = folderWith({ "test_half.py": UNIT_TESTS, "model.py": "def half(n):\n    return n // 2\n" });
  const save = (lab) => writeFileSync(join(folder, "suite.yaml"), JSON.stringify(lab, null, 1));
  beforeAll(async () => {
    save(LAB);
    await generateSuite(folder, { sandbox: SANDBOX });
  });

  /** Grades with one shelf, and says which jobs were really run. */
  function marker(work) {
    const kept = new Map();
    const shelf = { read: (name) => kept.get(name), write: (name, bytes) => kept.set(name, bytes) };
    return async (lab, settings) => {
      save(lab);
      const suite = await loadSuite(folder);
      const machine = await openMachine(suite, { sandbox: SANDBOX });
      const ran = [];
      const watched = (own) => ({
        ...own,
        proved: true,
        open(lanes) {
          const box = own.open(lanes);
          return { ...box, run: (jobs) => ran.push(...jobs) && box.run(jobs) };
        },
      });
      const exercises = new Map([...machine.exercises].map(([id, own]) => [id, watched(own)]));
      const options = { fixes: true, jobs: 1, ...settings };
      const before = new Map(kept);
      const result = await gradeKeeping(suite, work, { ...machine, exercises }, shelf, options);
      const searched = [...kept].some(([name, bytes]) => name.endsWith(".searched") && before.get(name) !== bytes);
      return {
        ran,
        result,
        searched,
        fresh: () => gradeSubmission(suite, work, machine, { ...options, hidden: true }),
      };
    };
  }

  const edit = fc.record({
    name: fc.constantFrom(...Object.keys(EDITS)),
    stage: fc.nat(3),
    n: fc.integer({ min: 1, max: 9 }),
  });

  test.each([
    { what: "every kind of test", work: WHOLE, slips: false, numRuns: 4, stages: 4 },
    { what: "slips", work: TWO_SLIPS, slips: true, numRuns: 5, stages: 1 },
  ])("gives a fresh run's result after any edits, with $what", async ({ work, slips, numRuns, stages }) => {
    // Each case goes on from the suite and the shelf that the last one left.
    const [mark, lab] = [marker(work), structuredClone(LAB)];
    await mark(lab, { slips });
    const settings = fc.constantFrom({}, {}, {}, { runAll: true }, { releaseHidden: true });
    const holds = async (edits, chosen) => {
      for (const { name, stage, n } of edits) EDITS[name](lab.stages[stage % stages], n, lab);
      const { result, fresh } = await mark(lab, { slips, ...chosen });
      expect(result.incomplete).toBe(false);
      expect(JSON.stringify(result, null, 1)).toBe(JSON.stringify(await fresh(), null, 1));
    };
    const edits = fc.array(edit, { minLength: 2, maxLength: stages + 2 });
    await fc.assert(fc.asyncProperty(edits, settings, holds), { seed: 19, numRuns, endOnFailure: true });
  });

  test("runs nothing for new prices, and only the new test of each exercise, with no build", async () => {
    const [mark, lab] = [marker(WHOLE), structuredClone(LAB)];
    await mark(lab, { slips: false });
    for (const change of Object.values(PRICES)) for (const stage of lab.stages) change(stage, 2, lab);
    expect((await mark(lab, { slips: false })).ran).toEqual([]);
    lab.stages[3].cases.test_odd.hidden = false;
    EDITS.add(lab.stages[0], 1);
    lab.stages[1].tests.push({ id: "new", calls: "add(0, 0) => 0" });
    const { ran } = await mark(lab, { slips: false });
    expect(ran.map(({ argv }) => argv.join(" "))).toEqual(["sh double.sh", "./program"]);
  });

  describe("a search for slips, after a test is added", () => {
    const SIGNS = workOf({
      "sign.sh": 'read n\nif [ $n -lt 0 ]; then echo "It is negtive"\nelse echo "Half $((n / 2))"; fi\n',
    });
    const WRONG_ANSWER = workOf({
      "sign.sh": `read n
if [ $n -lt 0 ]; then echo "It is not negative"
elif [ $n = 0 ]; then echo "It is not negative"
else echo "Half $((n / 2))"; fi
`,
    });
    const halves = (numbers) => numbers.map((n) => ({ id: `h${n}`, stdin: `${n}`, stdout: `Half ${n / 2}` }));
    const negative = (n, stdout = "It is negative") => ({ id: `minus${n}`, stdin: `-${n}`, stdout });
    const signs = () => {
      const own = { files: ["sign.sh"], run: "sh sign.sh", marks: 5 };
      const stages = [
        { id: "halves", ...own, tests: halves([2, 4, 6, 8, 10, 12, 14, 16]) },
        { id: "signs", ...own, tests: [negative(1), negative(2)] },
      ];
      return { version: 1, name: "lab", marking: { slips: {} }, stages: [...stages, LAB.stages[2]] };
    };

    test.each([
      { what: "is only proved again for a test that is passed", to: 0, tests: halves([18]), stands: true, fair: 9.7 },
      { what: "is made again if the correction fails it", to: 0, tests: [negative(9, "It is negtive")], fair: 5 },
      { what: "is made again if the work fails it", to: 0, tests: [negative(9)], fair: 9.7 },
      { what: "is made again if its stage has failures", to: 1, tests: halves([18]), fair: 9.7 },
      { what: "is made again after many", to: 0, tests: halves([18, 20]), fair: 9.7 },
      {
        what: "is made again if it shows the wrong words to be another answer",
        work: WRONG_ANSWER,
        to: 0,
        tests: [{ id: "zero", stdin: "0", stdout: "It is not negative" }],
        fair: 5,
      },
    ])("$what", async ({ work = SIGNS, to, tests, stands = false, fair }) => {
      const [mark, lab] = [marker(work), signs()];
      expect((await mark(lab)).result).toMatchObject({ score: 5, fair: 9.7 });
      lab.stages[to].tests.unshift(...tests);
      const { result, fresh, searched } = await mark(lab);
      expect([searched, result.fair]).toEqual([!stands, fair]);
      expect(result).toEqual(await fresh());
    });
  });

  test("gives nothing for a stage that was not begun, though one of its tests has no weight", async () => {
    const keys = { version: 1, name: "bye", files: "b.c", model: "m/b.c", staged: true };
    const tests = (...numbers) => numbers.map((n) => ({ id: `t${n}`, stdin: `${n}`, weight: n % 5 }));
    const stages = [tests(1, 2), tests(3, 4, 5)].map((some, at) => ({ id: `s${at + 1}`, marks: 1, tests: some }));
    const model = `#include <stdio.h>
int main(void) {
    for (int n; scanf("%d", &n) == 1;) printf("Doubled: %d\\n", 2 * n);
    if (STAGE >= 2) puts("Bye");
}`;
    const own = folderWith({ "suite.yaml": JSON.stringify({ ...keys, stages }), "m/b.c": model });
    await generateSuite(own, { sandbox: SANDBOX });
    const suite = await loadSuite(own);
    const [machine, shelf] = [await openMachine(suite, { sandbox: SANDBOX }), { read() {}, write() {} }];
    const work = workOf({ "b.c": model.replace(/if \(STAGE.*/, "") });
    expect(await gradeKeeping(suite, work, machine, shelf, { jobs: 1 })).toMatchObject({ score: 1, fair: 1 });
  });

  test("prices slips anew without a search, unless the search went by the prices", async () => {
    const [mark, lab] = [marker(TWO_SLIPS), structuredClone(LAB)];
    expect((await mark(lab)).result).toMatchObject({ score: 0, fair: 3.76 });
    lab.stages[0].marks = 10;
    expect(await mark(lab)).toMatchObject({ ran: [], result: { score: 0, fair: 9.4 } });
    lab.stages[0].all_or_nothing = true;
    lab.marking.slips.most = 1;
    for (const weights of [
      [0, 1],
      [1, 0],
    ]) {
      for (const [i, weight] of weights.entries()) lab.stages[0].tests[i].weight = weight;
      const { result, fresh } = await mark(lab);
      expect(result.fair).toBe(9.7);
      expect(result).toEqual(await fresh());
    }
  });
});
