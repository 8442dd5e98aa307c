// Ranks the lines of a failing program. Each clue adds its weight, times its strength from 0 to 1, to a line.

import type { CodeNode } from "../model/code.ts";
import type { Diagnostic } from "../model/language.ts";
import type { Trace } from "../model/slip-language.ts";
import { oncePer } from "../support/once.ts";
import { addTo, sumBy } from "../support/sum.ts";
import { argumentsOf, closest, holds, isStatement, part, within } from "../syntax/code.ts";
import type { ProvedSlip, Suspect } from "./findings.ts";
import type { Observation } from "./observe.ts";
import type { LogicSearch } from "./search.ts";
import { firstMismatch } from "./text/align.ts";
import { targetFor } from "./text/expectations.ts";
import type { OutputPiece } from "./text/segments.ts";

export interface Clues {
  first: Observation;
  /** The nearest that the output came by changing only its presentation. */
  nearest: Observation;
  logic?: LogicSearch;
  slips: readonly ProvedSlip[];
  diagnostics: readonly Diagnostic[];
}

const MAX_SUSPECTS = 3;
const HARMLESS = /^(unused|return type|implicit decl|control reaches)/;

/** Fitted to the tuning half of the benchmark in docs/accuracy.md, then raised for a slip, a loop and coverage. */
const WEIGHTS = {
  /** A proved slip edits it. */
  slip: 4,
  /** Changing its text brought the output nearer. */
  reworded: 1.9,
  /** Changing its logic did: by how much, and in how many likely ways. */
  gain: 1.7,
  ways: 1.3,
  /** It printed the first wrong character, as fixed text or as a value. */
  printedText: 2,
  printedValue: 0.8,
  /** It sets a variable whose printed value was wrong. */
  setsValue: 1.2,
  endless: 8,
  crash: 0.6,
  warning: 1.3,
  coverage: 1,
  condition: 0.8,
  prints: -0.4,
  reads: -0.9,
  declares: -0.4,
  leaves: -0.4,
  length: 1.4,
};
type Clue = keyof typeof WEIGHTS;
const LOOKS: Clue[] = ["condition", "prints", "reads", "declares", "leaves", "length"];
type Note = (clue: Clue, strength: number, file: string, line: number) => void;

/** The innermost loop that was still turning, and that had not been entered afresh. */
function endlessLoop({ code }: Observation, { endless }: Trace): CodeNode | undefined {
  const recent = [...(endless ?? [])];
  const isTurning = (loop: CodeNode): boolean =>
    !recent.some((point) => point === code.pointOf(loop)) &&
    recent.some(({ node }) => node !== loop && holds(loop, node));
  return code.withRole("loop").findLast(isTurning);
}

/** The segment that holds the first wrong character or, if the output stops short, the last one. */
function firstWrong(segments: readonly OutputPiece[], expected: string): OutputPiece | undefined {
  const printed = segments.filter(({ text, call, fragment }) => text !== "" && (call || fragment));
  const actual = segments.map(({ text }) => text).join("");
  let [left] = firstMismatch(actual, expected);
  if ((actual.slice(left) + expected.slice(left)).trim() === "") return undefined;
  const wrong = segments.find(({ text }) => {
    left -= text.length;
    return left < 0;
  });
  return wrong ?? printed.at(-1);
}

function noteRuns(seen: Observation, note: Note): void {
  const { code, draft } = seen;
  const lineOf = oncePer(({ file, start }: { file: string; start: number }) => draft.lineOf(file, start));
  const at = (clue: Clue, strength: number, node?: { file: string; start: number }): void =>
    node && note(clue, strength, node.file, lineOf(node));
  const failing = seen.sample.filter(({ distance }) => distance > 0);
  const shares = new Map<string, number>();
  const share = (clue: Clue, node?: { file: string; start: number }): void => {
    const key = `${clue} ${node?.file} ${node?.start}`;
    addTo(shares, key, 1 / failing.length);
    at(clue, shares.get(key) ?? 0, node);
  };
  for (const { run, trace, segments } of failing) {
    const loop = trace && !run.test.expected.openEnded ? endlessLoop(seen, trace) : undefined;
    share("endless", part(loop, "condition") ?? loop);
    share("crash", trace?.crash?.node);
    const wrong = firstWrong(segments, targetFor(run.test, run.outcome.output.toString("latin1")));
    const place = wrong?.fragment?.place;
    if (place && "literal" in place) share("printedText", place.literal);
    else if (wrong?.call) {
      share("printedValue", wrong.call);
      const names = argumentsOf(wrong.call).flatMap((value) => within(value).filter(({ role }) => role === "name"));
      for (const node of code.nodes) {
        const target =
          node.role === "assignment" || node.role === "update"
            ? within(node).find(({ role }) => role === "name")
            : undefined;
        if (target && names.some(({ text }) => text === target.text) && seen.evidence.isSuspect(node))
          share("setsValue", node);
      }
    }
  }
  for (const statement of code.nodes.filter((node) => isStatement(node) && node.role !== "block")) {
    const { role } = statement;
    const head = part(statement, "condition") ?? statement;
    const inner = within(head).filter((node) => closest(node, isStatement) === statement);
    at("coverage", seen.suspicion(code.pointOf(statement)), head);
    at("length", Math.min(1, inner.filter(({ children }) => children.length === 0).length / 20), head);
    if (role === "branch") at("condition", 1, head);
    if (role === "declaration") at("declares", 1, head);
    if (role === "return" || role === "jump") at("leaves", 1, head);
    if (inner.some((node) => code.isPrint(node))) at("prints", 1, head);
    if (inner.some((node) => code.isRead(node))) at("reads", 1, head);
  }
}

