// A folder of several model programs as a lab, with an exercise for each.
import { posix } from "node:path";
import { languageOfSource } from "../../languages/find.ts";
import { stageUseIn } from "../../reference/model/stage-use.ts";
import { UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { groupBy } from "../../support/group.ts";
import { firstFew } from "../../support/text.ts";
import { commandsFor } from "../commands.ts";
import { foldersOf, type InputStage, inNaturalOrder, isHiddenFolder } from "../input-folder.ts";
import { idMaker } from "../names.ts";
import type { GivenModel, Inputs } from "./parts.ts";
import { areSurelySeveral, type ModelProgram, programsAmong } from "./programs.ts";
import { type ExerciseText, labText } from "./suite-text.ts";
import { mentions, type UnitTests, unitStages } from "./unit-tests.ts";

export interface LabPlan {
  text: string;
  /** What to write besides the model and the inputs. */
  provided: NamedFile[];
  notices: string[];
}

interface PlacedInput {
  /** From the suite's folder, and from the folder of inputs. */
  path: string;
  within: string;
}

const keyOf = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-");

function keysOf({ name, files }: ModelProgram): string[] {
  return [name, posix.basename(files[0].name), posix.parse(files[0].name).name].map(keyOf);
}

/** An input is in a folder that is called after its program, or its own name starts with the program's. */
function programOf({ within }: PlacedInput, programs: readonly ModelProgram[]): ModelProgram | undefined {
  const folders = foldersOf(within).map(keyOf);
  const byFolder = programs.filter((program) => keysOf(program).some((key) => folders.includes(key)));
  if (byFolder.length === 1) return byFolder[0];
  const name = keyOf(posix.basename(within));
  const startsIt = (key: string): boolean =>
    name.startsWith(key) && new RegExp(/\d$/.test(key) ? "^(-|$)" : "^(-|\\d|$)").test(name.slice(key.length));
  return programs.filter(({ name }) => startsIt(keyOf(name))).sort((a, b) => b.name.length - a.name.length)[0];
}

function testedBy(test: NamedFile, programs: readonly ModelProgram[]): ModelProgram | undefined {
  const [only, other] = programs.filter(({ files }) => files.some((file) => mentions(test, file)));
  return other ? undefined : only;
}

/** Any other folder that an input is in makes a stage of the exercise. */
function stagesOf(
  program: ModelProgram,
  inputs: readonly PlacedInput[],
  unit: UnitTests,
  idFor: (name: string) => string,
): InputStage[] {
  if (inputs.length === 0 && unit.tests.length === 0)
    return [{ id: idFor(program.name), hidden: false, tests: [{ id: "no-input", path: "" }] }];
  const partOf = ({ within }: PlacedInput): string =>
    foldersOf(within)
      .filter((folder) => !isHiddenFolder(folder) && !keysOf(program).includes(keyOf(folder)))
      .join("_");
  const parts = [...groupBy(inputs, partOf)].sort(([a], [b]) => Number(!a) - Number(!b) || inNaturalOrder(a, b));
  const stages = parts.map(([part, own]) => {
    const testId = idMaker();
    const visible = own.filter(({ within }) => !foldersOf(within).some(isHiddenFolder));
    const nameOf = ({ within }: PlacedInput): string => posix.parse(within).name;
    const tests = own.map((input) => {
      const hidden = !visible.includes(input);
      const prefix = hidden && visible.map(nameOf).includes(nameOf(input)) ? "hidden-" : "";
      return { id: testId(prefix + nameOf(input)), path: input.path, hidden };
    });
    return { id: idFor(parts.length === 1 ? program.name : `${program.name}_${part || "all"}`), hidden: false, tests };
  });
  return [...stages, ...unitStages(unit, idFor)];
}

/** A program in a folder of its own is handed in without the folder, unless another's file has the same name. */
function homeOf({ files }: ModelProgram, all: readonly ModelProgram[]): string {
  const folder = posix.dirname(files[0].name);
  const others = all.flatMap((program) => program.files.slice(0, 1).filter((file) => file !== files[0]));
  const clashes = others.some(({ name }) => posix.basename(name) === posix.basename(files[0].name));
  return !clashes && files.every(({ name }) => name.startsWith(`${folder}/`)) ? folder : ".";
}

/** Undefined if the model solution is one program. */
export function planLab(
  name: string,
  model: GivenModel,
  inputs: Inputs | undefined,
  unit: UnitTests,
): LabPlan | undefined {
  const programs = programsAmong(model.sources).sort((a, b) => inNaturalOrder(a.name, b.name));
  const paths = (inputs?.stages ?? []).flatMap(({ tests }) => tests.map(({ path }) => path));
  const placed = paths.map((path) => ({ path, within: posix.relative(inputs?.place ?? ".", path) }));
  const owned = groupBy(placed, (input) => programOf(input, programs));
  const withInputs = programs.filter((program) => owned.has(program));
  if (withInputs.length < 2 && !areSurelySeveral(programs)) return undefined;
  const testsOf = groupBy(unit.tests, (test) => testedBy(test, programs));
  // Unit tests of several modules together make them one piece of work.
  if (testsOf.has(undefined) && withInputs.length < 2) return undefined;
  if (inputs && withInputs.length === 0) {
    const names = programs.map((program) => program.name);
    throw new UsageError(
      `the model solution is ${names.length} programs (${firstFew(names, 5)}), and no input says which it is for`,
      `Put each program's inputs in a folder with its name, such as ${names[0]}/1.txt. If it is one program, give --run.`,
    );
  }

  const idFor = idMaker();
  const provided: NamedFile[] = [];
  const exercises = programs.map((program): ExerciseText => {
    const home = homeOf(program, programs);
    const files = program.files.map((file) => ({ ...file, name: posix.relative(home, file.name) }));
    const [sources, headers] = [true, false].map((is) =>
      files.filter(({ name }) => Boolean(languageOfSource(name)) === is),
    );
    provided.push(...(headers ?? []));
    const stages = stagesOf(program, owned.get(program) ?? [], { ...unit, tests: testsOf.get(program) ?? [] }, idFor);
    return {
      sources: sources ?? [],
      provided: headers ?? [],
      model: posix.join(model.path, sources?.length === 1 ? program.files[0].name : home),
      ...commandsFor(sources ?? [], {}),
      staged: stages.length > 1 && stageUseIn(files) !== undefined,
      stages,
    };
  });
  const unused = model.sources.filter((file) => !programs.some(({ files }) => files.includes(file)));
  unused.push(...(testsOf.get(undefined) ?? []));
  const listed = (names: string[]): string => firstFew(names, 5);
  const [strays = [], without] = [
    owned.get(undefined),
    programs.filter((program) => !owned.has(program) && !testsOf.has(program)),
  ];
  const notices = [
    `It is a lab of ${programs.length} exercises, with equal marks.`,
    unused.length > 0 && `Not part of any exercise: ${listed(unused.map((file) => file.name))}.`,
    strays.length > 0 &&
      `Not named after any exercise, and so not tests: ${listed(strays.map(({ within }) => within))}.`,
    without.length > 0 && `Tested only with no input: ${listed(without.map((program) => program.name))}.`,
  ].filter((notice) => notice !== false);
  return { text: labText(name, exercises), provided, notices };
}
