// Programs that work at the student's own terminal, and fail only by a convention of testing.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import {
  argumentsOf,
  calleeOf,
  inserting,
  nameOf,
  part,
  replacing,
  statementsIn,
  within,
} from "../../../syntax/code.ts";
import { convention, errorMessageCandidates, hasWrongStatus } from "../../shared/slips/candidates.ts";
import { conversionsIn } from "./formats.ts";

function exitStatus(code: Code): Candidate[] {
  const main = code.withRole("function").find((node) => nameOf(node) === "main");
  const [type, last] = [part(main, "type"), statementsIn(part(main, "body")).at(-1)];
  if (!main || !last) return [];
  const returns = within(main).filter(({ role }) => role === "return");
  const valueless = returns.filter(({ children }) => children.length === 2).map((node) => replacing(node, "return 0;"));
  if (type && type.text !== "int") {
    return convention("main should return an int: its exit status is left to chance.", [
      replacing(type, "int"),
      ...valueless,
    ]);
  }
  const succeeding = (node: CodeNode): TextChange[] => {
    const value = node.children.length > 2 ? node.children[1] : undefined;
    const acts = value && within(value).some(({ role }) => role === "call");
    return value?.text === "0" ? [] : [replacing(node, acts ? `{ ${value.text}; return 0; }` : "return 0;")];
  };
  const summary = "main should return 0, which tells that the program succeeded.";
  const atEnd =
    last.role === "return" ? succeeding(last) : code.syntax.insert(code, { node: last, side: "after" }, "return 0;");
  return [atEnd, returns.flatMap(succeeding), ...returns.map(succeeding)].flatMap((changes) =>
    convention(summary, changes),
  );
}

function toStderr(print: CodeNode): TextChange[] {
  const [name, given] = [
    calleeOf(print),
    argumentsOf(print)
      .map(({ text }) => text)
      .join(", "),
  ];
  if (name === "printf") return [replacing(print, `fprintf(stderr, ${given})`)];
  return name === "puts" ? [replacing(print, `fprintf(stderr, "%s\\n", ${given})`)] : [];
}

export function conventionCandidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const calls = code.withRole("call");
  const flushes = calls.some((call) => calleeOf(call) === "fflush" && argumentsOf(call)[0]?.text === "stdin");
  const characters = calls.flatMap((call) =>
    conversionsIn(call)
      .slice(0, 1)
      .filter(({ text, reads }) => reads && text === "%c")
      .map(({ start }) => inserting(call, start, " ")),
  );
  const streams = calls
    .filter((call) => code.isPrint(call))
    .flatMap(argumentsOf)
    .filter(({ text }) => text === "stderr");
  return [
    ...(hasWrongStatus(evidence) ? exitStatus(code) : []),
    ...errorMessageCandidates(code, evidence, toStderr),
    ...convention(
      'fflush(stdin) does not discard input on every system. " %c" skips the line break.',
      flushes ? characters : [],
    ),
    ...[streams, ...(streams.length > 1 ? streams.map((stream) => [stream]) : [])].flatMap((some) =>
      convention(
        "This belongs on stdout, and not on stderr.",
        some.map((stream) => replacing(stream, "stdout")),
      ),
    ),
  ];
}
