import { expect, test } from "vitest";
import { Outcomes } from "../../../src/grade/kept/outcomes.ts";
import { sealed, unsealed } from "../../../src/grade/kept/shelf.ts";
import { withoutRunning } from "../../../src/model/job.ts";

const LIMITS = { cpuMs: 1000, wallMs: 1000, memoryBytes: 2 ** 20, outputBytes: 2 ** 20 };
const EXITED = withoutRunning({ kind: "exited", code: 0 });
const HUNG = withoutRunning({ kind: "time-limit", asleep: false, proved: true });
const file = (text) => [{ name: "a", content: Buffer.from(text) }];
const jobOf = (text, more) => ({ argv: ["a"], stdin: Buffer.from(text), limits: LIMITS, ...more });
const echo = ({ stdin }) => (`${stdin}` === "hang" ? HUNG : { ...EXITED, output: stdin });

/** Gives `batches` to a box that knows the `earlier` grading, and says which jobs reached the real one. */
async function grading(batches, earlier, outcomeOf = echo) {
  const outcomes = new Outcomes(
    "",
    () => earlier?.kept,
    (job) => job,
  );
  const [ran, printed] = [[], []];
  const run = async (jobs) => {
    const made = jobs.map(outcomeOf);
    const until = made.indexOf(HUNG) + 1 || jobs.length;
    ran.push(...jobs.slice(0, until).map(({ stdin }) => `${stdin}`));
    return made.slice(0, until);
  };
  const box = outcomes.box(() => ({ run }));
  for (const jobs of batches) printed.push((await box.run(jobs)).map(({ output }) => `${output}`));
  return { outcomes, ran, printed, kept: outcomes.toKeep() ?? earlier?.kept };
}

test.each([
  { argv: ["b"] },
  { env: { A: "1" } },
  { shared: file("x") },
  { files: file("x") },
  { collect: ["a"] },
  { limits: { ...LIMITS, cpuMs: 25 } },
  { stopAfterLines: 2 },
  { fullTime: true },
])("a job is run again with %j", async (change) => {
  const first = await grading([[jobOf("1"), jobOf("2")]]);
  expect(await grading([[jobOf("1"), jobOf("2", change)]], first)).toMatchObject({ ran: ["2"], printed: [["1", "2"]] });
});

test.each([
  withoutRunning({ kind: "harness-error", reason: "too busy" }),
  withoutRunning({ kind: "crashed", signal: "SIGKILL" }),
  { ...withoutRunning({ kind: "exited", code: 1 }), stderr: Buffer.from("ld: a.out: No space left on device\n") },
])("what the machine may have caused is not kept: $ending", async (fault) => {
  const { outcomes, kept } = await grading([[{ argv: ["gcc"], limits: LIMITS }]], undefined, () => fault);
  expect([outcomes.isTainted, kept]).toEqual([true, undefined]);
});

test("a batch stops at a time limit, whether it is new or kept", async () => {
  const [one, hang, two] = ["1", "hang", "2"].map((text) => jobOf(text));
  const second = await grading([[one, hang, two], [two]], await grading([[one, two]]));
  expect(second).toMatchObject({ ran: ["hang"], printed: [["1", ""], ["2"]] });
  expect(await grading([[hang, jobOf("3")]], second)).toMatchObject({ ran: [], printed: [[""]] });
});

test("a kept outcome speaks with the new job's secret", async () => {
  const withSecret = (secret) => [[jobOf(`${secret} 1 ${secret}`, { secret: Buffer.from(secret) })]];
  const again = await grading(withSecret("new"), await grading(withSecret("old")));
  expect(again).toMatchObject({ ran: [], printed: [["new 1 new"]] });
});

test("each grading adds to what is kept, and a job that is run twice keeps both outcomes in order", async () => {
  let count = 0;
  const counting = () => ({ ...EXITED, output: Buffer.from(`${++count}`) });
  const jobsOf = (texts) => [[...texts].map((text) => jobOf(text))];
  let last = await grading(jobsOf("a"), undefined, counting);
  for (const texts of ["ab", "aba"]) last = await grading(jobsOf(texts), last, counting);
  const again = await grading(jobsOf("aab"), last, counting);
  expect(again).toMatchObject({ ran: [], printed: [["1", "3", "2"]] });
  expect(again.outcomes.toKeep()).toBe(undefined);
});

test("what is no longer asked for is dropped, and so is what would not fit", async () => {
  const second = await grading([[jobOf("2")]], await grading([[jobOf("1"), jobOf("2")]]));
  expect((await grading([[jobOf("1"), jobOf("2")]], second)).ran).toEqual(["1"]);
  const flood = await grading([[jobOf("1")]], undefined, () => ({ ...EXITED, output: Buffer.alloc(2 ** 25) }));
  expect(flood.kept).toBe(undefined);
});

test("nothing comes of bytes that are cut, changed or sealed for something else", () => {
  const bytes = sealed("a", "value");
  expect(unsealed("a", bytes)).toBe("value");
  const changed = [...bytes.keys()].map((at) => Buffer.from(bytes.map((byte, i) => (i === at ? byte ^ 1 : byte))));
  for (const damaged of [...changed, bytes.subarray(0, -1), Buffer.alloc(0)])
    expect(unsealed("a", damaged)).toBe(undefined);
  expect(unsealed("b", bytes)).toBe(undefined);
});
