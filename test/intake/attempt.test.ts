import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadAttempt } from "../../src/intake/attempt.ts";
import { folderWith } from "../support/cli.ts";
import { readCohort, SUITE, wanting, zipFileWith, zipOf } from "./downloads.ts";

const CODE = "// café\nint x;\n";

/** Ann's attempt, beside a classmate who must be unaffected. */
async function annsWork(files, make = folderWith, suite = wanting("my_lab.c")) {
  const own = Object.entries(files).map(([name, content]) => [`ann/${name}`, content]);
  const { students } = await readCohort(make({ ...Object.fromEntries(own), "bob/my_lab.c": "bob" }), suite);
  expect(students).toMatchObject([{ id: "ann" }, { id: "bob", source: "bob", flags: [] }]);
  return students[0];
}

function tarOf(files, ...options) {
  return execFileSync("tar", ["-c", ...options, "-f", "-", "-C", folderWith(files), "."]);
}

/** A zip with one 32-bit field of its first central directory entry changed. */
function patched(zip, offset, value) {
  zip.writeUInt32LE(value, zip.indexOf("PK\x01\x02") + offset);
  return zip;
}
const [CRC, SIZE] = [16, 24];
const nested = (depth) => zipOf(depth === 1 ? { "my_lab.c": CODE } : { "in.zip": nested(depth - 1) });

test.each([
  ["a byte order mark and CRLF", { "my_lab.c": `\ufeff${CODE.replaceAll("\n", "\r\n")}` }],
  ["UTF-16", { "my_lab.c": Buffer.from(`\ufeff${CODE}`, "utf16le") }],
  ["other letter case, spaces and accents", { "Mes Devoirs/Mý Lab.C": CODE }],
  ["other files beside it", { "my_lab.c": CODE, "test.c": "", my_lab: "\x7fELF\0", "._my_lab.c": "" }],
  ["an identical copy", { "my_lab.c": CODE, "lab.zip": zipOf({ "my_lab.c": CODE }) }],
  ["a zip with backslashes", { "lab.zip": zipOf({ "lab\\my_lab.c": CODE }) }],
  ["three zips", { "lab.zip": nested(3) }],
  [
    "a GNU tar.gz with a long path",
    { "lab.tar.gz": tarOf({ [`${"d".repeat(120)}/my_lab.c`]: CODE }, "-z", "--format=gnu") },
  ],
  ["a pax tar with a long path", { "lab.tar": tarOf({ [`${"é".repeat(100)}/my_lab.c`]: CODE }, "--format=pax") }],
])("work with %s is the clean file, unflagged", async (_, files) => {
  expect(await annsWork(files)).toMatchObject({ source: CODE, flags: [] });
});

test.each([
  [{ "ass1.c": CODE }, "guessed-file: took ass1.c for my_lab.c"],
  [{ "my_lab.c.txt": CODE }, "guessed-file: took my_lab.c.txt for my_lab.c"],
  [{ "a.c": "int a;", "my_lab (1).c": CODE }, "guessed-file: took my_lab (1).c for my_lab.c, not a.c"],
  [{ "My_Lab.c": CODE, "backup/my_lab.c": "" }, "guessed-file: took My_Lab.c for my_lab.c, not backup/my_lab.c"],
  [
    { "a.zip": zipOf({ "my_lab.c": CODE, "../x": "" }) },
    "unsafe-entry: a.zip/../x is a path that leaves its folder, and was not read",
  ],
])("work %# is marked and flagged", async (files, flag) => {
  expect(await annsWork(files)).toMatchObject({ source: CODE, flags: [flag] });
});

function hugeTar() {
  const folder = folderWith({ big: "" });
  truncateSync(join(folder, "big"), 101 * 2 ** 20);
  return execFileSync("tar", ["-czSf", "-", "-C", folder, "."]);
}

const good = () => zipOf({ "my_lab.c": CODE.repeat(50) });
function encrypted() {
  const zip = good();
  zip[zip.indexOf("PK\x01\x02") + 8] |= 1;
  return zip;
}

