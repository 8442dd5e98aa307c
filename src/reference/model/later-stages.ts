// A test judges what a staged model prints as of its own stage, and accepts whatever it prints as of a later one. Where
// a later stage carries on past the test's end, the rest is not judged: the handout says nothing of input that stops
// there, so one right program prints a farewell, and another asks for more for ever.
import { countCompleteLines } from "../../compare/judge.ts";
import type { Outcome } from "../../model/job.ts";
import type { Trial } from "../../model/program.ts";
import type { LaterForm, Suite, Test } from "../../model/suite.ts";
import type { Recording } from "../../suite/recordings.ts";
import type { Unfairness } from "../fairness.ts";
import { failureOfModel, modelAnswer } from "../oracle.ts";
import type { Marker } from "./markers.ts";
import type { Watched } from "./notes.ts";
import { bytesPutOff, endOfInput, lastAnswer, longerInputs, withinInput } from "./put-off.ts";
import { isPaced, type ModelRuns } from "./runs.ts";
import { traceOf } from "./trace.ts";

/** The test's own stage, as it ran. */
export interface OwnRun {
  recording: Recording;
  watched: Watched;
  cpuMs: number;
}

export function stagesAround(suite: Suite, stage: string): { earlier: string[]; later: string[] } {
  const ids = suite.staged ? suite.stages.map(({ id }) => id) : [stage];
  return { earlier: ids.slice(0, ids.indexOf(stage)), later: ids.slice(ids.indexOf(stage) + 1) };
}

export function unspecifiedWords({ words, at }: Marker): string {
  return `${words ? `${words.replace(/\.$/, "")}, at ` : ""}line ${at.line} of the model solution`;
}

/** Enough for another stage to do what this one did, and little enough not to wait for one that never ends. */
export function briefLimits({ limits }: Pick<Trial, "limits">, cpuMs: number): Trial["limits"] {
  return { ...limits, cpuMs: Math.min(limits.cpuMs, 150 + 4 * cpuMs) };
}

function startsWith(whole: Buffer, start: Buffer): boolean {
  return whole.subarray(0, start.length).equals(start);
}

function isSame(form: LaterForm, { output, ending, files }: Outcome): boolean {
  const hasSameFiles = form.files.every(({ name, content }) =>
    files.find((file) => file.name === name)?.content.equals(content),
  );
  return ending.kind === "exited" && ending.code === form.exitCode && output.equals(form.output) && hasSameFiles;
}

/** The first place where the handout is silent, and whether the input had ended by then. */
function silenceIn({ notes }: Watched): { marker: Marker; offset: number; isPastEnd: boolean } | undefined {
  const index = notes.findIndex((note) => note.kind === "marker" && note.marker.rule === undefined);
  const note = notes[index];
  if (note?.kind !== "marker") return undefined;
  return { ...note, isPastEnd: notes.slice(0, index).some(({ kind }) => kind === "end") };
}

/** A later stage, as it ran. */
interface LaterRun {
  test: Test;
  raw: Outcome;
  watch(): Promise<Watched>;
}

class Forms {
  readonly all: LaterForm[];
  /** Longer inputs that later stages need, the longest first. */
  readonly otherInputs: Buffer[] = [];
  unfair?: Unfairness;
  readonly #runs: ModelRuns;
  readonly #test: Test;
  readonly #own: OwnRun;

  constructor(runs: ModelRuns, test: Test, own: OwnRun) {
    [this.#runs, this.#test, this.#own] = [runs, test, own];
    const { output, exitCode, files, openEnded, trace } = own.recording;
    this.all = [{ stage: test.stage, output, exitCode, files, openEnded, trace }];
  }

  /** An open-ended test judges only the start of stdout, so one that is about more is left closed if it can be. */
  get #judgesMore(): boolean {
    const { compare, expected } = this.#test;
    const { exitCode, files } = this.#own.recording;
    return Boolean(
      compare.anyOrder || compare.checker || expected.anyOutput || expected.stderr || exitCode || files.length,
    );
  }

