import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { bundleSuite } from "../../../src/author/bundle/bundle.ts";
import { folderWith, stagemark } from "../../support/cli.ts";
import { SQUARES, tinyClass } from "../tiny-class.ts";

test("the command in feedback works for a student, who has only the students' edition", async () => {
  const { folder, mark, read } = tinyClass({ ann: SQUARES });
  await mark();
  const commands = [...read("out/students/ann/feedback.html").matchAll(/Run it again: <code>stagemark (.*?)</g)];
  expect(commands.map(([, command]) => command)).toEqual(["test double --only 01/five"]);

  const edition = Object.entries(unzipSync(bundleSuite(folder, "students").zip));
  const cwd = folderWith({
    "double.sh": SQUARES,
    ...Object.fromEntries(edition.map(([name, bytes]) => [`tests/${name}`, bytes])),
  });
  const { stdout, stderr } = await stagemark(commands[0][1].split(" "), { cwd, env: { XDG_CACHE_HOME: folderWith() } });
  expect([stdout, stderr]).toEqual([
    expect.stringContaining("01/five fails"),
    expect.stringContaining("Using tests/suite.yaml"),
  ]);
});
