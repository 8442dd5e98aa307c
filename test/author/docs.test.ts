// Follows the pages as a reader would. A block with a title is a file, an sh block is run, and a console block's
// commands are run and must print the lines shown. Each must exit with 0, unless "echo $?" follows to show its status.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parse } from "csv-parse/sync";
import { execa } from "execa";
import { expect, test } from "vitest";
import { jsonSchema } from "../../src/suite/json-schema.ts";
import { CLI, folderWith, repoPath } from "../support/cli.ts";
import { hasSandbox } from "../support/tools.ts";

async function follow(page) {
  const cwd = folderWith();
  const run = (script, options) =>
    execa("bash", ["-ec", `stagemark() { "$NODE" "$CLI" "$@"; }\n${script}`], {
      cwd,
      all: true,
      env: { NODE: process.execPath, CLI },
      ...options,
    });
  const blocks = readFileSync(repoPath("docs", page), "utf8").matchAll(/^```(\w+)(?: title="([^"]*)")?\n(.*?)^```$/gms);
  let checked = 0;
  for (const [, language, title, body] of blocks) {
    if (title) {
      mkdirSync(dirname(join(cwd, title)), { recursive: true });
      writeFileSync(join(cwd, title), body);
    } else if (language === "sh") await run(body);
    else {
      expect(language).toBe("console");
      for (const exchange of body.split(/^\$ (?!echo \$\?$)/m).slice(1)) {
        const [session, status = "0"] = exchange.trimEnd().split("\n$ echo $?\n");
        const [command, ...shown] = session.split("\n");
        const { all, exitCode } = await run(command, { reject: false });
        for (const line of shown) expect(all, command).toContain(line);
        expect(exitCode, `${command}\n${all}`).toBe(Number(status));
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(0);
  return cwd;
}

test.skipIf(!hasSandbox).concurrent("the tutorial ends with the marks that it promises", async () => {
  const folder = await follow("tutorial.md");
  const rows = parse(readFileSync(join(folder, "marks/marks.csv")), { columns: true, bom: true });
  expect(rows.map((row) => `${row.student} ${Number(row.final)}`)).toEqual(["ann 100", "bob 40"]);
});

test.concurrent.each(["suites.md", "comparing.md", "models.md", "importing.md", "autotest.md"])(
  "the examples in %s work",
  (page) => follow(page),
);

test("the reference describes every key", () => {
  const keysOf = (schema) => [
    ...Object.keys(schema.properties ?? {}),
    ...Object.values(schema).flatMap((inner) => (typeof inner === "object" && inner ? keysOf(inner) : [])),
  ];
  // These have pages of their own, whether a suite has them or a stage does.
  const elsewhere = ["marking", "style", "functions"];
  const schema = JSON.parse(jsonSchema("suite"), (key, value) => (elsewhere.includes(key) ? {} : value));
  const page = ["suites.md", "comparing.md"].map((name) => readFileSync(repoPath("docs", name), "utf8")).join("");
  const keys = new Set(keysOf(schema));
  expect(keys).toContain("ignore_case");
  expect([...keys].filter((key) => !new RegExp(`\`${key}[\`:]`).test(page))).toEqual([]);
});
