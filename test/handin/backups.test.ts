import { readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { keepBackup, listBackups, readBackup } from "../../src/handin/backups.ts";
import { restoreBackup } from "../../src/handin/restore.ts";
import { RIGHT, SQUARES, SUITE } from "../class/tiny-class.ts";
import { folderWith, stagemark } from "../support/cli.ts";

const LAB = { name: "lab" };
const keep = (text) =>
  keepBackup(LAB, { label: "", files: [{ name: "src/a.c", content: Buffer.from(text, "latin1") }] });

beforeEach(() => void vi.stubEnv("XDG_STATE_HOME", folderWith()));

test("each distinct version is kept once, in order, for its owner alone", () => {
  for (const text of ["one", "two \xff", "one", "three"]) keep(text);
  const backups = listBackups(LAB);
  expect(backups.map((backup) => readBackup(backup)[0].content.toString("latin1"))).toEqual([
    "one",
    "two \xff",
    "three",
  ]);
  expect(statSync(dirname(backups[0].path)).mode & 0o077).toBe(0);
});

test("a backup that cannot be kept is no error", () => {
  vi.stubEnv("XDG_STATE_HOME", join(folderWith({ file: "" }), "file"));
  expect(keep("one")).toMatch(/No backup was kept/);
});

test("restoring never overwrites", () => {
  keep("old");
  const folder = folderWith({ "src/a.c": "new" });
  expect(() => restoreBackup(listBackups(LAB)[0], folder)).toThrow(/already exists/);
  expect(readFileSync(join(folder, "src/a.c"), "utf8")).toBe("new");
});

test.each([
  ['{"version":2}', /newer stagemark/],
  ["{", /damaged/],
  ['{"version":1,"files":[{"name":"../x","base64":""}]}', /damaged/],
])("the backup %s is refused", (text, message) => {
  keep("one");
  const [backup] = listBackups(LAB);
  writeFileSync(backup.path, text);
  expect(() => readBackup(backup)).toThrow(message);
});

test("test and submit keep backups, which backups lists and restores", async () => {
  const cwd = folderWith({ "suite.yaml": `${SUITE}backups: true\n`, "a.sh": SQUARES, "b.sh": RIGHT });
  await stagemark(["test", ".", "a.sh"], { cwd });
  await stagemark(["submit", ".", "b.sh", "--to", folderWith()], { cwd });
  expect((await stagemark(["backups", "."], { cwd })).stdout).toMatch(/^ +1 .* double.sh \(1 line\)\n +2 .*\n$/);
  await stagemark(["backups", ".", "--restore", "1"], { cwd });
  expect(readFileSync(join(cwd, "double.sh"), "utf8")).toBe(SQUARES);
  expect(await stagemark(["backups", ".", "--restore", "3"], { cwd })).toMatchObject({ exitCode: 2 });
});
