// A problem in Kattis's package format, of any version, as a draft.
import { realpathSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { listFolder } from "../../../suite/list-folder.ts";
import { testsOf } from "../../../suite/select.ts";
import { UsageError } from "../../../support/errors.ts";
import type { DraftStage, DraftTest } from "../../draft.ts";
import { stagesOfInputs } from "../../input-folder.ts";
import { idMaker } from "../../names.ts";
import { exists } from "../../new-folder.ts";
import { Config } from "../config.ts";
import type { Conversion, Remark } from "../conversion.ts";
import { handedIn, type PairOptions } from "../handed-in.ts";
import { caseOf, type Package } from "./cases.ts";
import { asKattisRuns, limitsOf } from "./limits.ts";
import { refuseByType, refuseIncluded, validatorAmong, withoutValidator } from "./refusals.ts";
import { type Subtask, subtasksOf } from "./subtasks.ts";

const TEST_DATA = /^data\/(sample|secret)\/(?!.*\.files\/)/;

/** The package that a folder is, or whose data it is part of. */
export function packageAround(folder: string): string | undefined {
  if (exists(join(folder, "problem.yaml"))) return folder;
  for (let path = realpathSync(folder); path !== dirname(path); path = dirname(path)) {
    if (path.endsWith(`${sep}data`) && exists(join(path, "../problem.yaml")))
      return relative(".", dirname(path)) || ".";
  }
  return undefined;
}

function isScoring(problem: Config): boolean {
  return problem.words("type")?.includes("scoring") ?? false;
}

type TestMaker = (id: string, path: string, hidden: boolean) => DraftTest;

function stagesOfSubtasks(subtasks: readonly Subtask[], testOf: TestMaker): DraftStage[] {
  const stageId = idMaker();
  return subtasks.map(({ group, marks, allOrNothing, inputs }) => {
    const testId = idMaker();
    const nameOf = (path: string): string =>
      (path.startsWith(`${group}/`) ? path.slice(group.length + 1) : path).slice(0, -3);
    const tests = inputs.map((path) => testOf(testId(nameOf(path)), path, group !== "sample"));
    return { id: stageId(group), marks: Number(marks.toFixed(9)), allOrNothing, tests };
  });
}

function readPackage(root: string, options: PairOptions, remarks: Remark[]): Package {
  const problem = new Config(join(root, "problem.yaml"));
  refuseByType(problem);
  const names = listFolder(root);
  refuseIncluded(root, names);
  const validators = names.filter((path) => path.startsWith("output_validator"));
  const declared = problem.words("validation")?.includes("custom") ? problem.file : undefined;
  const validator = validatorAmong(root, validators) ?? declared;
  if (validator) remarks.push(withoutValidator(validator, options.withoutValidator));

  const changed = (file: string, text: string): void => void remarks.push({ kind: "changed", file, text, tests: [] });
  if (names.some((path) => path.startsWith("static_validator/"))) {
    changed(join(root, "static_validator"), "a solution's source is not checked");
  }
  const yaml = names.filter((path) => path.endsWith(".yaml") && (TEST_DATA.test(path) || dirname(path) === "data"));
  const configs = new Map(yaml.map((path) => [path, new Config(join(root, path))]));
  for (const config of configs.values()) {
    const acceptsAny = !isScoring(problem) && config.words("grader_flags")?.includes("accept_if_any_accepted");
    if (config.value("grading") === "custom" || acceptsAny) {
      changed(config.file, 'its way of grading is not carried: check each stage\'s "marks"');
    }
  }
  return { root, names, problem, configs, hasValidator: validator !== undefined };
}

/** `folder` is the package's `root`, or the part of its data that is wanted. */
export function convertKattis(root: string, folder: string, name: string, options: PairOptions): Conversion {
  const remarks: Remark[] = [];
  const from = readPackage(root, options, remarks);
  const part = relative(realpathSync(root), realpathSync(folder));
  const data = new Set(from.names.filter((path) => TEST_DATA.test(path) && (!part || path.startsWith(`${part}/`))));
  const inputs = [...data].filter((path) => path.endsWith(".in"));
  if (inputs.length === 0) {
    throw new UsageError(`${folder} holds no .in file of data/sample or data/secret`, "Name the whole problem.");
  }
  for (const path of [...data].filter((path) => /\.(in|ans)$/i.test(path))) {
    const stem = path.replace(/\.\w+$/, "");
    const missing = [".in", ".ans"].find((ending) => !data.has(stem + ending));
    if (missing)
      remarks.push({ kind: "left-out", file: join(root, path), text: `it has no ${missing} file`, tests: [] });
  }

  const limits = limitsOf(from, remarks);
  const testOf = (id: string, path: string, hidden: boolean): DraftTest => ({
    id,
    ...caseOf(`data/${path.slice(0, -3)}`, from),
    limits,
    keys: { hidden: hidden || undefined },
  });
  const answered = inputs.filter((path) => data.has(`${path.slice(0, -3)}.ans`));
  const paths = answered.map((path) => path.slice("data/".length));
  const stages = isScoring(from.problem)
    ? stagesOfSubtasks(subtasksOf(paths, from, remarks), testOf)
    : stagesOfInputs(paths).map(({ id, hidden, tests }) => ({
        id,
        marks: tests.length,
        tests: tests.map((test) => testOf(test.id, test.path, hidden)),
      }));
  const accepted = from.names.filter((path) => path.startsWith("submissions/accepted/"));
  const { file, commands } = handedIn(root, accepted, options, remarks);
  const running = options.run === undefined ? asKattisRuns(file, commands, limits.memoryBytes) : commands;
  const keys = { name, files: [file], ...running };
  const heading = [
    `# Imported from a Kattis problem, ${isScoring(from.problem) ? "with its points" : "at one mark a test"}.`,
  ];
  const draft = stages.length > 0 ? { heading, keys, stages, files: [] } : undefined;
  return { draft, total: inputs.length, repeats: testsOf<DraftTest>({ stages }).length - paths.length, remarks };
}
