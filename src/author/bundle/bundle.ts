import { isAbsolute } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { autograderFiles } from "../../gradescope/files.ts";
import { exercisesOf, idOf } from "../../model/lab.ts";
import { refuseStaleRecordings, refuseStaleRecordingsSync } from "../../reference/stale.ts";
import { testsOf } from "../../suite/select.ts";
import { UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import type { MachineOptions } from "../../testing/machine.ts";
import { editionOf, type Original, readOriginal } from "./edition.ts";
import { type BundledReference, referenceOf } from "./reference/reference.ts";
import { refuseSecretsIn, withoutSecrets } from "./secrets.ts";

export type Audience = "students" | "gradescope";

export interface Bundle {
  zip: Uint8Array;
  /** How many tests it holds. */
  tests: number;
  notices: string[];
}

const UNIX = 3;
const ENGINE_LEFT_OUT =
  "The engine is a solution, and is left out: without --with-reference, students cannot play or hunt.";
const ANY_INPUT =
  "No hidden test goes with it, but students can see the right output for any input that they think of.";

/** The same files always give the same bytes. */
function zipOf(files: readonly NamedFile[]): Uint8Array {
  const entries: Zippable = {};
  for (const { name, content, executable } of files) {
    entries[name] = [content, { os: UNIX, attrs: (executable ? 0o100755 : 0o100644) * 2 ** 16 }];
  }
  return zipSync(entries, { mtime: new Date(2000, 0, 1) });
}

function bundled(original: Original, audience: Audience, notices: string[]): Bundle {
  const edition = editionOf(original, `# Written by: stagemark bundle --for ${audience}`);
  const files = audience === "students" ? edition : autograderFiles(original.suite, edition);
  return { zip: zipOf(files), tests: testsOf(original.suite).length, notices };
}

/** A suite as a zip: without its secrets for students, or with stagemark itself as a Gradescope autograder. */
export function bundleSuite(nameOrPath: string, audience: Audience): Bundle {
  const original = readOriginal(nameOrPath);
  refuseStaleRecordingsSync(original.suite, nameOrPath);
  if (audience === "gradescope") return bundled(original, audience, []);
  const { suite, notices } = withoutSecrets(original.suite);
  const hasOwnEngine = exercisesOf(suite).some(({ engine }) => isAbsolute(engine ?? ""));
  return bundled({ ...original, suite }, audience, [...notices, ...(hasOwnEngine ? [ENGINE_LEFT_OUT] : [])]);
}

/** The students' edition, with what `play` and `hunt` need. Its `notices` say what that reveals. */
export async function bundleWithReference(nameOrPath: string, options: MachineOptions = {}): Promise<Bundle> {
  const original = readOriginal(nameOrPath);
  await refuseStaleRecordings(original.suite, options);
  const { suite, notices } = withoutSecrets(original.suite);
  const references = new Map<string, BundledReference>();
  for (const exercise of exercisesOf(suite)) {
    const reference = await referenceOf(exercise, options);
    if (reference) references.set(idOf(exercise), reference);
    else notices.push(`${idOf(exercise) || suite.name} has no model solution or engine that can be played or hunted.`);
  }
  if (references.size === 0) {
    throw new UsageError(
      `${suite.name} has no model solution or engine that can be played or hunted`,
      "Leave out --with-reference.",
    );
  }
  const all = [...references.values()];
  refuseSecretsIn(original.suite, {
    files: all.flatMap(({ files }) => files),
    solutions: all.flatMap(({ inner }) => inner),
  });
  return bundled({ ...original, suite, references }, "students", [
    ...notices,
    ...all.flatMap((each) => each.notices),
    ANY_INPUT,
  ]);
}
