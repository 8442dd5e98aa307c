// Unit tests that lie among a model solution's files. They are the suite's, and not for students to hand in.
import { posix } from "node:path";
import { languageOfSource } from "../../languages/find.ts";
import type { NamedFile } from "../../support/files.ts";
import type { InputStage } from "../input-folder.ts";
import type { GivenModel } from "./parts.ts";
import { stemOf, UNIT_TEST } from "./programs.ts";

export interface UnitTests {
  tests: NamedFile[];
  /** What the framework loads beside every file of tests. */
  shared: NamedFile[];
}

export const placeOf = ({ name }: NamedFile): string => `unit/${posix.basename(name)}`;

function casesIn({ name, content }: NamedFile): number {
  const mark = languageOfSource(name)?.unitTests?.caseMark;
  return mark ? content.toString().split(mark).length - 1 : 0;
}

export function withoutUnitTests(model: GivenModel): { model: GivenModel; unit: UnitTests } {
  const tests = model.sources.filter((file) => UNIT_TEST.test(stemOf(file)) && casesIn(file) > 0);
  const names = tests.flatMap(({ name }) => languageOfSource(name)?.unitTests?.sharedFiles ?? []);
  const shared = model.sources.filter(({ name }) => names.includes(posix.basename(name)));
  const sources = model.sources.filter((file) => !tests.includes(file) && !shared.includes(file));
  if (sources.length === 0) return { model, unit: { tests: [], shared: [] } };
  const files = model.files.filter((file) => sources.some(({ name }) => file.name === `${model.path}/${name}`));
  return { model: tests.length > 0 ? { ...model, sources, files } : model, unit: { tests, shared } };
}

export function mentions({ content }: NamedFile, file: NamedFile): boolean {
  return content.toString().split(/\W+/).includes(stemOf(file));
}

export function unitStages({ tests, shared }: UnitTests, idFor: (name: string) => string): InputStage[] {
  return tests.map((file) => ({
    id: idFor(stemOf(file).replace(/^test_|_test$|Tests?$/, "")),
    hidden: false,
    tests: [],
    unit: { files: [file, ...shared].map(placeOf), cases: casesIn(file) },
  }));
}
