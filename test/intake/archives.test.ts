// archives/ holds lab/my_lab.c and lab/é.txt as 7-Zip 24.09 packs them: by default, with -mm=Deflate64, and with -p.
import { execFileSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { expect, test } from "vitest";
import { folderWith, repoPath } from "../support/cli.ts";
import { readCohort, wanting, zipFileWith, zipOf } from "./downloads.ts";

const CODE = `// café\nint x;\n${"\n".repeat(2000)}`;
const packed = (name) => readFileSync(repoPath("test/intake/archives", name));
const tarOf = (files, flag = "-z") => execFileSync("tar", ["-c", flag, "-f", "-", "-C", folderWith(files), "."]);
const WORK = { "lab/my_lab.c": CODE };

/** A RAR 4 archive of one stored file. No free program writes the format. */
function rarOf(name, text) {
  const data = Buffer.from(text);
  const number = (value, bytes) => Buffer.from(new Uint32Array([value]).buffer, 0, bytes);
  const block = (type, flags, ...fields) => {
    const body = Buffer.concat(fields);
    const header = Buffer.concat([number(type, 1), number(flags, 2), number(body.length + 7, 2), body]);
    return Buffer.concat([number(crc32(header), 2), header]);
  };
  const size = number(data.length, 4);
  const fields = [size, size, number(3, 1), number(crc32(data), 4), number(0, 4), number(0x3014, 2)];
  const file = block(0x74, 0x8000, ...fields, number(name.length, 2), number(0o100644, 4), Buffer.from(name));
  return Buffer.concat([Buffer.from("Rar!\x1a\x07\0"), block(0x73, 0, Buffer.alloc(6)), file, data, block(0x7b, 0)]);
}

async function annsWork(files, make = folderWith) {
  const own = Object.entries(files).map(([name, content]) => [`ann/${name}`, content]);
  const download = make({ ...Object.fromEntries(own), "bob/my_lab.c": "bob" });
  return (await readCohort(download, wanting("my_lab.c"))).byId.ann;
}

test.each([
  ["lab.7z", () => packed("lab.7z")],
  ["deflate64.zip", () => packed("deflate64.zip")],
  ["lab.rar", () => rarOf("my_lab.c", CODE)],
  ["lab.tar.xz", () => tarOf(WORK, "-J")],
  ["lab.tar.bz2", () => tarOf(WORK, "-j")],
  ["a-7z.zip", () => packed("lab.7z")],
  ["a-zip.tar.gz", () => zipOf(WORK)],
  ["a-zip.pdf", () => zipOf(WORK)],
  ["a-tar", () => tarOf(WORK)],
  ["my_lab.c", () => zipOf(WORK)],
])("%s is read", async (name, make) => {
  expect(await annsWork({ [name]: make() })).toMatchObject({ source: CODE, flags: [] });
});

test.each([
  ["an encrypted 7z", () => packed("encrypted.7z"), /it is encrypted/],
  ["a 7z cut short", () => packed("lab.7z").subarray(0, -9), /it is corrupt/],
  ["a tar.xz cut short", () => tarOf(WORK, "-J").subarray(0, 120), /it is corrupt/],
  ["a 7z with a changed byte", () => packed("lab.7z").fill("y", 40, 41), /it is corrupt/],
  ["a rar that climbs out", () => rarOf("../my_lab.c", CODE), /leaves its folder/],
])("%s is flagged", async (_, make, reason) => {
  const ann = await annsWork({ "lab.rar": make() });
  expect(ann.source).toBeUndefined();
  expect(ann.flags[0]).toMatch(reason);
});

test("a tar whose other names are not UTF-8 is read to its end", async () => {
  const folder = folderWith({ "a/x": "", ...WORK });
  symlinkSync("x", Buffer.concat([Buffer.from(join(folder, "a/caf")), Buffer.from([0xe9])]));
  const tar = execFileSync("tar", ["-cf", "-", "-C", folder, "a", "lab"]);
  expect((await annsWork({ "lab.tar": tar })).source).toBe(CODE);
});

const many = (folder, count) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [`${folder}/m${i}.c`, ["", { level: 0 }]]));
const environment = (folder, marker = "pyvenv.cfg") => ({
  [folder + marker]: "",
  [`${folder}bin/my_lab.c`]: "not hers",
});

test.each([
  [
    "of 12,000 files",
    () => ({ "a.zip": zipOf({ ...WORK, ...environment("sandpit/"), ...many("sandpit/lib", 12_000) }) }),
  ],
  ["from conda", () => ({ ...WORK, ...environment("ml/", "conda-meta/history") })],
  ["made around the work", () => ({ ...WORK, ...environment("lab/") })],
  ["in a tar", () => ({ "a.tgz": tarOf({ ...WORK, ...environment("e/") }) })],
  [
    "that would expand past the limit",
    () => {
      const zip = zipOf({ "e/lib/big.so": "", ...environment("e/"), ...WORK });
      zip.writeUInt32LE(2 ** 30, zip.indexOf("PK\x01\x02") + 24);
      return { "a.zip": zip };
    },
  ],
])("an environment %s is skipped", async (_, files) => {
  expect(await annsWork(files(), zipFileWith)).toMatchObject({ source: CODE, flags: [] });
});
