import { rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Commands } from "../../model/language.ts";
import type { Suite } from "../../model/suite.ts";
import { generateSuite } from "../../reference/generate.ts";
import { type StageUse, stageUseIn } from "../../reference/model/stage-use.ts";
import { readSuite } from "../../suite/read.ts";
import { RECORDINGS_FOLDER } from "../../suite/recordings.ts";
import { testsOf } from "../../suite/select.ts";
import { plainFileError, StagemarkError, UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";
import { firstFew } from "../../support/text.ts";
import type { MachineOptions } from "../../testing/machine.ts";
import { commandsFor } from "../commands.ts";
import { idMaker, suiteNameFor } from "../names.ts";
import { exists, refuseToOverwrite, writeNewSuite } from "../new-folder.ts";
import { withoutRepeats } from "../write-suite.ts";
import { planLab } from "./lab.ts";
import { type Inputs, readInputs, readModel, sampleModel, template } from "./parts.ts";
import { placeInputs } from "./staged.ts";
import { stagesText, suiteText } from "./suite-text.ts";
import { placeOf, unitStages, withoutUnitTests } from "./unit-tests.ts";

export interface InitOptions extends Commands, MachineOptions {
  /** A model solution: a file or a folder. Without one, a sample assignment is written. */
  model?: string;
  /** A folder with a file of standard input for each test. */
  inputs?: string;
  /** The name that students hand a model of one file in by. Default: the model's own. */
  file?: string;
  /** Write a sample reference engine. */
  engine?: boolean;
}

export interface NewSuite {
  suite: Suite;
  /** Where its model solution is. */
  model: string;
  notices: string[];
}

interface Plan {
  files: NamedFile[];
  model: string;
  leftOut: string[];
  notices?: string[];
  /** Present if the model solution uses STAGE. `head` is the suite's text up to its stages. */
  staged?: StageUse & { head: string; inputs: Inputs };
}

const NO_INPUT: Inputs = {
  place: ".",
  stages: [{ id: "main", hidden: false, tests: [{ id: "no-input", path: "" }] }],
  files: [],
  leftOut: [],
};

function samplePlan(name: string, options: InitOptions): Plan {
  const stray = (["inputs", "file", "build", "run"] as const).find((flag) => options[flag] !== undefined);
  if (stray) {
    const remedy = 'Add --model FILE. If you have the expected outputs instead, use "stagemark import".';
    throw new UsageError(`--${stray} needs a model solution`, remedy);
  }
  const { engine = false } = options;
  const model = sampleModel(engine ? "engine-model.c" : "main.c");
  const text = suiteText(name, model, {}, engine) + template(engine ? "engine-stages.yaml" : "stages.yaml");
  const files = [{ name: "suite.yaml", content: Buffer.from(text) }, ...model.files];
  if (engine) files.push({ name: "engine.ts", content: template("engine.ts.txt") });
  return { files, model: model.path, leftOut: [] };
}

function plan(folder: string, options: InitOptions): Plan {
  const name = suiteNameFor(folder);
  if (options.model === undefined) return samplePlan(name, options);
  if (options.engine) throw new UsageError("--engine writes a sample assignment of its own", "Leave out --model.");
  const isOneProgram = options.build !== undefined || options.run !== undefined;
  const given = readModel(options.model, folder, options.file);
  const { model, unit } = isOneProgram ? { model: given, unit: { tests: [], shared: [] } } : withoutUnitTests(given);
  const unitFiles = [...unit.tests, ...unit.shared].map((file) => ({ ...file, name: placeOf(file) }));
  const inputs = options.inputs === undefined ? NO_INPUT : readInputs(options.inputs, folder, options.model);
  const lab = isOneProgram ? undefined : planLab(name, model, inputs === NO_INPUT ? undefined : inputs, unit);
  if (lab) {
    const files = [
      { name: "suite.yaml", content: Buffer.from(lab.text) },
      ...model.files,
      ...unitFiles,
      ...lab.provided,
      ...inputs.files,
    ];
    return { files: withoutRepeats(files), model: model.path, leftOut: inputs.leftOut, notices: lab.notices };
  }
  const isRun = inputs !== NO_INPUT || unit.tests.length === 0;
  const commands = isRun ? commandsFor(model.sources, { build: options.build, run: options.run }) : {};
  const idFor = idMaker();
  const stages = [
    ...(isRun ? inputs.stages : []).map((it) => ({ ...it, id: idFor(it.id) })),
    ...unitStages(unit, idFor),
  ];
  const text = suiteText(name, model, commands, false) + stagesText(stages);
  const files = [{ name: "suite.yaml", content: Buffer.from(text) }, ...model.files, ...unitFiles, ...inputs.files];
  const use = unit.tests.length === 0 ? stageUseIn(model.sources) : undefined;
  const staged = use && { ...use, head: suiteText(name, model, commands, false, true), inputs };
  return { files, model: model.path, leftOut: inputs.leftOut, staged };
}

/** Rewrites the new suite with the model's own stages. A model that also works without STAGE may do without them. */
async function restage(folder: string, { staged }: Plan, options: InitOptions): Promise<string[]> {
  if (!staged) return [];
  const path = join(folder, "suite.yaml");
  try {
    const { stages, notices } = await placeInputs(
      readSuite(path, { withoutRecordings: true }),
      staged.inputs.stages,
      options,
    );
    writeFileSync(path, staged.head + stagesText(stages));
    return notices;
  } catch (error) {
    if (error instanceof UsageError && staged.hasDefault) return [`The suite is not staged, because ${error.message}`];
    if (error instanceof StagemarkError) error.addToRemedy("No suite was written.");
    throw error;
  }
}

/** What is recorded is what students will be marked against, so anything odd about it is worth a look. */
function noticesOf(suite: Suite, leftOut: readonly string[]): string[] {
  const tests = suite.stages.flatMap((stage) => (stage.unit ? [] : stage.tests));
  const failing = tests.filter((test) => test.expected.exitCode !== 0).map((test) => test.id);
  const silent = tests.filter((test) => test.expected.output.length === 0).map((test) => test.id);
  return [
    leftOut.length > 0 && `Not taken as inputs: ${firstFew(leftOut, 5)}.`,
    failing.length > 0 &&
      `The model's exit status is not 0 on ${firstFew(failing, 5)}. Students' must be the same, unless a test has "exit_code: any".`,
    silent.length > 0 && `The model prints nothing on ${firstFew(silent, 5)}.`,
    silent.length === testsOf(suite).length &&
      "So a program that does nothing would get full marks. Give --inputs, put unit tests in the model's folder, or see docs/functions.md and docs/python-calls.md.",
  ].filter((notice) => notice !== false);
}

async function record(folder: string, options: InitOptions): Promise<Suite> {
  try {
    const { problems } = await generateSuite(folder, { sandbox: options.sandbox });
    const [first] = problems;
    if (first) throw new UsageError(problems.map(({ problem }) => problem).join("\n"), first.remedy);
    return readSuite(join(folder, "suite.yaml"));
  } catch (error) {
    rmSync(join(folder, RECORDINGS_FOLDER), { recursive: true, force: true });
    if (error instanceof StagemarkError) error.addToRemedy("No suite was written.");
    throw error;
  }
}

/** Writes a new suite and records its expected output. Nothing is overwritten, and a failure leaves nothing behind. */
export async function initSuite(folder: string, options: InitOptions = {}): Promise<NewSuite> {
  try {
    for (const path of ["suite.yaml", "suite.yml", RECORDINGS_FOLDER].map((name) => join(folder, name))) {
      if (exists(path)) refuseToOverwrite(path);
    }
    const planned = plan(folder, options);
    const { files, model, leftOut } = planned;
    // As a path, so that a folder with a bundled suite's name is still the folder.
    return await writeNewSuite(folder, files, async () => {
      const staging = await restage(resolve(folder), planned, options);
      const suite = await record(resolve(folder), options);
      return {
        suite,
        model: join(folder, model),
        notices: [...(planned.notices ?? []), ...staging, ...noticesOf(suite, leftOut)],
      };
    });
  } catch (error) {
    throw plainFileError(error);
  }
}
