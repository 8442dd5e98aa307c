import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { Dispatcher } from "../../src/queue/dispatcher.ts";

/** With `grading` submissions under way, which are answered by `finish`. An errand's reply is its name. */
function dispatching(grading) {
  const [jobs, finishes] = [[], []];
  const dispatcher = new Dispatcher(async (errands) => {
    if (errands[0].kind === "grade") return new Promise((resolve) => finishes.push(() => resolve(["result"])));
    const names = errands.map(({ name }) => name);
    jobs.push(names.join(""));
    if (names.includes("!")) throw new Error("it failed on every try");
    return names;
  });
  for (let i = 0; i < grading; i++) void dispatcher.ask({ kind: "grade" });
  const ask = (names) => Promise.allSettled([...names].map((name) => dispatcher.ask({ kind: "page", name })));
  return { jobs, ask, finish: (count) => finishes.splice(0, count).map((finish) => finish()) };
}

test.each([
  { grading: 0, jobs: ["a", "b", "c", "d"] },
  { grading: 16, jobs: ["ab", "cd"] },
  { grading: 1000, jobs: ["abcdefghijklmnop", "qrstuvwxyz012345"] },
])("with $grading being graded, pages go as $jobs", async ({ grading, jobs }) => {
  const sent = dispatching(grading);
  const replies = await sent.ask(jobs.join(""));
  expect([sent.jobs, replies.map(({ value }) => value).join("")]).toEqual([jobs, jobs.join("")]);
});

test("a batch that is not full goes as the grading runs out", async () => {
  const { jobs, ask, finish } = dispatching(24);
  void ask("ab");
  await setImmediate();
  expect(jobs).toEqual([]);
  finish(8);
  await setImmediate();
  expect(jobs).toEqual(["ab"]);
});

test("an errand that fails its batch fails alone", async () => {
  const replies = await dispatching(24).ask("a!b");
  expect(replies.map(({ value, reason }) => value ?? reason.message)).toEqual(["a", "it failed on every try", "b"]);
});
