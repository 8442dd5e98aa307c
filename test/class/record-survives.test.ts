import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { execa } from "execa";
import { expect, test, vi } from "vitest";
import { openMarks } from "../../src/class/marks-folder.ts";
import { RecordFile } from "../../src/marks/record/record-file.ts";
import { folderWith, repoPath } from "../support/cli.ts";
import { hasSandbox } from "../support/tools.ts";
import { RIGHT, SUITE, tinyClass } from "./tiny-class.ts";

const JO = { who: "jo" };
const PRELUDE = `import { openMarks } from ${JSON.stringify(repoPath("dist/index.js"))};
import * as fs from "node:fs";
const [out, who] = process.argv.slice(2);
const desk = openMarks(out);
const say = (note, text) => desk.append([{ kind: "line-comment", student: "ann", note, at: { file: "double.sh", line: 1 }, text }], { who });
`;

async function marked(script) {
  const course = tinyClass({ ann: RIGHT }, { "suite.yaml": SUITE, "tutor.mjs": PRELUDE + script });
  await course.mark();
  return course;
}

test("of tutors who write at once and are killed, every save that was answered is there", async () => {
  const course = await marked(`for (let n = 0; ; n++) {
    say(who + n, "x".repeat(5000));
    fs.writeSync(1, who + n + "\\n");
    if (n % 5 === 0) await desk.update();
  }`);
  const answered = { jo: "", kim: "" };
  const tutors = Object.keys(answered).map((who) => {
    const tutor = execa(process.execPath, ["tutor.mjs", "out", who], { cwd: course.folder, reject: false });
    tutor.stdout.on("data", (text) => (answered[who] += text));
    return tutor;
  });
  try {
    await vi.waitUntil(() => Object.values(answered).every(({ length }) => length > 60), { timeout: 60_000 });
  } finally {
    for (const tutor of tutors) tutor.kill("SIGKILL");
  }
  const saved = (await Promise.all(tutors)).flatMap(({ stdout }) => stdout.split("\n"));
  const desk = openMarks(course.path("out"));
  expect(desk.student("ann").standing.map(({ note }) => note)).toEqual(expect.arrayContaining(saved));
  desk.append([{ kind: "override", student: "ann", final: 7 }], { ...JO, why: "appeal" });
  expect(await desk.update()).toEqual([]);
  expect(course.marks()[0].final).toBe("7");
});

test.each(["feedback.html", "feedback.zip"])(
  "%s does not look edited after a kill just as it was written",
  async (name) => {
    const course = await marked(`const { default: real } = await import("node:fs");
    const { renameSync } = real;
    real.renameSync = (from, to) => [renameSync(from, to), to.endsWith("${name}") && process.kill(process.pid, "SIGKILL")];
    (await import("node:module")).syncBuiltinESMExports();
    say("a", "Well done");
    await desk.update();`);
    const { signal } = await execa(process.execPath, ["tutor.mjs", "out", "jo"], { cwd: course.folder, reject: false });
    expect(signal).toBe("SIGKILL");
    expect((await course.mark()).notices).toEqual([]);
  },
);

test.skipIf(!hasSandbox)("a save on a full disk is refused whole, and the next one works", async () => {
  const course = await marked(`say("a", "before");
    try { fs.writeFileSync(out + "/filler", Buffer.alloc(2e6)); } catch {}
    const size = fs.statSync(out + "/record.jsonl").size;
    try { say("b", "lost".repeat(4000)); } catch (error) { console.log(error.problem); }
    console.log("torn", fs.statSync(out + "/record.jsonl").size > size);
    fs.rmSync(out + "/filler");
    say("c", "after");
    for (const it of [desk, openMarks(out)]) console.log(it.rows()[0].notes.map(({ text }) => text).join());`);
  mkdirSync(course.path("small"));
  const mounts = ["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", course.path("small")];
  const script = 'cp -r out/. small; "$0" tutor.mjs small jo';
  const { stdout } = await execa("bwrap", [...mounts, "sh", "-c", script, process.execPath], { cwd: course.folder });
  expect(stdout).toBe("small/record.jsonl: the disk is full\ntorn true\nbefore,after\nbefore,after");
});

const entry = (id) => ({ kind: "comment", student: "ann", text: "Très bien", id, ...JO, when: "2026" });
const idsIn = (file) => file.record.entries.map(({ id }) => id);

function lineOf(...ids) {
  const folder = folderWith();
  new RecordFile(folder).append(ids.map(entry));
  return readFileSync(`${folder}/record.jsonl`);
}

test("a line that is cut at any byte is passed over, and is read if the rest of it comes", () => {
  const [first, cut, last] = [lineOf("a"), lineOf("b", "c"), lineOf("d")];
  const folder = folderWith();
  const path = `${folder}/record.jsonl`;
  for (let length = 0; length < cut.length; length++) {
    writeFileSync(path, Buffer.concat([first, cut.subarray(0, length), last]));
    expect(idsIn(new RecordFile(folder))).toEqual(["a", "d"]);
    writeFileSync(path, Buffer.concat([first, cut.subarray(0, length)]));
    const reader = new RecordFile(folder);
    appendFileSync(path, cut.subarray(length));
    reader.catchUp();
    expect(idsIn(reader)).toEqual(["a", "b", "c"]);
  }
});

test.each([
  ["a byte order mark and CRLF", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`, undefined],
  ["an edited entry", (text) => text.replace("bien", "mal"), "has been edited or damaged"],
  ["other text", (text) => `<<<<<<< HEAD${text}`, "has been edited or damaged"],
])("a record with %s", (_, change, message) => {
  const folder = folderWith({ "record.jsonl": change(`${lineOf("a")}${lineOf("b")}`) });
  if (message) expect(() => new RecordFile(folder)).toThrow(message);
  else expect(idsIn(new RecordFile(folder))).toEqual(["a", "b"]);
});
