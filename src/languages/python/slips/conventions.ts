// Programs that do their work, and fail only by how they start, end or hand over their results.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import {
  argumentsOf,
  calleeOf,
  enclosing,
  inserting,
  isStatement,
  nameOf,
  part,
  replacing,
  statementsIn,
  within,
} from "../../../syntax/code.ts";
import { convention, errorMessageCandidates, hasWrongStatus, inAllOrEach } from "../../shared/slips/candidates.ts";

const EXITS = /^((sys\.)?exit|quit|os\._exit|SystemExit)$/;
const MAIN_GUARD = /^_*name_* *== *(["'])_*main_*\1$/i;

function exitStatus(code: Code): Candidate[] {
  const places = code.withRole("call").flatMap((call) => {
    const [value] = EXITS.test(calleeOf(call)) ? argumentsOf(call) : [];
    if (!value || value.text === "0") return [];
    // What is given to exit as text goes to stderr, though it looks printed.
    if (value.role === "string")
      return call.parent?.role === "statement" ? [[replacing(call, `print(${value.text}); ${calleeOf(call)}(0)`)]] : [];
    return [
      [
        value.role === "call" && call.parent?.role === "statement"
          ? replacing(call, value.text)
          : replacing(value, "0"),
      ],
    ];
  });
  return inAllOrEach("The exit status should be 0, which tells that the program succeeded.", places);
}

/** The last thing that a function does, or the last before it leaves with no value. */
function isFinal(statement: CodeNode): boolean {
  const siblings = statementsIn(statement.parent);
  const next = siblings[siblings.indexOf(statement) + 1];
  if (next) return /^(return( None)?|break)$/.test(next.text);
  let outer = statement.parent?.parent;
  if (outer?.role === "else") outer = outer.parent;
  return outer?.role === "function" || (outer?.role === "branch" && isFinal(outer));
}

function results(code: Code, definition: CodeNode): Candidate[] {
  const own = within(definition).filter((node) => isStatement(node) && enclosing(node, "function") === definition);
  const prints = own.flatMap((statement) => {
    const [call] = statement.role === "return" ? statement.children.slice(1) : statement.children;
    const values = call?.role === "call" && calleeOf(call) === "print" ? argumentsOf(call) : [];
    const isResult = values.length > 0 && (statement.role === "return" || isFinal(statement));
    if (!isResult || values.some(({ type }) => type === "keyword_argument")) return [];
    const joined = values
      .map(({ role, text }) => (role === "string" || values.length === 1 ? text : `str(${text})`))
      .join(' + " " + ');
    return [[replacing(statement, `return ${joined}`)]];
  });
  const returns = own.filter(({ type, children }) => type === "return_statement" && children.length > 1);
  const printing = returns.map((node) =>
    replacing(node, `print(${node.children[1]?.text})${isFinal(node) ? "" : "; return"}`),
  );
  const isSilent = !within(definition).some((node) => code.isPrint(node));
  return [
    ...inAllOrEach(`${nameOf(definition)} should return its result, and not print it.`, prints).map((one) => ({
      ...one,
      mistake: "print for return",
    })),
    ...convention(`${nameOf(definition)} should print its result, and not return it.`, isSilent ? printing : []),
  ];
}

function neverCalled(code: Code, definition: CodeNode): Candidate[] {
  const name = nameOf(definition);
  const uses = code.withRole("name").filter((use) => use.text === name && enclosing(use, "function") !== definition);
  const summary = `${name} is never called.`;
  const root = definition.parent;
  if (root?.type !== "module" || code.variables.some(({ scope }) => scope === definition)) return [];
  if (uses.length === 0) {
    const text = code.textOf(root.file);
    // On the function's last line, the call would pass for code that no test reaches.
    const atStart = text.endsWith("\n") ? [] : [inserting(root, definition.start, "")];
    return convention(summary, [inserting(root, text.length, `\n${name}()\n`), ...atStart]);
  }
  return uses.flatMap((use) =>
    convention(summary, use.parent?.role === "statement" ? [replacing(use, `${name}()`)] : []),
  );
}

const DEFINES = /_definition$|^(future_)?import/;

/** Unit tests import a file, and so run whatever program it has outside its functions. */
function unguardedProgram(code: Code, { failures }: SlipEvidence): Candidate[] {
  if (!failures.some(({ actual }) => actual.includes('"function":"<module>"'))) return [];
  const own = code.nodes.filter(({ type }) => /^(function|class)_definition$/.test(type)).map(nameOf);
  const acts = (node: CodeNode): boolean =>
    code.isRead(node) ||
    code.isPrint(node) ||
    (node.role === "call" && (own.includes(calleeOf(node)) || EXITS.test(calleeOf(node))));
  const stretches: CodeNode[][] = [];
  for (const root of code.nodes.filter(({ type }) => type === "module")) {
    let stretch: CodeNode[] | undefined;
    for (const node of root.children.filter(({ role }) => role !== "comment")) {
      if (DEFINES.test(node.type) || MAIN_GUARD.test(part(node, "condition")?.text ?? "")) stretch = undefined;
      else if (stretch) stretch.push(node);
      else if (within(node).some(acts)) {
        stretch = [node];
        stretches.push(stretch);
      }
    }
  }
  const guarded = stretches.map((nodes) => {
    const [first, last] = [nodes[0] as CodeNode, nodes.at(-1) as CodeNode];
    const lines = [
      ...code
        .textOf(first.file)
        .slice(first.start, last.end)
        .matchAll(/\n(?=.)/g),
    ];
    return [
      inserting(first, first.start, 'if __name__ == "__main__":\n    '),
      ...lines.map(({ index }) => inserting(first, first.start + index + 1, "    ")),
    ];
  });
  return inAllOrEach('The tests import this file, so its program belongs under `if __name__ == "__main__":`.', guarded);
}

function withoutArgument(call: CodeNode, unwanted: RegExp): TextChange[] {
  const values = argumentsOf(call);
  const at = values.findIndex(({ text }) => unwanted.test(text));
  const value = values[at];
  return value ? [{ ...replacing(value, ""), start: values[at - 1]?.end ?? value.start }] : [];
}

export function conventionCandidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const [functions, calls] = [code.withRole("function"), code.withRole("call")];
  const pauses = calls.flatMap(({ parent }, at) =>
    code.isRead(calls[at] as CodeNode) && parent?.role === "statement" ? [code.syntax.remove(code, parent)] : [],
  );
  const toStderr = calls
    .map((call) => withoutArgument(call, /^file *= *(sys\.)?stderr$/))
    .filter(({ length }) => length > 0);
  const guards = code
    .withRole("binary")
    .filter(({ text }) => MAIN_GUARD.test(text) && !/^__name__.*__main__/.test(text));
  const dropped = calls.filter((call) => {
    const definition = functions.find((one) => nameOf(one) === calleeOf(call));
    return call.parent?.role === "statement" && definition && /\breturn +\S/.test(definition.text);
  });
  return [
    ...(hasWrongStatus(evidence)
      ? [...exitStatus(code), ...inAllOrEach("The program waits for a key that nobody presses.", pauses)]
      : []),
    ...inAllOrEach("This belongs on stdout, and not on stderr.", toStderr),
    ...errorMessageCandidates(code, evidence, (print) => {
      const last = calleeOf(print) === "print" ? argumentsOf(print).at(-1) : undefined;
      const sys = /^import sys\b/m.test(code.textOf(print.file)) ? "sys" : '__import__("sys")';
      return last ? [inserting(last, last.end, `, file=${sys}.stderr`)] : [];
    }),
    ...convention(
      'The test should be `__name__ == "__main__"`.',
      guards.map((node) => replacing(node, '__name__ == "__main__"')),
    ),
    ...unguardedProgram(code, evidence),
    ...functions.flatMap((definition) => [...neverCalled(code, definition), ...results(code, definition)]),
    ...inAllOrEach(
      "The result of this call is never printed.",
      dropped.map((call) => [replacing(call, `print(${call.text})`)]),
    ),
  ];
}
