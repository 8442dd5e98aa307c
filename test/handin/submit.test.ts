import { createHash } from "node:crypto";
import {
  chmodSync,
  chownSync,
  cpSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { submit } from "../../src/handin/submit.ts";
import { RIGHT, SCHEME, SUITE as SUITE_YAML, tinyClass } from "../class/tiny-class.ts";
import { readCohort, SUITE } from "../intake/downloads.ts";
import { folderWith, repoPath, stagemark } from "../support/cli.ts";

const ME = userInfo().username;
const handIn = (drop, text, suite = SUITE) => submit(suite, [{ name: "main.c", content: Buffer.from(text) }], drop);

function rewrite(path, change) {
  const text = change(readFileSync(path, "utf8"));
  rmSync(path);
  writeFileSync(path, text);
}
const editReceipt = ({ path }, fields) =>
  rewrite(join(path, "stagemark-receipt.json"), (text) => JSON.stringify({ ...JSON.parse(text), ...fields }));

test("submit stores the bytes, prints a receipt, warns of lateness, and mark counts the last hand-in", async () => {
  const broken = "\ufeffnot ( a program\r\n";
  const due = new Date(Date.now() - 3_600_000).toISOString().slice(0, 19);
  const scheme = SCHEME.replace("2026-03-30 18:00", due).replace("Australia/Sydney", "UTC");
  const course = tinyClass({}, { "suite.yaml": `${SUITE_YAML}${scheme}`, "old.sh": broken, "double.sh": RIGHT });
  const run = (path) =>
    stagemark(["submit", ".", path, "--to", "class"], { cwd: course.folder, env: { USER: "bob", LOGNAME: "bob" } });
  const mistyped = await run("old.sh");
  expect([mistyped.exitCode, mistyped.stdout]).toEqual([2, ""]);
  expect(mistyped.stderr).toContain("class does not exist, so nothing was handed in");
  mkdirSync(course.path("class"));
  const first = await run("old.sh");
  expect(first.stdout).toContain(`${createHash("sha256").update(broken).digest("hex")}  double.sh`);
  expect(first.stderr).toMatch(/This is 1 day late/);
  const second = await run(".");
  expect(second.exitCode).toBe(0);
  expect(second.stdout).toMatch(new RegExp(`Handed in double as ${ME} at .*Earlier hand-ins:\n.* ${ME}.1\n$`, "s"));
  expect(course.read("class", `${ME}.1`, "double.sh")).toBe(broken);
  await course.mark();
  expect(course.marks()).toMatchObject([{ student: ME, auto: "10", days_late: "1" }]);
});

test("hand-ins made at once, or after a gap or a squatted name, never share a folder", async () => {
  const drop = folderWith({ [`${ME}.2`]: "squatted" });
  symlinkSync(folderWith(), join(drop, `${ME}.4`));
  const made = await Promise.all(["a", "b", "c"].map((text) => handIn(drop, text)));
  expect(made.map(({ path }) => readFileSync(join(path, "main.c"), "utf8"))).toEqual(["a", "b", "c"]);
  expect(readdirSync(join(drop, `${ME}.4`))).toEqual([]);
  await handIn(drop, "other", { name: "other" });
  const last = await handIn(drop, "last");
  expect(last.earlier).toHaveLength(3);
  const { students, notices } = await readCohort(drop);
  expect(students).toMatchObject([
    { id: ME, source: "last", flags: [], time: { epochMs: Date.parse(last.receipt.time) } },
  ]);
  expect(students[0].attempts).toHaveLength(4);
  expect(notices).toHaveLength(3);
});

test("a backdated hand-in is in doubt, up to the file system's time", async () => {
  const drop = folderWith();
  const made = await handIn(drop, "late");
  editReceipt(made, { time: "2020-01-01T00:00:00Z" });
  const [student] = (await readCohort(drop)).students;
  expect(student.attempts[0].doubt.latestMs).toBeGreaterThanOrEqual(Date.parse(made.receipt.time) - 1);
});

test("work that is edited or removed afterwards is not marked", async () => {
  const drop = folderWith();
  const file = join((await handIn(drop, "draft")).path, "main.c");
  const flagged = (reason) => [{ source: undefined, flags: expect.arrayContaining([expect.stringMatching(reason)]) }];
  rewrite(file, () => "finished");
  expect((await readCohort(drop)).students).toMatchObject(flagged(/edited after/));
  rmSync(file);
  expect((await readCohort(drop)).students).toMatchObject(flagged(/on the receipt, but was not found/));
});

test.each([
  [{ version: 2 }, /newer stagemark/],
  [{ time: "soon" }, /receipt is damaged/],
])("a receipt with %j is flagged, and the hand-in before it is read", async (fields, reason) => {
  const drop = folderWith();
  await handIn(drop, "first");
  editReceipt(await handIn(drop, "second"), fields);
  expect((await readCohort(drop)).students).toMatchObject([
    { source: "first", flags: [expect.stringMatching(reason)] },
  ]);
});

test("a copy of the folder goes by its receipts, and says so", async () => {
  const [drop, copy] = [folderWith(), folderWith()];
  const made = await handIn(drop, "work");
  editReceipt(made, { time: "2020-01-01T00:00:00Z", student: "ann" });
  cpSync(made.path, join(copy, "ann.1"), { recursive: true });
  expect((await readCohort(copy)).students).toMatchObject([
    { id: "ann", source: "work", time: { epochMs: Date.UTC(2020, 0) }, flags: [expect.stringMatching(/^unverified/)] },
  ]);
});

test("a folder that classmates could rename things in is warned of", async () => {
  const drop = folderWith();
  chmodSync(drop, 0o777);
  expect((await handIn(drop, "")).warnings).toEqual([expect.stringContaining("not sticky")]);
});

// Only root can become other users.
if (process.getuid() === 0) {
  describe("on a shared host", () => {
    const [ANN, BOB, TUTOR, TUTORS] = [61001, 61002, 61003, 61100];

    test("students cannot read, replace or pose as each other, and a tutor who is not root can mark", async () => {
      const host = folderWith({ "suite.yaml": SUITE_YAML, "ann.sh": RIGHT, "bob.sh": "echo 4\n" });
      for (const name of ["dist", "package.json"]) cpSync(repoPath(name), join(host, "app", name), { recursive: true });
      cpSync(process.execPath, join(host, "node"));
      await execa("chmod", ["-R", "a+rX", host]);
      const drop = join(host, "drop");
      for (const folder of [drop, join(host, "tutor")]) {
        mkdirSync(folder);
        chownSync(folder, TUTOR, TUTORS);
      }
      chmodSync(drop, 0o3773);
      const env = { PATH: "/usr/bin:/bin", HOME: join(host, "tutor"), XDG_CACHE_HOME: "", XDG_STATE_HOME: "" };
      const as = (uid, ...argv) =>
        execa(argv[0], argv.slice(1), { uid, gid: uid === TUTOR ? TUTORS : 61200, cwd: host, env, reject: false });
      const cli = (uid, ...args) => as(uid, "./node", "app/dist/cli.js", ...args);

      await as(BOB, "mkdir", `drop/uid${ANN}.1`);
      expect(await cli(ANN, "submit", ".", "ann.sh", "--to", "drop")).toMatchObject({ exitCode: 0, stderr: "" });
      const anns = `drop/uid${ANN}.2`;
      for (const argv of [
        ["cat", `${anns}/double.sh`],
        ["ls", "drop"],
        ["mv", anns, "drop/x"],
        ["rm", "-r", anns],
        ["touch", `${anns}/x`],
      ]) {
        expect((await as(BOB, ...argv)).exitCode, argv.join(" ")).not.toBe(0);
      }
      expect((await cli(ANN, "submit", ".", "ann.sh", "--to", "drop")).stdout).toMatch(/Earlier hand-ins:\n[^\n]*\.2$/);
      await cli(BOB, "submit", ".", "bob.sh", "--to", "drop");
      expect((await as(BOB, "mv", `drop/uid${BOB}.1`, `drop/uid${ANN}.9`)).exitCode).toBe(0);

      const marked = await cli(TUTOR, "mark", ".", "drop", "--out", "tutor/out", "--no-sandbox", "--assume-on-time");
      expect(marked.exitCode, marked.stderr).toBe(0);
      const [, ann, bob] = readFileSync(join(host, "tutor/out/marks.csv"), "utf8").split("\n");
      expect(ann).toMatch(new RegExp(`^uid${ANN},.*,10,`));
      expect(ann).not.toContain("identity");
      expect(bob).toMatch(new RegExp(`^uid${BOB},.*,2,.*identity`));
    });

    test("a link to a classmate's file is not the linker's work", async () => {
      const drop = folderWith();
      const [anns, bobs] = [await handIn(drop, "work"), await handIn(drop, "work")];
      await execa("chown", ["-R", String(ANN), anns.path]);
      await execa("chown", ["-R", String(BOB), bobs.path]);
      linkSync(join(anns.path, "main.c"), join(drop, "link"));
      renameSync(join(drop, "link"), join(bobs.path, "main.c"));
      const { byId } = await readCohort(drop);
      expect(byId[`uid${ANN}`].source).toBe("work");
      expect(byId[`uid${BOB}`].source).toBeUndefined();
      expect(byId[`uid${BOB}`].flags[0]).toMatch(/not its owner's/);
    });
  });
}
