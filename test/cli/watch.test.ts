import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { watch, watchTests } from "../../src/cli/watch.ts";
import { UsageError } from "../../src/support/errors.ts";
import { folderWith } from "../support/cli.ts";

const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 10 });

/** Starts watching a file, until the test ends. */
function watching(start) {
  const path = join(folderWith({ "a.c": "1" }), "a.c");
  const stop = new AbortController();
  const said = [];
  vi.spyOn(process.stderr, "write").mockImplementation((text) => said.push(text) > 0);
  const done = start(() => [path], stop.signal);
  onTestFinished(() => stop.abort() ?? done);
  return { path, said };
}

afterEach(() => vi.restoreAllMocks());

test("each save runs once, whether in place, by renaming, or after the file was gone", async () => {
  const run = vi.fn(async () => {});
  const { path } = watching((paths, stop) => watch(paths, run, stop));
  const saves = [
    () => ["2", "22", "222"].map((text) => writeFileSync(path, text)),
    () => writeFileSync(`${path}~`, "3") ?? renameSync(`${path}~`, path),
    () => writeFileSync(`${path}~`, "4") ?? renameSync(`${path}~`, path),
    () => rmSync(path),
    () => writeFileSync(path, "5"),
  ];
  for (const [index, save] of saves.entries()) {
    save();
    await until(() => expect(run).toHaveBeenCalledTimes(index + 2));
  }
});

test("a save during a run aborts it, and the next waits for it to end", async () => {
  const events = [];
  const run = async (signal) => {
    events.push("start");
    if (events.length === 1) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    events.push("end");
  };
  const { path } = watching((paths, stop) => watch(paths, run, stop));
  writeFileSync(path, "22");
  await until(() => expect(events).toEqual(["start", "end", "start", "end"]));
});

test("an error is reported, and watching goes on", async () => {
  const run = vi.fn().mockRejectedValue(new UsageError("a.c is missing"));
  const { path, said } = watching((paths, stop) => watch(paths, run, stop));
  writeFileSync(path, "22");
  await until(() => expect(run).toHaveBeenCalledTimes(2));
  expect(said[0]).toBe("stagemark: a.c is missing\n");
});

test("the tests that failed last time are run and reported before the rest", async () => {
  const tests = [
    { id: "good", verdict: "passed" },
    { id: "bad", verdict: "wrong-output", failure: { summary: "Wrong.", cause: "c" } },
  ];
  const grade = vi.fn(async (_signal, only) => ({
    build: { ok: true },
    stages: [{ id: "01", passed: only ? 0 : 1, tests: only ? tests.slice(1) : tests }],
  }));
  const show = vi.fn();
  const context = { colour: false, columns: 80, command: "" };
  const { path, said } = watching((paths, stop) => watchTests(paths, { grade, show, context }, stop));
  await until(() => expect(show).toHaveBeenCalledTimes(1));
  writeFileSync(path, "22");
  await until(() => expect(show).toHaveBeenCalledTimes(2));
  expect(grade.mock.calls.map(([, only]) => only)).toEqual([undefined, ["01/bad"], undefined]);
  expect(said.join("")).toContain("Passing now: 0.\n✗ 01/bad: Wrong.");
});

test("a save that does not build is scored out of the whole selection, not what failed last time", async () => {
  const failing = { id: "01", tests: [{ id: "bad", verdict: "wrong-output", failure: { cause: "c" } }] };
  const show = vi.fn();
  const grade = async (_signal, only) => ({
    build: { ok: show.mock.calls.length === 0 },
    stages: [failing],
    max: only ? 1 : 10,
  });
  const { path } = watching((paths, stop) => watchTests(paths, { grade, show, context: {} }, stop));
  await until(() => expect(show).toHaveBeenCalledTimes(1));
  writeFileSync(path, "22");
  await until(() => expect(show).toHaveBeenCalledTimes(2));
  expect(show).toHaveBeenLastCalledWith(expect.objectContaining({ build: { ok: false }, max: 10 }));
});

test("a helper file that appears later starts a run, and so does each save of it", async () => {
  const run = vi.fn(async () => {});
  const helper = join(folderWith({}), "helper.c");
  watching((paths, stop) => watch(() => [...paths(), helper].filter(existsSync), run, stop));
  for (const [index, text] of ["1", "22"].entries()) {
    writeFileSync(helper, text);
    await until(() => expect(run).toHaveBeenCalledTimes(index + 2));
  }
});