  #complain(problem: string): void {
    const remedy = "Change its input so that later stages make no difference to it.";
    this.unfair ??= { kind: "fails-later", problem, remedy };
  }

  #startOf(output: Buffer): LaterForm | undefined {
    return this.all.find((form) => startsWith(output, form.output) && form.output.length > 0);
  }

  get #answer(): Buffer {
    return lastAnswer(this.#own.recording.output, this.#own.watched);
  }

  /** Runs no longer than it takes to see that a stage carries on. */
  async #runPlainly(test: Test, stage: string): Promise<{ outcome: Outcome; limits: Trial["limits"] }> {
    const { cpuMs, recording } = this.#own;
    const longest = Math.max(...this.all.map(({ output }) => output.length));
    const outputBytes = Math.min(test.limits.outputBytes, 2 * longest + 4096);
    const limits = { ...briefLimits(test, cpuMs), outputBytes };
    const isOpen = this.all.length === 1 && this.all[0]?.openEnded && recording.output.at(-1) === 0x0a;
    const stopAfterLines = isOpen ? countCompleteLines(recording.output) : undefined;
    const outcome = await this.#runs.plain(test, stage, { limits, flush: "always", stopAfterLines });
    const isSettled = outcome.ending.kind === "exited" || (this.#startOf(outcome.output) && !this.#judgesMore);
    if (isSettled) return { outcome, limits };
    return { outcome: await this.#runs.plain(test, stage, { flush: "always" }), limits: test.limits };
  }

  async #run(text: Buffer, stage: string): Promise<LaterRun> {
    const test = { ...this.#test, input: { ...this.#test.input, text } };
    const { outcome: raw, limits } = await this.#runPlainly(test, stage);
    let watching: Promise<Watched> | undefined;
    const watch = (): Promise<Watched> => {
      watching ??= this.#runs.watched(test, stage, raw, { ...limits, cpuMs: limits.cpuMs / 2 });
      return watching;
    };
    return { test, raw, watch };
  }

  async #wantsMore({ test, raw, watch }: LaterRun): Promise<boolean> {
    if (!isPaced(test) || this.#answer.length === 0) return false;
    // A stage that itself reads to the end of its input has told students what to do there.
    const readsToEnd = endOfInput(this.#own.watched) !== undefined;
    if ((readsToEnd && !failureOfModel(raw)) || endOfInput(await watch()) === undefined) return false;
    const putOff = bytesPutOff(this.#answer, raw.output, await watch());
    return readsToEnd ? putOff === undefined : putOff !== 0;
  }

  /** On a longer input, if the stage wants one before it answers and one more line is enough. */
  async #runWithEnough(stage: string): Promise<LaterRun> {
    const run = await this.#run(this.otherInputs[0] ?? this.#test.input.text, stage);
    if (!(await this.#wantsMore(run))) return run;
    const { suite } = this.#runs;
    for (const text of longerInputs(suite, stagesAround(suite, run.test.stage).later, run.test)) {
      const longer = await this.#run(text, stage);
      const watched = await longer.watch();
      const crashes = failureOfModel(longer.raw) && endOfInput(watched) === undefined;
      if (crashes || silenceIn(watched)?.isPastEnd === false) continue;
      if (bytesPutOff(this.#answer, longer.raw.output, watched) !== 0) continue;
      this.otherInputs.unshift(text);
      return longer;
    }
    return run;
  }

  async accept(stage: string): Promise<void> {
    const runs = this.#runs;
    const { test, raw, watch } = await this.#runWithEnough(stage);
    const outcome = test.expected.anyOutput ? { ...raw, output: Buffer.alloc(0) } : raw;
    const silence = runs.markers.all.some(({ rule }) => rule === undefined) ? silenceIn(await watch()) : undefined;
    const failure = failureOfModel(outcome);
    const specified = outcome.output.subarray(0, silence?.offset);
    const endsWell = !failure && !silence;
    if (endsWell && this.all.some((form) => isSame(form, outcome))) return;

    const begun = this.#startOf(specified);
    const isLonger = begun && outcome.output.length > begun.output.length;
    if (begun && (!endsWell || (isLonger && !this.#judgesMore))) {
      begun.openEnded = true;
      return;
    }
    if (silence && !silence.isPastEnd)
      return this.#complain(
        `it reaches behaviour that is unspecified as of ${stage}: ${unspecifiedWords(silence.marker)}`,
      );

    const watched = await watch();
    const judged = this.#upToTestsEnd(specified, watched);
    const isUnanswered = bytesPutOff(this.#answer, specified, watched) === undefined;
    const losesOutput = !judged || isUnanswered || startsWith(this.#own.recording.output, judged);
    if (!endsWell && !judged) return this.#complain(`the model solution fails on it as of ${stage} (${failure})`);
    if (!endsWell && losesOutput)
      return this.#complain(
        `as of ${stage} the model solution wants more input before it prints all that this test judges`,
      );
    const isWhole = endsWell && (losesOutput || this.#judgesMore || judged.length === specified.length);
    const output = isWhole ? specified : (judged as Buffer);
    const exitCode = outcome.ending.kind === "exited" && isWhole ? outcome.ending.code : 0;
    const ownTrace = isWhole ? modelAnswer(runs.suite, test, raw).recording?.trace : undefined;
    const traced = await traceOf(runs, test, stage, { output, trace: ownTrace }, watched);
    const trace = this.otherInputs.length > 0 ? traced && withinInput(traced, this.#test.input.text) : traced;
    this.all.push({ stage, output, exitCode, files: isWhole ? outcome.files : [], openEnded: !isWhole, trace });
  }

  /** What was printed before the input ran out, and then what the test's own stage prints at that point. */
  #upToTestsEnd(output: Buffer, watched: Watched): Buffer | undefined {
    const end = endOfInput(watched);
    if (end === undefined || !startsWith(watched.output, output.subarray(0, end))) return undefined;
    const own = this.#own.recording.output;
    const closing = own.subarray(endOfInput(this.#own.watched) ?? own.length);
    const rest = output.subarray(end);
    if (closing.length === 0) return output.subarray(0, end + (bytesPutOff(this.#answer, output, watched) ?? 0));
    if (startsWith(rest, closing)) return output.subarray(0, end + closing.length);
    // The closing has changed too, but is still as long.
    const lines = rest.toString("latin1").match(/.*\n/g) ?? [];
    const wanted = Math.max(1, countCompleteLines(closing));
    return lines.length < wanted ? output : output.subarray(0, end + lines.slice(0, wanted).join("").length);
  }
}

/** The recording with all that later stages print, and why the test is unfair if one of them cannot be accepted. */
export async function withLaterStages(
  runs: ModelRuns,
  test: Test,
  own: OwnRun,
): Promise<{ recording: Recording; unfair?: Unfairness }> {
  const forms = new Forms(runs, test, own);
  for (const stage of stagesAround(runs.suite, test.stage).later) await forms.accept(stage);
  const [first, ...others] = forms.all;
  const laterForms = others.length > 0 ? others : undefined;
  const { otherInputs, unfair } = forms;
  return { recording: { ...own.recording, openEnded: first?.openEnded ?? false, laterForms, otherInputs }, unfair };
}