test.each([
  ["a zip cut short", { "a.zip": good().subarray(0, 50) }, /a.zip cannot be read: it is corrupt/],
  ["an empty file named .zip", { "a.zip": "" }, /it is corrupt/],
  ["a wrong checksum", { "a.zip": patched(good(), CRC, 1) }, /size or checksum/],
  ["a zip that understates its size", { "a.zip": patched(good(), SIZE, 10) }, /size or checksum/],
  ["a zip that expands too far", { "a.zip": patched(good(), SIZE, 2 ** 30) }, /past the limit of 100 MB/],
  ["a tar.gz that expands too far", { "a.tgz": hugeTar() }, /past the limit of 100 MB/],
  ["a corrupt tar", { "a.tar": "x".repeat(600) }, /it is corrupt/],
  ["an encrypted zip", { "a.zip": encrypted() }, /it is encrypted/],
  ["four zips", { "a.zip": nested(4) }, /nested more than 3 deep/],
  [
    "too many folders deep",
    { "a.zip": zipOf({ [`${"d/".repeat(5000)}my_lab.c`]: CODE }) },
    /more than 32 folders deep/,
  ],
  [
    "too many entries",
    { "a.zip": zipOf(Object.fromEntries(Array.from({ length: 10_001 }, (_, i) => [i, ["", { level: 0 }]]))) },
    /the limit is 10000/,
  ],
  ["too large a source", { "my_lab.c": "x".repeat(2 ** 22 + 1) }, /it is 5 MB, and the limit is 4 MB/],
  ["a rar", { "a.rar": "Rar!" }, /it is corrupt/],
  [
    "a link in a zip",
    { "a.zip": zipOf({ "my_lab.c": ["../bob/my_lab.c", { os: 3, attrs: 0o120777 * 2 ** 16 }] }) },
    /a symbolic link/,
  ],
  ["an absolute path", { "a.zip": zipOf({ "/my_lab.c": CODE }) }, /leaves its folder/],
  ["only a PDF", { "lab.pdf": "" }, /no-file: found no my_lab.c among lab.pdf/],
])("%s flags that student alone", async (_, files, reason) => {
  const ann = await annsWork(files);
  expect(ann.source).toBeUndefined();
  expect(ann.flags[0]).toMatch(reason);
});

test("an entry of the class's own zip cannot climb into a classmate's folder", async () => {
  const ann = await annsWork({ "../bob/my_lab.c": "forged" }, zipFileWith);
  expect(ann.flags[0]).toMatch(/^unsafe-entry: \.\.\/bob\/my_lab.c/);
});

test("links and pipes on disk are never read", async () => {
  const folder = folderWith({ "ann/notes.txt": "", "bob/main.c": "bob", "dee/notes.txt": "" });
  symlinkSync("../bob/main.c", join(folder, "ann/main.c"));
  symlinkSync("bob", join(folder, "cy"));
  execFileSync("mkfifo", [join(folder, "dee/main.c")]);
  const { students } = await readCohort(folder);
  expect(students.map(({ id, source, flags }) => [id, source, flags[0]?.split(":")[0]])).toEqual([
    ["ann", undefined, "unsafe-entry"],
    ["bob", "bob", undefined],
    ["cy", undefined, "unsafe-entry"],
    ["dee", undefined, "unsafe-entry"],
  ]);
});

test("of several files, the course's own are no guess, and one that is absent is named", async () => {
  const suite = { ...wanting("src/list.c", "list.h", "tree.c"), provided: [{ name: "main.c" }] };
  const { students } = await readCohort(folderWith({ "ann/list.c": "c", "ann/List.h": "h", "ann/main.c": "" }), suite);
  expect(students[0].files.map(({ name }) => name)).toEqual(["src/list.c", "list.h"]);
  expect(students[0].flags).toEqual([expect.stringMatching(/^missing-file: found no tree.c/)]);
});

test("a zip with any byte changed gives the true source or a flag", async () => {
  const zip = zipOf({ "main.c": CODE.repeat(9) });
  const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
    const bytes = Buffer.from(zip).fill(byte, at, at + 1);
    const { submission, flags } = await loadAttempt(SUITE, [
      { kind: "file", name: "a.zip", size: bytes.length, read: async () => bytes },
    ]);
    if (submission) expect(submission.files[0].content.toString()).toBe(CODE.repeat(9));
    else expect(flags).not.toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 400 });
});
