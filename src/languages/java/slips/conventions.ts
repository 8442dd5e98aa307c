// Programs that work at the student's own terminal, and fail only by a convention of testing.

import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { argumentsOf, closest, enclosing, inserting, nameOf, part, replacing, within } from "../../../syntax/code.ts";
import { convention, errorMessageCandidates, hasWrongStatus, inAllOrEach } from "../../shared/slips/candidates.ts";

const NEW_SCANNER = /^new\s+(java\.util\.)?Scanner\s*\(\s*System\.in\s*\)$/;
const READS_AHEAD =
  "Each new Scanner or reader takes input that the next one needs, unless it is typed line by line. Make one, and share it.";

/** Standard input as a terminal gives it. */
const LINE_BY_LINE =
  "System.setIn(new java.io.FilterInputStream(System.in) { public int available() { return 0; } " +
  "public int read(byte[] to, int at, int most) throws java.io.IOException { int n = 0; " +
  "for (int c = 0; n < most && c != '\\n' && (c = in.read()) >= 0; ) to[at + n++] = (byte) c; return n > 0 ? n : -1; } });";

function readers(code: Code): Candidate[] {
  const made = code.nodes.filter(
    ({ type, text }) => type === "object_creation_expression" && /^[^(]*\(\s*System\.in\s*\)$/.test(text),
  );
  const main = code.withRole("function").find((node) => nameOf(node) === "main");
  const [first] = made;
  const isOnce = made.length === 1 && !enclosing(first, "loop") && enclosing(first, "function") === main;
  const [body, owner] = [part(main, "body"), closest(main, ({ type }) => type === "class_declaration")];
  if (!first || isOnce || !body || !main?.parent) return [];
  const shared = [
    ...made.map((node) => replacing(node, `${node.file === main.file ? "" : `${part(owner, "name")?.text}.`}KEYBOARD`)),
    inserting(
      main,
      main.parent.start + 1,
      " static final java.util.Scanner KEYBOARD = new java.util.Scanner(System.in);",
    ),
  ];
  // One Scanner keeps the end of a line that a new one would have dropped, so sharing may not be enough.
  const asTyped = [inserting(body, body.start + 1, ` ${LINE_BY_LINE}`)];
  return [
    ...convention(READS_AHEAD, made.every(({ text }) => NEW_SCANNER.test(text)) ? shared : []),
    ...convention(READS_AHEAD, asTyped).map((one) => ({ ...one, likelihood: 0.9 })),
  ];
}

export function conventionCandidates(code: Code, evidence: SlipEvidence): Candidate[] {
  const calls = code.withRole("call");
  const statuses = calls
    .flatMap((call) => (/^System\.exit\b/.test(call.text) ? argumentsOf(call) : []))
    .filter(({ text }) => text !== "0");
  const lastRead = calls.findLast((call) => code.isRead(call))?.parent;
  const pause = lastRead?.role === "statement" ? code.syntax.remove(code, lastRead) : [];
  const errors = code.withRole("member").filter(({ text }: CodeNode) => text === "System.err");
  const endings = [
    ...inAllOrEach(
      "The exit status should be 0, which tells that the program succeeded.",
      statuses.map((node) => [replacing(node, "0")]),
    ),
    ...convention("The program waits for a key that nobody presses.", pause),
  ];
  return [
    ...readers(code),
    ...errorMessageCandidates(code, evidence, (print) =>
      within(print).flatMap((node) => (node.text === "System.out" ? replacing(node, "System.err") : [])),
    ),
    ...(hasWrongStatus(evidence) ? endings : []),
    ...inAllOrEach(
      "This belongs on System.out, and not on System.err.",
      errors.map((node) => [replacing(node, "System.out")]),
    ),
  ];
}
