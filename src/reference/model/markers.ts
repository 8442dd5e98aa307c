// `@rule id: sentence` and `@unspecified`, in the comments of a model solution.
import { languageOf, languagesWith } from "../../languages/find.ts";
import type { Code, CodeNode, Point } from "../../model/code.ts";
import type { SourceText } from "../../model/correction.ts";
import type { Suite } from "../../model/suite.ts";
import { ParsedCode } from "../../slips/parsed-code.ts";
import { sourcesOf } from "../../slips/tester.ts";
import { decodeText } from "../../support/encoding.ts";
import { type Position, type Problem, SuiteError } from "../../support/errors.ts";
import { placeUnder } from "./marked-place.ts";
import { packOf } from "./pack.ts";
import { placeInModel } from "./stage-use.ts";

export interface Marker {
  /** Absent for `@unspecified`. */
  rule?: string;
  /** The rule's sentence, or why the handout is silent, which may be empty. */
  words: string;
  at: Position;
  /** Absent in a model that came built. */
  point?: Point;
}

export interface Markers {
  /** Absent in a language that stagemark cannot parse. */
  code?: ParsedCode;
  all: Marker[];
  /** Each rule, by the marker that states it. */
  rules: Map<string, Marker>;
}

const COMMENT_LEAD = /^\s*(\/\/[/!]?|\/\*+|\*(?!\/)|#+)?\s*/;
const MARKER = /^@(rules?|unspec\w*)\b\s*(.*)$/;
const LOOKS_MARKED = /(\/\/|\/\*|#|--|;|%)\s*@(rule|unspecified)\b/;
const RULE = /^([A-Za-z0-9][\w.-]*)\s*(?::\s*(.*))?$/;
const EXAMPLE = 'Write it as "@rule floor: The total never goes below 0."';

interface CommentLine {
  comment: CodeNode;
  line: number;
  text: string;
}

function commentLines(code: Code): CommentLine[] {
  return code.nodes
    .filter(({ type }) => type.endsWith("comment"))
    .flatMap((comment) =>
      decodeText(Buffer.from(comment.text.replace(/\*+\/$/, ""), "latin1"))
        .split("\n")
        .map((text, down) => ({ comment, line: comment.line + down + 1, text: text.replace(COMMENT_LEAD, "").trim() })),
    );
}

/** A sentence runs on to the next line of comment until it has ended. */
function sentenceFrom(first: string, lines: readonly CommentLine[], index: number): string {
  const [here, next] = [lines[index], lines[index + 1]];
  const goesOn =
    first !== "" && !/[.!?]["'`)]?$/.test(first) && next?.line === (here?.line ?? 0) + 1 && /^[^@]/.test(next.text);
  return goesOn && next.comment.file === here?.comment.file
    ? sentenceFrom(`${first} ${next.text}`, lines, index + 1)
    : first;
}

function markersIn(code: Code, placeOf: (file: string, line: number) => Position, problems: Problem[]): Marker[] {
  const lines = commentLines(code);
  return lines.flatMap(({ comment, line, text }, index): Marker[] => {
    const [, word, rest = ""] = MARKER.exec(text) ?? [];
    if (word === undefined) return [];
    const at = placeOf(comment.file, line);
    const refuse = (problem: string, remedy: string): [] => {
      problems.push({ at, problem, remedy });
      return [];
    };
    const meant = word.startsWith("rule") ? "rule" : "unspecified";
    if (word !== meant) return refuse(`"@${word}" is not a marker`, `Write "@${meant}".`);
    const [, rule, sentence = ""] =
      word === "rule" ? (RULE.exec(rest) ?? []) : [rest, undefined, rest.replace(/^:\s*/, "")];
    if (word === "rule" && rule === undefined)
      return refuse("a rule needs an id of one word, then a colon and a sentence", EXAMPLE);
    const point = placeUnder(code, comment);
    if (!point)
      return refuse(
        `"@${word}" has no code under it that can run`,
        "Put it just above a statement, an if, a loop or a function. After `->`, the code needs braces.",
      );
    return [{ rule, words: sentenceFrom(sentence, lines, index), at, point }];
  });
}

/** A rule is stated once, and named by its id alone wherever else it applies. */
function rulesIn(markers: readonly Marker[], problems: Problem[]): Map<string, Marker> {
  const rules = new Map<string, Marker>();
  for (const marker of markers) {
    const { rule, words, at } = marker;
    if (rule === undefined || words === "") continue;
    const first = rules.get(rule) ?? marker;
    rules.set(rule, first);
    if (first.words === words) continue;
    const problem = `rule "${rule}" has another sentence at line ${first.at.line}`;
    problems.push({ at, problem, remedy: `Give this rule its own id, or write only "@rule ${rule}".` });
  }
  for (const { rule, at } of markers) {
    if (rule !== undefined && !rules.has(rule))
      problems.push({ at, problem: `rule "${rule}" has no sentence`, remedy: EXAMPLE });
  }
  return rules;
}

function markedLine({ text }: SourceText): number {
  return text.split("\n").findIndex((line) => LOOKS_MARKED.test(line)) + 1;
}

/** Throws a SuiteError that lists every bad marker. */
export async function readMarkers(suite: Suite): Promise<Markers> {
  const pack = packOf(suite);
  if (pack?.builds.length) {
    const at = { file: "the model solution", line: 0 };
    return { all: pack.markers.map((rule) => ({ rule: rule ?? undefined, words: "", at })), rules: new Map() };
  }
  const sources = sourcesOf(suite, { label: "the model", files: suite.model ?? [] });
  const language = await languageOf(suite)?.loadSlips?.();
  const code = language?.announcing && (await ParsedCode.read(sources, language));
  const placeOf = (name: string, line: number): Position => placeInModel(suite, name, line);
  const problems = sources
    .filter((source) => !code?.roots.some(({ file }) => file === source.name) && markedLine(source) > 0)
    .map((source) => ({
      at: placeOf(source.name, markedLine(source)),
      problem: `markers are read only in ${languagesWith("loadSlips")}, and in files of up to 256 KB`,
      remedy: 'Remove the "@".',
    }));
  const all = code ? markersIn(code, placeOf, problems) : [];
  const rules = rulesIn(all, problems);
  if (problems.length > 0) throw new SuiteError(problems.sort((a, b) => a.at.line - b.at.line));
  return { code, all, rules };
}
