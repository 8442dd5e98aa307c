import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { loadSuite } from "../../src/suite/load.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { SUITE } from "../class/tiny-class.ts";
import { folderWith } from "../support/cli.ts";

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  { sandbox: undefined, warnings: ["STAGEMARK_NO_SANDBOX"] },
  { sandbox: "preferred", warnings: [] },
  { sandbox: "off", warnings: [] },
])("with no bwrap, openMachine warns only a caller who made no choice: $sandbox", async ({ sandbox, warnings }) => {
  const suite = await loadSuite(folderWith({ "suite.yaml": SUITE }));
  const bin = folderWith();
  symlinkSync("/bin/sh", join(bin, "sh"));
  vi.stubEnv("PATH", bin);
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  expect((await openMachine(suite, { sandbox })).sandboxed).toBe(false);
  expect(warn.mock.calls.map(([, { code }]) => code)).toEqual(warnings);
});
