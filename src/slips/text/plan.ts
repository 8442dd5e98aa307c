// Finds the changes of fixed text that bring the output nearest to what is expected. Their effect is worked out from
// the segments of the output, so that hundreds can be weighed without running one.

import type { Code, CodeNode } from "../../model/code.ts";
import type { Correction, SlipKind } from "../../model/correction.ts";
import type { Test } from "../../model/suite.ts";
import { sumBy } from "../../support/sum.ts";
import { closest, holds, isStatement, statementsIn, within } from "../../syntax/code.ts";
import { outputDistance } from "../distance.ts";
import type { Observation } from "../observe.ts";
import type { Session } from "../session.ts";
import { SIDE_STREAMS, type SideStream } from "../side-streams.ts";
import type { TextContext } from "./classify.ts";
import { columnCorrections } from "./columns.ts";
import { rewording, silencing } from "./corrections.ts";
import type { Fragment } from "./literals.ts";
import { type Rewrite, rewritesFor } from "./rewrites.ts";
import { SegmentedOutput } from "./segmented-output.ts";
import { slashCorrections } from "./slashes.ts";

interface Output {
  test: Test;
  printed: SegmentedOutput;
  distance: number;
}

interface Option {
  rewrite: Rewrite;
  gain: number;
  corrections: Correction[];
}

/** What a plan goes by: the sampled outputs on one stream, and each test as it is for that stream. */
interface Stream {
  outputs: Output[];
  testOf: SideStream["testOf"];
}

const MAX_STEPS = 8;
const MAX_SOURCES = 3;
const MAX_WEIGHED = 8;

function outputOf(test: Test, printed: SegmentedOutput): Output {
  return { test, printed, distance: outputDistance(test, printed.text) };
}

function nodeOf({ place }: Fragment): CodeNode | undefined {
  return "point" in place ? place.point.node : place.literal.node;
}

/** A statement on one line that reads, as a loop around one is not. */
function reads(code: Code, statement: CodeNode | undefined): boolean {
  return (
    statement !== undefined &&
    statement.line === statement.endLine &&
    within(statement).some((inner) => code.isRead(inner))
  );
}

function isBeforeRead(code: Code, { place }: Fragment): boolean {
  if ("point" in place) return place.point.side === "before" && reads(code, place.point.node);
  const statement = closest(place.literal.node, isStatement);
  const siblings = statementsIn(statement?.parent);
  return reads(code, statement) || reads(code, statement && siblings[siblings.indexOf(statement) + 1]);
}

class Planner {
  readonly #session: Session;
  readonly #seen: Observation;
  readonly #kinds: readonly SlipKind[];
  readonly #ids = new Map<Fragment | CodeNode, number>();
  readonly #testOf: Stream["testOf"];
  readonly #tests: readonly Test[];
  outputs: Output[];

  constructor(session: Session, seen: Observation, kinds: readonly SlipKind[], { outputs, testOf }: Stream) {
    this.#session = session;
    this.#seen = seen;
    this.#kinds = kinds;
    this.#testOf = testOf;
    const tests = session.tests.flatMap((test) => testOf(test) ?? []);
    // What is worked out from all the tests is remembered by their array.
    this.#tests = tests[0] === session.tests[0] ? session.tests : tests;
    this.outputs = outputs;
  }

