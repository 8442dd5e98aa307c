// New inputs from a suite's own, within what is known of the handout.
import type { Test } from "../model/suite.ts";
import type { Random } from "../reference/random.ts";
import { notationOf } from "../suite/notation.ts";
import { kindOf, kindOfStage } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf, type HuntCandidate } from "./cases.ts";
import { Habits } from "./inputs/habits.ts";
import { withLinesEdited } from "./inputs/line-edits.ts";
import { type Literals, literalsIn } from "./inputs/literals.ts";
import { type Editing, withIntegerChanged, withTokenChanged } from "./inputs/token-edits.ts";
import { bySize, type HuntInput, integersIn, linesOf, textOf, withIntegers } from "./inputs/tokens.ts";
import { Vocabulary } from "./inputs/vocabulary.ts";

const MAX_EDITED_BYTES = 2 ** 14;
/** What is found must be small enough to read, and long inputs are slow. */
const MAX_GROWTH = { lines: 140, bytes: 2048 };

/** Whether a test is all in its text and arguments, so that edits of those are tests too. */
export function isEditable(test: Test): boolean {
  const { text, files, env, command } = test.input;
  const isText = text.length <= MAX_EDITED_BYTES && Buffer.from(text.toString()).equals(text);
  return isText && files.length + test.expected.files.length === 0 && !env && !command && !kindOf(test).fixedCases;
}

function withArgsEdited(args: string[], donor: readonly string[], editing: Editing): string[] {
  const { random } = editing;
  const at = random.integer(0, args.length - 1);
  const [arg = "", borrowed] = [args[at], random.pick([...donor, ...args])];
  if (random.chance(0.7)) return args.with(at, withTokenChanged(arg, [...args, ...donor], editing));
  return args.toSpliced(at, 1, ...random.pick([[], [borrowed], [arg, borrowed]]));
}

export class InputEditor {
  readonly #habits: Habits;
  /** In a staged suite, the first stage whose tests have each command. */
  readonly #firstStageOf = new Map<string, string>();
  readonly #vocabulary: Vocabulary;
  readonly #literals: Literals;
  readonly #cases: CaseSource;
  readonly #most: typeof MAX_GROWTH;

  /** `own` are tests that the handout is known to allow, in the order of their stages. */
  constructor(cases: CaseSource, own: readonly Test[]) {
    const literals = literalsIn(cases.suite.model ?? []);
    [this.#cases, this.#literals] = [cases, literals];
    const typed = own.filter((test) => !this.#isCalls(test)).map(candidateOf);
    this.#habits = new Habits(typed, literals);
    const visible = own.filter(({ hidden }) => !hidden);
    this.#vocabulary = new Vocabulary((visible.length > 0 ? visible : own).map(candidateOf), this.#habits, literals);
    for (const { text, stage } of cases.suite.staged ? typed.toReversed() : []) {
      for (const command of this.#habits.commandsOf(text)) this.#firstStageOf.set(command, stage);
    }
    const texts = own.map(({ input }) => input.text.toString());
    this.#most = {
      lines: MAX_GROWTH.lines + Math.max(0, ...texts.map((text) => linesOf(text).length)),
      bytes: MAX_GROWTH.bytes + Math.max(0, ...texts.map(({ length }) => length)),
    };
  }

  #isCalls({ stage }: { stage: string }): boolean {
    const { suite } = this.#cases;
    return notationOf(suite, kindOfStage(suite, stage)).vary !== undefined;
  }

  /** Its lines may go into other inputs. */
  learn(input: HuntCandidate): void {
    if (!this.#isCalls(input)) this.#vocabulary.learn(input);
  }

  /** A marker says where the handout is silent on what an input means, and seldom on how it is written. */
  isLikelyAllowed(input: HuntCandidate, newWords = false): boolean {
    if (this.#isCalls(input)) return true;
    const hasLikelyNumbers = this.#cases.guard !== "none" || this.#habits.hasUsualNumbers(input);
    const order = this.#cases.suite.staged ?? [];
    const isEarly = (command: string): boolean =>
      order.indexOf(this.#firstStageOf.get(command) ?? "") > order.indexOf(input.stage);
    const isInTime = !this.#habits.commandsOf(input.text).some(isEarly);
    return hasLikelyNumbers && isInTime && this.#habits.hasUsualForm(input, newWords);
  }

  /** The forms of a shrunk input that are worth trying. */
  formsOf(input: HuntCandidate, newWords: boolean): HuntCandidate[] {
    const mended = this.#isCalls(input) ? input : this.#habits.mended(input);
    const forms = mended ? [{ ...input, ...mended }] : [];
    if (this.#cases.guard === "checked") return [...forms, input];
    return forms.filter((form) => this.isLikelyAllowed(form, newWords));
  }

  #editedOnce({ text, args, stage }: HuntCandidate, donor: HuntInput, editing: Editing): HuntInput {
    const { suite } = this.#cases;
    const { vary } = notationOf(suite, kindOfStage(suite, stage));
    const { random } = editing;
    if (vary) {
      const change = (part: string): string => withIntegerChanged(part, editing);
      return { args, text: vary(text, (choices) => random.pick(choices), change) };
    }
    if (args.length > 0 && random.chance(text === "" ? 1 : 0.4))
      return { text, args: withArgsEdited(args, donor.args, editing) };
    return { args, text: textOf(withLinesEdited(linesOf(text), editing, linesOf(donor.text))) };
  }

  /** For each place where the tests have a number, the smallest test with each of the model's numbers there, or one beside it. */
  boundaries(own: readonly HuntCandidate[]): HuntCandidate[] {
    const values = [...new Set(this.#literals.numbers.filter(Number.isInteger).flatMap((n) => [n, n + 1, n - 1]))];
    const places = new Set<string>();
    const typed = own.filter((input) => !this.#isCalls(input)).toSorted(bySize);
    const inputs = typed.flatMap((input) => {
      const lines = linesOf(input.text);
      return lines.flatMap((line, at) =>
        integersIn(line).flatMap((_, chosen, all) => {
          const place = `${this.#habits.kindOf(line, at)} ${Math.min(chosen, 3)} of ${Math.min(all.length, 4)}`;
          if (places.has(place) || !places.add(place)) return [];
          const edited = values.map((value) => withIntegers(line, (old, index) => (index === chosen ? value : old)));
          return edited.map((other) => ({ ...input, text: textOf(lines.with(at, other)) }));
        }),
      );
    });
    return inputs.filter((input) => this.#habits.mended(input)?.text === input.text && this.isLikelyAllowed(input));
  }

  /** Undefined if the edits made something that the handout is unlikely to allow. */
  edited(base: HuntCandidate, donor: HuntInput, random: Random, newWords: boolean): HuntCandidate | undefined {
    let input = base;
    do input = { ...base, ...this.#editedOnce(input, donor, { random, vocabulary: this.#vocabulary }) };
    while (random.chance(0.55) && input.text.length <= this.#most.bytes);
    if (input.text.length > this.#most.bytes || linesOf(input.text).length > this.#most.lines) return undefined;
    const isChecked = this.#cases.guard === "checked";
    const mended = this.#isCalls(base) ? input : this.#habits.mended(input);
    const likely = mended && this.isLikelyAllowed({ ...base, ...mended }, newWords || isChecked);
    if (likely) return { ...base, ...mended };
    return isChecked && random.chance(0.1) ? input : undefined;
  }
}
