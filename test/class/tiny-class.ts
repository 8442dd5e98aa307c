import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { markClass } from "../../src/class/mark-class.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { folderWith } from "../support/cli.ts";
import { SANDBOX } from "../support/tools.ts";

export const SUITE = `version: 1
name: double
files: [double.sh]
run: sh double.sh
stages:
  - id: 01
    marks: 4
    tests:
      - { id: two, stdin: 2, stdout: 4 }
      - { id: five, stdin: 5, stdout: 10 }
  - id: 02
    marks: 6
    tests:
      - { id: secret, stdin: 4321, stdout: 8642, hidden: true }
`;

export const SCHEME = `marking:
  tests: 80
  manual: [{ id: style, marks: 20 }]
  due: 2026-03-30 18:00
  time_zone: Australia/Sydney
  late: { ceiling: 5%, cutoff: 5 days }
`;

export const RIGHT = "read n; echo $((n * 2))\n";
export const SQUARES = "read n; echo $((n * n))\n";

/** A folder with a suite, a class in class/ and any other files, and ways to mark it and read the marks. */
export function tinyClass(students, files = {}) {
  const work = Object.entries(students).map(([id, source]) => [`class/${id}/double.sh`, source]);
  const folder = folderWith({ "suite.yaml": SUITE, ...Object.fromEntries(work), ...files });
  const path = (...parts) => join(folder, ...parts);
  const read = (...parts) => readFileSync(path(...parts), "utf8");
  return {
    folder,
    path,
    read,
    marks: (out = "out") => parse(read(out, "marks.csv"), { columns: true }),
    /** The report, with how many students had their tests run. */
    async mark(options = {}) {
      let tested = 0;
      const onProgress = (progress) => ({ tested } = progress);
      const report = await markClass(await loadSuite(folder), path("class"), {
        out: path("out"),
        onProgress,
        sandbox: SANDBOX,
        ...options,
      });
      return { ...report, tested };
    },
  };
}