function noteCandidates({ helped }: LogicSearch, note: Note): void {
  for (const [round, { seen, tried }] of helped.entries()) {
    const worth = (one: (typeof tried)[number]): number =>
      one.gain * (one.breaks ? 0.3 : 1) * one.candidate.likelihood ** 0.2;
    const best = Math.max(...tried.map(worth));
    const ways = new Map<string, number>();
    for (const one of tried) {
      const { file = "", start = 0 } = one.candidate.changes[0] ?? {};
      const line = seen.draft.lineOf(file, start);
      const strength = worth(one) / best / (round === 0 ? 1 : 2);
      addTo(ways, `${line} ${file}`, strength * one.candidate.likelihood);
      note("gain", strength, file, line);
      note("ways", 1 - Math.exp(-2 * (ways.get(`${line} ${file}`) ?? 0)), file, line);
    }
  }
}

export function suspectsOf({ first, nearest, logic, slips, diagnostics }: Clues): Suspect[] {
  const lines = new Map<string, Suspect & { clues: Partial<Record<Clue, number>> }>();
  const note: Note = (clue, strength, file, line) => {
    const entry = lines.get(`${line} ${file}`) ?? { file, line, clues: {} };
    entry.clues[clue] = Math.min(1, Math.max(entry.clues[clue] ?? 0, strength));
    lines.set(`${line} ${file}`, entry);
  };
  noteRuns(nearest.failing.length > 0 ? nearest : first, note);
  if (logic) noteCandidates(logic, note);
  for (const { edits } of slips) {
    for (const [index, { file, line }] of edits.entries()) note("slip", index === 0 ? 1 : 0.8, file, line);
  }
  const reworded = nearest.draft.corrections.filter(({ kind }) => kind !== "build");
  for (const { file, line } of nearest.draft.editsOf(reworded)) note("reworded", 1, file, line);
  for (const { file = "", line = 0, message } of diagnostics) {
    if (lines.has(`${line} ${file}`) && !HARMLESS.test(message)) note("warning", 1, file, line);
  }

  // What a line looks like says nothing unless a failing test is known to have run it, or something else points to it.
  const isTraced = first.results.some(({ trace }) => trace);
  const weak: Clue[] = isTraced ? LOOKS : [...LOOKS, "coverage"];
  const implicated = [...lines.values()].filter(({ clues }) =>
    Object.entries(clues).some(([clue, strength]) => strength > 0 && !weak.includes(clue as Clue)),
  );
  const scored = implicated.map(({ file, line, clues }) => {
    const score = sumBy(Object.entries(clues), ([clue, strength]) => WEIGHTS[clue as Clue] * strength);
    const printed = clues.printedText || clues.printedValue ? "printed" : undefined;
    const reason = clues.endless ? "endless-loop" : clues.slip ? "slip" : clues.crash ? "crash" : printed;
    return { suspect: { file, line, ...(reason && { reason }) } satisfies Suspect, score };
  });
  // With nothing left but stages that were not begun, no other line is at fault.
  const isExplained =
    nearest.failing.length === 0 &&
    (slips.some(({ mends }) => mends.length > 0) || nearest.results.some(({ distance }) => distance > 0));
  const isCertain = ({ file, line, reason }: Suspect): boolean =>
    reason === "endless-loop" ||
    slips.some(({ edits }) => edits.some((edit) => edit.file === file && edit.line === line));
  return scored
    .filter(({ suspect }) => !isExplained || isCertain(suspect))
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_SUSPECTS)
    .map(({ suspect }) => suspect);
}