  correctionsFor(rewrite: Rewrite): Correction[] | undefined {
    const { code, segmenter } = this.#seen;
    const corrections =
      "silenced" in rewrite
        ? [rewrite.silenced].map((call) => {
            const literals = segmenter.literals.filter(({ node }) => node && holds(call, node));
            return silencing(code, call, literals, this.#contextOf(call));
          })
        : [...rewrite.texts]
            .filter(([fragment, text]) => fragment.text !== text)
            .map(([fragment, text]) => rewording(code, fragment, text, this.#contextOf(fragment)));
    const allowed = corrections.flatMap((one) => (one && this.#kinds.includes(one.kind) ? [one] : []));
    return allowed.length === corrections.length && allowed.length > 0 ? allowed : undefined;
  }

  /** The rewrites that help, the best first. */
  options(): Option[] {
    const sources = this.outputs.filter(({ distance }) => distance > 0);
    for (let from = 0; from < sources.length && this.#session.budget > 0; from += MAX_SOURCES) {
      const options = this.#optionsFrom(sources.slice(from, from + MAX_SOURCES));
      if (options.length > 0) return options;
    }
    return [];
  }

  #optionsFrom(sources: readonly Output[]): Option[] {
    const tried = new Set<string>();
    const promising = sources.flatMap((output) => {
      const helping = rewritesFor(output.printed.segments, output.test).flatMap((rewrite) => {
        const key = this.#keyOf(rewrite);
        if (tried.has(key)) return [];
        tried.add(key);
        const gain = output.distance - this.#weigh(output, rewrite);
        const corrections = gain > 0 && this.correctionsFor(rewrite);
        return corrections ? [{ rewrite, corrections, gain }] : [];
      });
      return ranked(this.#seen.code, helping).slice(0, MAX_WEIGHED);
    });
    return ranked(
      this.#seen.code,
      promising.map((option) => ({ ...option, gain: this.#gainOverall(option.rewrite) })),
    );
  }

  #weigh(output: Output, rewrite: Rewrite): number {
    const text = output.printed.textAfter(rewrite);
    if (text === undefined) return output.distance;
    this.#session.spendOnComparing(output.test.expected.output.length);
    return outputDistance(output.test, text);
  }

  /** Fixed text is right or wrong for every test alike, so a change that harms many is not one of fixed text. */
  #gainOverall(rewrite: Rewrite): number {
    let [gain, balance] = [0, 0];
    for (const output of this.outputs) {
      const distance = this.#weigh(output, rewrite);
      if (output.distance === 0 && distance > 0) return 0;
      gain += output.distance - distance + (output.distance > 0 && distance === 0 ? 0.5 : 0);
      balance += distance < output.distance ? 1 : distance > output.distance ? -3 : 0;
    }
    return balance > 0 ? gain : 0;
  }

  #contextOf(source: Fragment | CodeNode): TextContext {
    const { code, results } = this.#seen;
    const gap = "place" in source && "point" in source.place ? source.place.point : undefined;
    const point = gap ?? code.pointOf("place" in source ? nodeOf(source) : source);
    const reaching = results.filter(({ trace }) => !trace || !point || trace.reached.has(point));
    return {
      tests: this.#tests,
      reaching: reaching.flatMap(({ run }) => this.#testOf(run.test) ?? []),
      isBeforeRead: "place" in source && isBeforeRead(code, source),
    };
  }

  #keyOf(rewrite: Rewrite): string {
    const idOf = (thing: Fragment | CodeNode): number => {
      if (!this.#ids.has(thing)) this.#ids.set(thing, this.#ids.size);
      return this.#ids.get(thing) ?? 0;
    };
    if ("silenced" in rewrite) return `${idOf(rewrite.silenced)}`;
    return [...rewrite.texts].map(([fragment, text]) => `${idOf(fragment)}:${text}`).join("\0");
  }
}

/** Of two that gain the same, the plainer: not logic, in fewer places, a whole statement, less text. */
function ranked(code: Code, options: readonly Option[]): Option[] {
  const weightOf = ({ kind, adds, changes }: Correction): number =>
    (kind === "logic" ? 1000 : 100) + (adds ? 0 : sumBy(changes, ({ text }) => text.length));
  const bonusFor = ([fragment, text]: [Fragment, string]): number => {
    if (!("point" in fragment.place) || !/\w\w/.test(text)) return 0;
    // A prompt belongs just before the reading, and a heading after it.
    const isHeading = /[^:?>\s] *\n$/.test(text);
    if (isBeforeRead(code, fragment)) return isHeading ? 45 : 60;
    return fragment.place.point.node.role === "declaration" ? 40 : 50;
  };
  // A space or a line break between two texts belongs at the end of the first, though it may mend more before the second.
  const isLed = ([{ text: before }, after]: [Fragment, string]): boolean => /^\S/.test(before) && /^\s\S/.test(after);
  const worth = ({ rewrite, gain }: Option): number =>
    "texts" in rewrite && [...rewrite.texts].some(isLed) ? gain / 4 : gain;
  const weight = ({ rewrite, corrections }: Option): number =>
    sumBy(corrections, (one) => weightOf(one)) -
    ("silenced" in rewrite ? 50 : Math.min(...[...rewrite.texts].map(bonusFor)));
  return options
    .filter(({ gain }) => gain > 1e-9)
    .sort((a, b) => (Math.abs(worth(b) - worth(a)) > 1e-9 ? worth(b) - worth(a) : weight(a) - weight(b)));
}

/** Lists of corrections to try: all that help together, then the best few alone, in case that was misjudged. */
function planWith(planner: Planner): Correction[][] {
  const first = planner.options();
  const texts = new Map<Fragment, string>();
  const silenced: CodeNode[] = [];
  for (let [best, step] = [first[0], 1]; best; best = step++ < MAX_STEPS ? planner.options()[0] : undefined) {
    const { rewrite } = best;
    if ("silenced" in rewrite) silenced.push(rewrite.silenced);
    else for (const [fragment, text] of rewrite.texts) texts.set(fragment, text);
    planner.outputs = planner.outputs.map(({ test, printed }) => outputOf(test, printed.after(rewrite)));
  }
  const isSilenced = (fragment: Fragment): boolean =>
    "literal" in fragment.place && silenced.some((call) => holds(call, nodeOf(fragment) ?? call.parent ?? call));
  const rewrites = [
    ...silenced.map((call) => ({ silenced: call })),
    ...[...texts].filter(([fragment]) => !isSilenced(fragment)).map((entry) => ({ texts: new Map([entry]) })),
  ];
  const whole = rewrites.flatMap((rewrite) => planner.correctionsFor(rewrite) ?? []);
  const alone = first.slice(whole.length > 1 ? 0 : 1, 3).map(({ corrections }) => corrections);
  return [whole, ...alone].filter((corrections) => corrections.length > 0);
}

/**
 * Mistakes that run through a whole program come first. Then the plans for stdout, and for each other stream. A trace does
 * not follow those, so their text is known by its look.
 */
export function* planText(session: Session, seen: Observation, kinds: readonly SlipKind[]): Iterable<Correction[]> {
  yield* [slashCorrections, columnCorrections].map((find) => find(seen)).filter(({ length }) => length > 0);
  const printed = seen.sample.map(({ run, segments }) => outputOf(run.test, new SegmentedOutput(segments)));
  yield* planWith(new Planner(session, seen, kinds, { outputs: printed, testOf: (test) => test }));
  for (const { testOf, textOf } of SIDE_STREAMS) {
    const outputs = seen.sample.flatMap(({ run }) => {
      const test = testOf(run.test);
      return test ? outputOf(test, new SegmentedOutput(seen.segmenter.split(textOf(run), undefined))) : [];
    });
    yield* planWith(new Planner(session, seen, kinds, { outputs, testOf }));
  }
}
