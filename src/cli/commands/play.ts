import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import { exerciseOfStage, exercisesOf } from "../../model/lab.ts";
import type { Suite } from "../../model/suite.ts";
import type { Engine } from "../../reference/engine.ts";
import { loadEngine } from "../../reference/load-engine.ts";
import { testAsOf } from "../../reference/model/as-of.ts";
import { packOf } from "../../reference/model/pack.ts";
import { NO_REFERENCE, unpacked } from "../../reference/model/unpack.ts";
import { buildModel } from "../../reference/oracle.ts";
import { playEngine } from "../../reference/play.ts";
import { asOf } from "../../reference/transcript.ts";
import { lastStageOf, selectStages } from "../../suite/select.ts";
import { cleanText, decodeText } from "../../support/encoding.ts";
import { EXIT, UsageError } from "../../support/errors.ts";
import { kindOfStage, stagesWithInput } from "../../test-kinds/find.ts";
import { withBox } from "../../testing/machine.ts";
import { ownMachine } from "../machine.ts";
import { openSuite } from "../open-suite.ts";
import { stageOption, suiteArgument } from "../options.ts";
import { say } from "../terminal.ts";

async function playWithEngine(engine: Engine, stage: string): Promise<void> {
  const chunks: AsyncIterator<Buffer> = process.stdin[Symbol.asyncIterator]();
  let partial: Buffer = Buffer.alloc(0);
  await playEngine(engine, asOf(engine, stage), {
    // Whole lines are decoded at a time, so that a level saved on Windows plays, and typing can follow it.
    async read(): Promise<string | undefined> {
      const { value = Buffer.alloc(0), done } = await chunks.next();
      const bytes = Buffer.concat([partial, value]);
      const end = done || bytes.includes(0) ? bytes.length : bytes.lastIndexOf(0x0a) + 1;
      partial = bytes.subarray(end);
      return done && end === 0 ? undefined : decodeText(bytes.subarray(0, end));
    },
    write: (text) => process.stdout.write(text),
    warn: (reason) => process.stderr.isTTY && say(`[never tested: ${reason}]`),
  });
  process.stdin.destroy();
}

async function playWithModel(suite: Suite, stage: string): Promise<void> {
  if (process.stdin.isTTY) say("Type all of the input, then press Ctrl-D.");
  const input = {
    kind: kindOfStage(suite, stage).id,
    text: cleanText(await buffer(process.stdin)),
    args: [],
    files: [],
  };
  const machine = await ownMachine(suite, { sandbox: true });
  const [outcome] = await withBox(machine, 1, async (box) => {
    const model = await unpacked(suite, machine, box);
    const trial = testAsOf(model.suite, { input, limits: suite.limits }, stage);
    return (await buildModel(model.suite, model.machine, box, stage)).run([trial]);
  });
  process.stdout.write(outcome?.output ?? "");
  process.stderr.write(outcome?.stderr ?? "");
  if (outcome?.ending.kind === "exited") return;
  say(`stagemark: the model solution failed on this input (${outcome?.ending.kind})`);
  process.exitCode = EXIT.failed;
}

function exerciseToPlay(suite: Suite, stage: string | undefined): Suite {
  const hasReference = (it: Suite): unknown => it.engine ?? it.model ?? packOf(it);
  if (stage !== undefined || !suite.exercises || !exercisesOf(suite).some(hasReference))
    return exerciseOfStage(suite, lastStageOf(suite, stage));
  const ids = suite.exercises.map(({ stageIds }) => stageIds.at(-1)).join(", ");
  throw new UsageError(`${suite.name} has several programs`, `Choose one with --stage: ${ids}.`);
}

export function define(command: Command): void {
  command
    .description("run the reference, interactively or on piped input")
    .addArgument(suiteArgument)
    .addOption(stageOption("play as a program finished up to this stage"))
    .action(async (name: string, flags: { stage?: string }) => {
      const whole = await openSuite(name);
      const [suite, stage] = [exerciseToPlay(whole, flags.stage), lastStageOf(whole, flags.stage)];
      const engine = await loadEngine(suite);
      if (engine) return playWithEngine(engine, stage);
      const asked = selectStages(whole, flags.stage).filter((each) => suite.stages.includes(each));
      const chosen = stagesWithInput(asked, "play");
      const model = suite.model ? suite : packOf(suite);
      if (model && !model.staged && stage !== lastStageOf(suite))
        say(`${suite.name} is not staged, so this is the finished model solution, whatever --stage says.`);
      if (model) return playWithModel({ ...suite, stages: chosen }, chosen.at(-1)?.id ?? stage);
      throw new UsageError(`${suite.name} has no reference to play`, NO_REFERENCE);
    });
}
