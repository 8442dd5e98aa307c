import type { Stage } from "../model/suite.ts";
import { checkForbid } from "./forbid.ts";
import { readTest, type SuiteContext } from "./read-test.ts";
import { readUnit } from "./read-unit.ts";
import { inherit, type Settings } from "./settings.ts";
import type { StageSource } from "./source.ts";
import { refuseTwins } from "./twins.ts";

export function readStage({ keys, file, path }: StageSource, inherited: Settings, context: SuiteContext): Stage {
  const { reader } = context;
  const settings = inherit(inherited, keys, file.at([...path, "compare"]), reader);
  refuseTwins(
    "test id",
    keys.tests.map(({ id }, i) => ({ id, at: file.at([...path, "tests", i, "id"]) })),
    reader,
  );
  const unit = readUnit({ keys, file, path }, settings, context);
  const weighed = unit?.tests ?? keys.tests;
  if (keys.marks > 0 && weighed.length > 0 && weighed.every((test) => test.weight === 0)) {
    reader.complain(
      file.at(path),
      `every test of stage ${keys.id} has weight 0, so nobody can earn its marks`,
      "Give one a weight.",
    );
  }
  const tests = keys.tests.flatMap(
    (test, i) => readTest(test, { file, path: [...path, "tests", i], stage: keys, settings }, context) ?? [],
  );
  checkForbid(keys.forbid ?? [], context.language, file.at([...path, "forbid"]), reader);
  const forbid = [...new Set([...(context.forbid ?? []), ...(keys.forbid ?? [])])].sort();
  return {
    id: keys.id,
    title: keys.title ?? "",
    marks: keys.marks,
    allOrNothing: keys.all_or_nothing || undefined,
    forbid: forbid.length > 0 ? forbid : undefined,
    tests,
    ...unit,
  };
}
