import { expect, test } from "vitest";
import { Dispatcher } from "../../src/queue/dispatcher.ts";
import { nextPauseMs } from "../../src/queue/pace.ts";

/** A capital is a submission to grade, and any other character a page. Each one's reply is itself. */
async function dispatched(names) {
  const jobs = [];
  const dispatcher = new Dispatcher(async (errands) => {
    const replies = errands.map(({ name }) => name);
    jobs.push(replies.join(""));
    if (replies.includes("!")) throw new Error("it failed on every try");
    return replies;
  });
  const ask = (name) => dispatcher.ask({ kind: /[A-Z]/.test(name) ? "grade" : "page", name }).catch(() => "?");
  return { replies: (await Promise.all([...names].map(ask))).join(""), jobs };
}

test.each([
  { asked: "aAbBc", jobs: ["A", "B", "abc"] },
  { asked: "abcdefghijklmnopqr", jobs: ["abcdefghijklmnop", "qr"] },
  { asked: "a!b", jobs: ["a!b", "a", "!", "b"], replies: "a?b" },
])("$asked goes as the jobs $jobs", async ({ asked, jobs, replies = asked }) => {
  expect(await dispatched(asked)).toEqual({ jobs, replies });
});

test.each([
  { when: "few of many are answered", lastMs: 100, answered: 2, owed: 256, pauseMs: 200 },
  { when: "that has long been so", lastMs: 2000, answered: 2, owed: 256, pauseMs: 2000 },
  { when: "workers are many", lastMs: 100, answered: 64, owed: 256, pauseMs: 50 },
  { when: "the run is nearly over", lastMs: 2000, answered: 4, owed: 2, pauseMs: 125 },
  { when: "nothing is owed", lastMs: 2000, answered: 0, owed: 0, pauseMs: 0 },
])("answers gather for $pauseMs ms when $when", ({ lastMs, answered, owed, pauseMs }) => {
  expect(nextPauseMs(lastMs, answered, owed)).toBe(pauseMs);
});
