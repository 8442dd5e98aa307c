// The search for inputs where there is no generator. It edits inputs, keeps those on which the model does something new,
// and edits those in turn. It goes in rounds of a fixed size, so a seed gives the same inputs on any machine.
import type { Test } from "../model/suite.ts";
import { Random } from "../reference/random.ts";
import { kindOfStage } from "../test-kinds/find.ts";
import { type CaseSource, candidateOf, type HuntCandidate } from "./cases.ts";
import { Corpus } from "./corpus.ts";
import { InputEditor } from "./editor.ts";
import { type Feature, Features } from "./features.ts";
import { keyOf } from "./inputs/tokens.ts";
import type { Explored } from "./references.ts";
import { stageFinder } from "./stage-finder.ts";

export interface Exploring {
  seed: number;
  /** The tests to start from, all of them editable. What comes of a hidden one is hidden. */
  own: readonly Test[];
  /** The stages that new inputs may belong to. */
  stages: readonly string[];
  /** How often an input is tried as of the last of those, where stages build on each other, and not as of its own. */
  lifted: number;
  /** Whether to try words of the model's that no test has, for a tutor to look over. */
  newWords?: boolean;
  /** Told what each new input did, it says what else each did, in negative numbers. */
  observe?(found: readonly Explored[], features: readonly Feature[][]): Promise<Feature[][]>;
}

interface Entry extends HuntCandidate {
  hidden: boolean;
}

const TRIES_FOR_EACH = 30;
const SHARE_OF_BOUNDARIES = 0.1;
const SHARE_FROM_OWN = 0.1;

export class Explorer {
  readonly editor: InputEditor;
  readonly #features = new Features();
  readonly #cases: CaseSource;
  readonly #how: Exploring;
  readonly #random: Random;
  readonly #own: Entry[];
  readonly #corpus = new Corpus<Entry>();
  readonly #tried = new Set<string>();
  readonly #exitCodes: Set<Test["expected"]["exitCode"]>;
  #boundaries: HuntCandidate[] = [];
  #stageOf = ({ test }: Explored): string => test.stage;

  private constructor(cases: CaseSource, how: Exploring) {
    [this.#cases, this.#how, this.#random] = [cases, how, new Random(how.seed)];
    this.editor = new InputEditor(cases, how.own);
    this.#own = how.own.map((test) => ({ ...candidateOf(test), hidden: test.hidden }));
    this.#exitCodes = new Set(how.own.map(({ expected }) => expected.exitCode));
  }

  static async open(cases: CaseSource, how: Exploring): Promise<Explorer> {
    const explorer = new Explorer(cases, how);
    explorer.#stageOf = await stageFinder(cases);
    const seeds = explorer.#own.map((entry) => (how.lifted === 1 ? explorer.#lifted(entry) : entry));
    const valid = await explorer.#explore(seeds.filter((entry) => explorer.#isNew(entry)));
    const bases = valid.filter(({ test }) => !test.hidden).map(({ test }) => candidateOf(test));
    explorer.#boundaries = explorer.#random.shuffle(explorer.editor.boundaries(bases));
    return explorer;
  }

  #lifted(entry: Entry): Entry {
    const { suite, engine } = this.#cases;
    const last = this.#how.stages.at(-1) ?? entry.stage;
    const buildsOn = [entry.stage, last].every((stage) => kindOfStage(suite, stage).cumulative);
    return (engine || suite.staged) && buildsOn ? { ...entry, stage: last } : entry;
  }

  #isNew(entry: Entry): boolean {
    const key = `${entry.stage}\0${keyOf(entry)}`;
    return !this.#tried.has(key) && Boolean(this.#tried.add(key));
  }

  #pick(): Entry {
    const random = this.#random;
    return this.#corpus.isEmpty || random.chance(SHARE_FROM_OWN) ? random.pick(this.#own) : this.#corpus.pick(random);
  }

  #edited(): Entry | undefined {
    const [random, { lifted, newWords = false }] = [this.#random, this.#how];
    const boundary = random.chance(SHARE_OF_BOUNDARIES) && this.#boundaries.pop();
    if (boundary) return { ...boundary, hidden: false };
    const [base, other] = [this.#pick(), this.#pick()];
    const donor = other.hidden && !base.hidden ? base : other;
    const edited = this.editor.edited(random.chance(lifted) ? this.#lifted(base) : base, donor, random, newWords);
    return edited && { ...edited, hidden: base.hidden };
  }

  /** A model that exits as it does on none of the suite's tests is most likely refusing the input. */
  #endsUsually({ expected }: Test): boolean {
    return this.#cases.guard === "checked" || expected.exitCode === 0 || this.#exitCodes.has(expected.exitCode);
  }

  async #explore(entries: readonly Entry[]): Promise<Explored[]> {
    const found = (await this.#cases.explore(entries, true)).flatMap((one, index) => {
      const stage = one && this.#stageOf(one);
      if (!one || !stage || !this.#how.stages.includes(stage) || !this.#endsUsually(one.test)) return [];
      return { ...one, test: { ...one.test, stage, hidden: entries[index]?.hidden ?? false } };
    });
    if (this.#corpus.isEmpty) this.#features.ignoreWhatIsCommonTo(found);
    const done = found.map((one) => this.#features.of(one));
    const observed = await this.#how.observe?.(found, done);
    const allowed: Explored[] = [];
    for (const [index, one] of found.entries()) {
      const entry = { ...candidateOf(one.test), hidden: one.test.hidden };
      const features = (done[index] ?? []).concat(observed?.[index] ?? []);
      // A validator is slow to start, so it is asked only about what is to be kept.
      const { validator } = this.#cases;
      const isWanted = this.#corpus.wants(entry, features);
      if (isWanted && (await validator?.(one.test)) !== undefined) continue;
      this.#corpus.add(isWanted || !validator ? entry : undefined, features);
      if (isWanted && !entry.hidden) this.editor.learn(entry);
      allowed.push(one);
    }
    return allowed;
  }

  /** Those of `size` new inputs that are valid. Undefined once edits give nothing new. */
  async round(size: number): Promise<Explored[] | undefined> {
    const entries: Entry[] = [];
    for (let tries = 0; entries.length < size && tries < size * TRIES_FOR_EACH + 300; tries++) {
      const entry = this.#edited();
      if (entry && this.#isNew(entry)) entries.push(entry);
    }
    return entries.length > 0 ? this.#explore(entries) : undefined;
  }
}
