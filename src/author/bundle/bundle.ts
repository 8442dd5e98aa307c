import { type Zippable, zipSync } from "fflate";
import { autograderFiles } from "../../gradescope/files.ts";
import { refuseStaleRecordingsSync } from "../../reference/stale.ts";
import { testsOf } from "../../suite/select.ts";
import type { NamedFile } from "../../support/files.ts";
import { editionOf, readOriginal } from "./edition.ts";
import { withoutSecrets } from "./secrets.ts";

export type Audience = "students" | "gradescope";

export interface Bundle {
  zip: Uint8Array;
  /** How many tests it holds. */
  tests: number;
  notices: string[];
}

const UNIX = 3;

/** The same files always give the same bytes. */
function zipOf(files: readonly NamedFile[]): Uint8Array {
  const entries: Zippable = {};
  for (const { name, content, executable } of files) {
    entries[name] = [content, { os: UNIX, attrs: (executable ? 0o100755 : 0o100644) * 2 ** 16 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1) });
}

/** A suite as a zip: without its secrets for students, or with stagemark itself as a Gradescope autograder. */
export function bundleSuite(nameOrPath: string, audience: Audience): Bundle {
  const original = readOriginal(nameOrPath);
  refuseStaleRecordingsSync(original.suite, nameOrPath);
  const { suite, notices } = audience === "students" ? withoutSecrets(original.suite) : { ...original, notices: [] };
  const edition = editionOf({ ...original, suite }, `# Written by: stagemark bundle --for ${audience}`);
  const files = audience === "students" ? edition : autograderFiles(suite, edition);
  return { zip: zipOf(files), tests: testsOf(suite).length, notices };
}
