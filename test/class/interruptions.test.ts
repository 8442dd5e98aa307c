import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { lockFolder } from "../../src/class/folder/lock.ts";
import { CLI, folderWith, stagemark } from "../support/cli.ts";
import { hasSandbox, SANDBOX_FLAGS } from "../support/tools.ts";
import { RIGHT, SQUARES, tinyClass } from "./tiny-class.ts";

const MARK = ["mark", ".", "class", "--out", "out", "--jobs", "1", ...SANDBOX_FLAGS];

test("a second run is refused while the first lives, and finishes its work once it is killed", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES, cy: `${RIGHT}[ $n != 2 ] || sleep 1`, di: SQUARES });
  const first = stagemark(MARK, { cwd: course.folder });
  try {
    await vi.waitUntil(() => existsSync(course.path("out/students/bo/result.json")), { timeout: 60_000, interval: 2 });
    first.kill("SIGSTOP");
    await expect(course.mark()).rejects.toThrow(`another run (process ${first.pid}) is using this folder`);
  } finally {
    first.kill("SIGKILL");
  }
  expect((await first).signal).toBe("SIGKILL");
  writeFileSync(course.path("out/students/bo/feedback.html.1.partial"), "half");

  const { exitCode, stderr } = await stagemark(MARK, { cwd: course.folder });
  expect([exitCode, stderr]).toEqual([0, expect.stringContaining("Tested 2 of 4")]);
  await course.mark({ out: course.path("undisturbed") });
  expect(course.read("out/marks.csv")).toBe(course.read("undisturbed/marks.csv"));
  expect(readdirSync(course.path("out/students/bo"))).toEqual(["feedback.html", "result.json"]);
});

test.skipIf(!hasSandbox)("a full disk is a clear error that damages nothing", async () => {
  const course = tinyClass({ ann: RIGHT, bo: SQUARES }, { overrides: "student,final,reason\nbo,3,appeal\n" });
  await course.mark({ sandbox: "off" });
  mkdirSync(course.path("small"));
  // A copy of the output goes on a small file system of its own, which is then filled.
  const script = `cp -r out/. small; head -c 2M /dev/zero 2>/dev/null >small/filler
    "$0" "$1" mark . class --out small --no-sandbox --overrides overrides; echo "status $?"; rm small/filler; diff -r -x feedback.zip -x unfinished -x pages.shown -x '*.sha256' out small`;
  const mounts = ["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", course.path("small")];
  const { stdout, stderr } = await execa("bwrap", [...mounts, "sh", "-c", script, process.execPath, CLI], {
    cwd: course.folder,
  });
  expect(stdout).toBe("status 3");
  expect(stderr).toMatch(/^stagemark: small\/.*: the disk is full\n {2}Free some space/m);
});

test("of runs that start together, one has the lock", async () => {
  const folder = folderWith();
  const locks = await Promise.allSettled([1, 2, 3].map(() => lockFolder(folder, "out")));
  const held = locks.filter(({ status }) => status === "fulfilled");
  expect(held).toHaveLength(1);
  held[0].value();
  expect(readdirSync(folder)).toEqual([]);
});

test("a newer stagemark's folder is refused", async () => {
  const course = tinyClass({ ann: RIGHT }, { "out/run.json": '{"version": 3}' });
  await expect(course.mark()).rejects.toThrow("written by a newer stagemark");
});
