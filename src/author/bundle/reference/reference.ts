// What `play` and `hunt` need, for one program of a students' edition.
import { isAbsolute } from "node:path";
import type { Suite } from "../../../model/suite.ts";
import type { ProgramKeys } from "../../../suite/schema.ts";
import type { NamedFile } from "../../../support/files.ts";
import { kindOf } from "../../../test-kinds/find.ts";
import type { MachineOptions } from "../../../testing/machine.ts";

export interface BundledReference {
  keys: Partial<Record<keyof ProgramKeys, string>>;
  files: NamedFile[];
  /** The files that are within those. */
  inner: NamedFile[];
  notices: string[];
}

async function truthOf(suite: Suite, options: MachineOptions): Promise<BundledReference | undefined> {
  const folder = suite.exercise ? `reference/${suite.exercise.id}` : "reference";
  const of = suite.exercise ? ` of ${suite.exercise.id}` : "";
  if (suite.engine !== undefined) {
    if (!isAbsolute(suite.engine)) return { keys: {}, files: [], inner: [], notices: [] };
    const file = {
      name: `${folder}/engine.mjs`,
      content: await (await import("./engine.ts")).minifyEngine(suite, suite.engine),
    };
    const notice = `The engine${of} goes minified. That drops comments and most names, but not its logic: a student who tries can read it.`;
    return { keys: { engine: `./${file.name}` }, files: [file], inner: [file], notices: [notice] };
  }
  const stages = suite.stages.filter(({ tests }) => !tests.some((test) => kindOf(test).fixedCases));
  if (!suite.model || stages.length === 0) return undefined;
  const { content, reveals, files } = await (await import("./model.ts")).packModel({ ...suite, stages }, options);
  const name = `${folder}/model.bin`;
  return {
    keys: { packed_model: name },
    files: [{ name, content }],
    inner: files,
    notices: [`The model solution${of} ${reveals}`],
  };
}

/** Undefined if it has no engine or model, or only unit tests, which cannot be played or hunted. */
export async function referenceOf(suite: Suite, options: MachineOptions): Promise<BundledReference | undefined> {
  const truth = await truthOf(suite, options);
  const { generator, validator } = suite;
  const commands = Object.entries({ generator, validator }).flatMap(([key, command]) =>
    command ? [{ key, ...command }] : [],
  );
  return (
    truth && {
      keys: { ...truth.keys, generator: generator?.command, validator: validator?.command },
      files: [...truth.files, ...commands.flatMap(({ files }) => files)],
      inner: truth.inner,
      notices: [...truth.notices, ...commands.map(({ key, command }) => `Students can read the ${key}: ${command}`)],
    }
  );
}
