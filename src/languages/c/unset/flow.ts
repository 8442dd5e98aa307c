// Follows each function once from top to bottom, and keeps what has been set on every path so far, as one bit for each
// variable or field. It only decides whether a run is worth its time: nothing is reported until a run shows it.
import { type Declarator, declaratorsAt } from "./declarations.ts";
import { after, findNext, inBrackets, type Names, type TokenisedSource } from "./source.ts";
import { useAt } from "./uses.ts";

/** Of a local that starts without a value. Positions are indexes of tokens. */
export interface Read {
  of: Declarator;
  start: number;
  end: number;
  /** Some path leads here without setting it. */
  isLikely: boolean;
}

/** Where no path leads, everything counts as set. */
const UNREACHED = -1n;
const MAX_DEPTH = 500;
const NEVER_RETURNS = /^(return|throw|exit|abort|_Exit)$/;
const UNEVALUATED = /^(sizeof|typeof|__typeof__|decltype)$/;
const LIBRARY_MACRO = /^([A-Z][A-Z\d_]+|va_\w+|asm|__asm__)$/;
const COUNTS_FROM_ZERO = /^(?:\w+ )*(\w+) = 0 ; \1 < ([\w ]+) ; (?:\1 \+ \+|\+ \+ \1|\1 \+= 1)$/;
const CONSTANT = /^[A-Z1-9][A-Z\d_]*$/;

class Flow {
  readonly reads: Read[] = [];
  private set = 0n;
  private depth = 0;
  private scope = new Map<string, Declarator>();
  /** The counter of each enclosing `for` that counts up from 0, and where it stops. */
  private readonly bounds = new Map<string, string>();
  private readonly bits = new Map<string, bigint>();
  private readonly labels = new Map<string, bigint>();
  /** What is set at every `break` and `continue` so far, and on the way into the innermost `switch`. */
  private jumps = { break: UNREACHED, continue: UNREACHED };
  private cases = { entry: UNREACHED, hasDefault: false };
  private readonly source: TokenisedSource;
  private readonly names: Names;

  constructor(source: TokenisedSource, names: Names) {
    this.source = source;
    this.names = names;
  }

  /** Returns the index after it. */
  statement(at: number): number {
    if (this.depth > MAX_DEPTH) return findNext(this.source, at + 1);
    this.depth++;
    const end = this.anyStatement(at);
    this.depth--;
    return Math.max(end, at + 1);
  }

  private anyStatement(at: number): number {
    const { source } = this;
    const [word = "", next = ""] = [source.words[at], source.words[at + 1]];
    if (word === "{") return this.inScope(() => this.block(at));
    if (word === "if") return this.branch(at);
    if (word === "for" || word === "while" || word === "do") return this.inScope(() => this.loop(at));
    if (word === "switch") return this.choice(at);
    if (word === "try") return this.statement(at + 1);
    if (word === "case" || next === ":") {
      const isCase = word === "case" || word === "default";
      this.cases.hasDefault ||= word === "default";
      this.set &= isCase ? this.cases.entry : (this.labels.get(word) ?? UNREACHED);
      return findNext(source, at, ":") + 1;
    }
    // A catch, or a macro that stands for the head of a loop.
    if (next === "(" && source.words[after(source, at + 1)] === "{") {
      const body = this.expression(at, after(source, at + 1));
      const skipped = this.set;
      const end = this.statement(body);
      this.set &= skipped;
      return end;
    }
    const end = this.simple(at);
    if (word === "break" || word === "continue") this.jumps[word] &= this.set;
    else if (word === "goto") this.labels.set(next, this.set & (this.labels.get(next) ?? UNREACHED));
    else if (!NEVER_RETURNS.test(word)) return end;
    this.set = UNREACHED;
    return end;
  }

  private inScope(walk: () => number): number {
    const outer = this.scope;
    this.scope = new Map(outer);
    const end = walk();
    this.scope = outer;
    return end;
  }

  private block(at: number): number {
    const end = after(this.source, at);
    for (let index = at + 1; index < end - 1; ) index = this.statement(index);
    return end;
  }

  private branch(at: number): number {
    const body = this.expression(at + 1, after(this.source, at + 1));
    const entry = this.set;
    let end = this.statement(body);
    const taken = this.set;
    this.set = entry;
    if (this.source.words[end] === "else") end = this.statement(end + 1);
    this.set &= taken;
    return end;
  }

