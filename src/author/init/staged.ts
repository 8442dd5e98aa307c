// For a model solution that obeys STAGE: how many stages it has, and which of them each input is a fair test of.
import { availableParallelism } from "node:os";
import type { Suite, Test } from "../../model/suite.ts";
import { Model, type ModelAnswer } from "../../reference/model/model.ts";
import { lastStageIn } from "../../reference/model/stage-use.ts";
import { UsageError } from "../../support/errors.ts";
import { plural } from "../../support/text.ts";
import { type MachineOptions, openMachine, withBox } from "../../testing/machine.ts";
import type { InputStage } from "../input-folder.ts";
import { idMaker } from "../names.ts";

export interface StagedInputs {
  stages: InputStage[];
  notices: string[];
}

interface Input {
  id: string;
  path: string;
  hidden: boolean;
  test: Test;
  /** The stage whose folder it is in. */
  home?: string;
}

const BY_FOLDER = "Put each stage's inputs in a folder of its own, such as inputs/1 and inputs/2.";

function stageIds(suite: Suite, folders: readonly InputStage[]): string[] {
  const [named, count] = [folders.filter(({ hidden }) => !hidden), lastStageIn(suite.model ?? [])];
  if (named.length > 1 && named.length >= (count ?? 0)) return named.map(({ id }) => id);
  if (named.length <= 1 && count !== undefined) return Array.from({ length: count }, (_, index) => `${index + 1}`);
  const has = count === undefined ? "does not show how many stages it has" : `has ${plural(count, "stage")}`;
  throw new UsageError(
    `the model solution uses STAGE and ${has}, but the inputs are in ${plural(named.length, "folder")}`,
    BY_FOLDER,
  );
}

function objectionTo(answer: ModelAnswer): string | undefined {
  return answer.recording ? answer.unfair?.problem : answer.refusal;
}

function readsAll({ recording }: ModelAnswer, { input }: Test): boolean {
  const read = recording?.trace?.map((segment) => segment.read).join("");
  return read === undefined || read.trim() === input.text.toString().trim();
}

/** What has been learnt of one input. */
interface Placing extends Input {
  /** The stages that it is a fair test of. It belongs to the last. */
  fairTo: string[];
  /** Those stages all stop before its end. */
  isUnread?: boolean;
  /** No later stage changes what is printed for it. */
  isSettled?: boolean;
  objection?: string;
}

function learn(input: Placing, stage: string, answer: ModelAnswer): void {
  const objection = objectionTo(answer);
  if (objection) {
    input.objection = objection;
    // It was meant for a stage that reads on, and is no good there.
    if (!answer.recording && input.isUnread) input.fairTo = [];
    return;
  }
  input.fairTo.push(stage);
  input.isUnread = !readsAll(answer, input.test);
  input.isSettled = !input.isUnread && !answer.recording?.laterForms;
}

/**
 * An input stays in its folder's stage. One with no such folder goes to the first stage that settles it, or else the last
 * that it is fair to. `suite` has the inputs as tests, folder by folder.
 */
export async function placeInputs(
  suite: Suite,
  folders: readonly InputStage[],
  options: MachineOptions,
): Promise<StagedInputs> {
  const ids = stageIds(suite, folders);
  const inputs = folders.flatMap(({ id, hidden, tests }, at) =>
    tests.map(
      (each, index): Placing => ({
        ...each,
        hidden,
        fairTo: [],
        test: suite.stages[at]?.tests[index] as Test,
        home: ids.includes(id) && !hidden && folders.filter((folder) => !folder.hidden).length > 1 ? id : undefined,
      }),
    ),
  );
  const staged = {
    ...suite,
    staged: ids,
    stages: ids.map((id) => ({ id, title: "", marks: 1, tests: inputs.map(({ test }) => test) })),
  };
  const [machine, lanes] = [await openMachine(suite, options), availableParallelism()];
  await withBox(machine, lanes, async (box) => {
    const model = await Model.open(staged, machine, box, lanes);
    const tryAt = (stage: string, some: Placing[]): Promise<ModelAnswer[]> =>
      model.settle(some.map(({ test }) => ({ ...test, stage })));
    for (const stage of ids) {
      const open = inputs.filter(({ home, isSettled }) => (home ? home === stage : !isSettled));
      for (const [index, answer] of (await tryAt(stage, open)).entries()) learn(open[index] as Placing, stage, answer);
    }
    // A stage that changes only what is already printed has no inputs of its own, and borrows those of others.
    const free = inputs.filter(({ hidden, home, fairTo }) => !hidden && !home && fairTo.length > 0);
    for (const stage of ids.filter((id) => !inputs.some(({ fairTo }) => fairTo.includes(id)))) {
      for (const [index, answer] of (await tryAt(stage, free)).entries())
        if (!objectionTo(answer)) free[index]?.fairTo.unshift(stage);
    }
  });

  const stages = ids.map((id): InputStage => {
    const own = inputs.filter((input) => input.fairTo.at(-1) === id);
    const chosen = own.length > 0 ? own : inputs.filter((input) => input.fairTo.includes(id));
    if (chosen.length === 0) {
      const tried = inputs.find(({ home }) => home === id);
      const why = tried ? `: of ${tried.path}, ${tried.objection}` : "";
      throw new UsageError(
        `no input is a fair test of stage ${id}${why}`,
        "Add an input that uses what that stage brings in.",
      );
    }
    const testId = idMaker();
    return { id, hidden: false, tests: chosen.map(({ id, path, hidden }) => ({ id: testId(id), path, hidden })) };
  });
  const unfair = inputs.filter((input) => input.fairTo.length === 0);
  const notices = unfair.map((input) => `Left out ${input.path}: ${input.objection}.`);
  return {
    stages,
    notices: [`The model uses STAGE, so the suite is staged, with ${plural(ids.length, "stage")}.`, ...notices],
  };
}
