// Python compiles a small file in a millisecond, so each candidate is only a list of lines, which runner.py puts in place.

import type { Code } from "../../../model/code.ts";
import type { Candidate, SourceText, TextChange } from "../../../model/correction.ts";
import type { Program } from "../../../model/program.ts";
import type { Combined, Tester, Tracer } from "../../../model/slip-language.ts";
import { decodeText } from "../../../support/encoding.ts";
import { groupsOf } from "../../../support/group.ts";
import { applyChanges, inOrder } from "../../../syntax/changes.ts";
import { Rewritten } from "../../shared/slips/rewritten.ts";
import { selecting, tracerOf } from "../../shared/slips/tracer.ts";
import { PYTHON_GRAMMAR } from "../grammar.ts";
import { isPython } from "../modules.ts";
import { EDITS } from "./runner.ts";
import { gapAt } from "./statements.ts";

/** The first and the last line, counted from 0, and what takes their place. */
type Edit = [file: string, first: number, last: number, text: string];

function editsOf(code: Code, candidate: Candidate): Edit[] {
  return groupsOf(inOrder(candidate.changes), ({ file }) => file).map((changes) => {
    const [{ file, start }, { end }] = [changes[0], changes.at(-1) as TextChange];
    const text = code.textOf(file);
    const [from, to] = [text.slice(0, start).lastIndexOf("\n") + 1, `${text}\n`.indexOf("\n", end)];
    const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length - 1;
    return [file, lineAt(from), lineAt(to), decodeText(Buffer.from(applyChanges(text, changes, from, to), "latin1"))];
  });
}

function build(files: readonly SourceText[], edits: readonly Edit[][], tester: Tester): Promise<Program> {
  const lines = [files.filter(isPython).map(({ name }) => name), ...edits].map((line) => JSON.stringify(line));
  const text = Buffer.from(lines.join("\n")).toString("latin1");
  return tester.build([...files, { name: EDITS, text }], "instrumented");
}

export async function tracePython(code: Code, tester: Tester): Promise<Tracer | undefined> {
  if (code.points.length === 0) return undefined;
  const source = new Rewritten(code);
  const calls = code.nodes.filter(
    (node) => code.isPrint(node) || (code.isRead(node) && /^input\([^)]/.test(node.text)),
  );
  for (const [id, call] of calls.entries()) source.wrap(call, (text) => `stagemark_printed(${id}, ${text})`);
  for (const [id, { node, side }] of code.points.entries()) {
    const [pass, gap] = [`stagemark_pass(${id})`, gapAt(code, node)];
    // Nothing may come before a docstring, or an import from __future__.
    const isAfter = side === "after" || (PYTHON_GRAMMAR.isPreamble(node) && !node.type.startsWith("import"));
    const isNeedless = code.textOf(node.file).includes("__future__", node.end);
    if (side !== "inside" && !isNeedless)
      source.wrap(node, (text) => (isAfter ? text + gap + pass : pass + gap + text));
  }
  return tracerOf(await build(source.files(), [], tester), code, calls, tester);
}

export async function combinePython(
  code: Code,
  candidates: readonly Candidate[],
  tester: Tester,
): Promise<Combined | undefined> {
  const ids = new Map(candidates.map((candidate, index) => [candidate, index + 1]));
  const edits = candidates.map((candidate) => editsOf(code, candidate));
  const program = await build(code.files, edits, tester);
  if (!program.build.ok) return undefined;
  return {
    program,
    holds: (candidate) => ids.has(candidate),
    refuses: () => false,
    select: (candidate, steps) => selecting(ids.get(candidate), steps),
  };
}