  private choice(at: number): number {
    const body = this.expression(at + 1, after(this.source, at + 1));
    const [outerCases, outerBreak] = [this.cases, this.jumps.break];
    this.cases = { entry: this.set, hasDefault: false };
    this.jumps.break = UNREACHED;
    const end = this.statement(body);
    this.set &= this.jumps.break & (this.cases.hasDefault ? UNREACHED : this.cases.entry);
    [this.cases, this.jumps.break] = [outerCases, outerBreak];
    return end;
  }

  private loop(at: number): number {
    const { source, jumps: outer } = this;
    const word = source.words[at];
    this.jumps = { break: UNREACHED, continue: UNREACHED };
    let end = word === "do" ? this.statement(at + 1) : at;
    this.set &= this.jumps.continue;
    const close = after(source, end + 1) - 1;
    const condition = word === "for" ? Math.min(this.simple(end + 2), close) : end + 2;
    const step = this.expression(condition, findNext(source, condition, ";"));
    // A range-for has no condition either, but no semicolon.
    const isEndless = condition < close && /^(1|true|TRUE|)$/.test(source.words.slice(condition, step).join(""));
    const atExit = isEndless ? UNREACHED : this.set;
    const [, counter = "", bound = ""] = COUNTS_FROM_ZERO.exec(inBrackets(source, end + 1)) ?? [];
    if (counter) this.bounds.set(counter, bound);
    end = word === "do" ? close + 2 : this.statement(close + 1);
    this.bounds.delete(counter);
    this.set &= this.jumps.continue;
    this.expression(step, close);
    this.set = (CONSTANT.test(bound) ? this.set : atExit) & this.jumps.break;
    this.jumps = outer;
    return end;
  }

  /** A declaration or an expression, with its semicolon. */
  private simple(at: number): number {
    let index = at;
    for (const declarator of declaratorsAt(this.source, at, this.names)) {
      this.scope.set(this.source.words[declarator.name] ?? "", declarator);
      index = this.expression(declarator.name + 1, declarator.end);
    }
    return this.expression(index, findNext(this.source, index, ";")) + 1;
  }

  private bit(variable: Declarator, fields: readonly string[]): bigint {
    const key = `${variable.name} ${fields}`;
    const bit = this.bits.get(key) ?? 1n << BigInt(this.bits.size);
    this.bits.set(key, bit);
    return bit;
  }

  /** Returns `end`. */
  private expression(start: number, end: number): number {
    const { source, names } = this;
    const { words, tokens } = source;
    // An assignment counts only once its right side has been read.
    const assignments = new Map<number, bigint>();
    // Until here, a macro or a lambda may do anything with a name.
    let opaqueUntil = start;
    for (let index = start; index <= end; index++) {
      this.set |= assignments.get(index) ?? 0n;
      const word = words[index] ?? "";
      if (word === "{" && index < end && words[findNext(source, index + 1, ";")] === ";")
        opaqueUntil = Math.max(opaqueUntil, after(source, index));
      if (index === end || tokens[index]?.kind !== "word") continue;
      if (words[index + 1] === "(") {
        if (UNEVALUATED.test(word)) index = after(source, index + 1) - 1;
        else if (names.macros.has(word) || LIBRARY_MACRO.test(word))
          opaqueUntil = Math.max(opaqueUntil, after(source, index + 1));
      }
      const variable = this.scope.get(word);
      if (!variable?.isUnset || /^(\.|->|::|struct|goto)$/.test(words[index - 1] ?? "")) continue;
      const use = useAt(source, index, variable.lengths.length, names);
      const bit = this.bit(variable, use.fields);
      if (index < opaqueUntil) this.set |= bit;
      else if (use.does === "reads") {
        const wholes = use.fields.reduce((all, _, count) => all | this.bit(variable, use.fields.slice(0, count)), bit);
        this.reads.push({ of: variable, start: index, end: use.end, isLikely: (this.set & wholes) === 0n });
      } else if (
        use.does !== "nothing" &&
        use.subscripts.every((counter, i) => this.bounds.get(counter) === (variable.lengths[i] ?? ""))
      ) {
        const done = use.does === "sets" ? Math.min(end, findNext(source, use.end, ",", ";")) : use.end;
        assignments.set(done, bit | (assignments.get(done) ?? 0n));
      }
    }
    return end;
  }
}

/** Every read of a local that is declared without a value, in the order of the source. */
export function readsIn(source: TokenisedSource, names: Names): Read[] {
  const { words } = source;
  const reads: Read[][] = [];
  for (let open = words.indexOf("{"); open !== -1; open = words.indexOf("{", open + 1)) {
    if (!/^(\)|const|noexcept|override)$/.test(words[open - 1] ?? "")) continue;
    const flow = new Flow(source, names);
    open = flow.statement(open) - 1;
    reads.push(flow.reads);
  }
  return reads.flat();
}
