import type { Evidence, Failure } from "../model/failure.ts";
import { clip, type Screen, wrap } from "../support/terminal-text.ts";
import { plural, printable } from "../support/text.ts";
import { boardDifferenceText, gutter, lineDifferenceText, roomOn } from "./text-difference.ts";
import { callChain, extrasOf, FOLDED_BOARD, REPEATS, ruleLabel } from "./wording.ts";

/** The most lines that each part of a failure may take. */
export interface Detail {
  input: number;
  transcript: number;
  /** A board's rows, or the lines of an endless loop. */
  rows: number;
  messages: number;
}

export const FULL_DETAIL: Detail = { input: 6, transcript: 12, rows: 40, messages: 8 };

function labelled(label: string, text: string, { columns, paint }: Screen): string[] {
  const [first = "", ...rest] = wrap(`${label}: ${text}`, columns, 2);
  return [paint("bold", first.slice(0, label.length + 1)) + first.slice(label.length + 1), ...rest];
}

function inputLines({ input: { kind, lines, count }, transcript }: Evidence, detail: Detail, screen: Screen): string[] {
  if (kind === "calls") return transcript.length > 0 ? [] : listing("calls", lines, detail.transcript + 1, screen);
  if (count === 0) return [];
  for (let kept = lines.length; ; kept--) {
    const rest = kept < count ? ` … (${plural(count - kept, "more line")})` : "";
    const text = labelled(
      "Input",
      lines
        .slice(0, kept)
        .map((line) => line || "(blank line)")
        .join(" ↵ ") + rest,
      screen,
    );
    if (text.length <= detail.input || kept <= 1) return text;
  }
}

function transcriptLines({ transcript, input }: Evidence, most: number, screen: Screen): string[] {
  const { paint } = screen;
  const room = roomOn(screen);
  return transcript.slice(-most).map((line) => {
    if (line.kind === "board") return gutter("", paint("dim", FOLDED_BOARD), screen);
    if (line.kind === "output") return gutter("", clip(line.text, room), screen);
    const prompt = clip(line.prompt ?? "", room - 10);
    return gutter(
      input.kind === "calls" ? "call" : "input",
      prompt + paint("bold", clip(line.text, room - prompt.length)),
      screen,
    );
  });
}

/** Lines under one label, as many as fit. */
function listing(label: string, lines: readonly string[], most: number, screen: Screen): string[] {
  const kept =
    lines.length > most ? [...lines.slice(0, most - 1), `… (${plural(lines.length - most + 1, "more line")})`] : lines;
  return kept.map((line, index) => gutter(index === 0 ? label : "", clip(line, roomOn(screen)), screen));
}

function codeLines({ location }: Failure, evidence: Evidence, screen: Screen, paths: Record<string, string>): string[] {
  if (!location || !evidence.code) return [];
  const code = evidence.code.map(({ line, text }) => {
    const fitted = clip(text, roomOn(screen));
    return line === location.line
      ? gutter(`--> ${line}`, screen.paint("bad", fitted), screen)
      : gutter(String(line), fitted, screen);
  });
  const heading = `${printable(paths[location.file] ?? location.file)}:${location.line}`;
  return [...labelled(heading, callChain(evidence), screen).map((line) => line.trimEnd()), ...code];
}

function evidenceLines(evidence: Evidence, detail: Detail, screen: Screen): string[] {
  const { input, difference, repeating, messages } = evidence;
  return [
    ...extrasOf(input).flatMap(([label, text]) => labelled(label, clip(text, 2 * roomOn(screen)), screen)),
    ...inputLines(evidence, detail, screen),
    ...transcriptLines(evidence, detail.transcript, screen),
    ...(difference?.kind === "line" ? lineDifferenceText(difference, screen) : []),
    ...(difference?.kind === "board" ? boardDifferenceText(difference, detail.rows, screen) : []),
    ...(repeating
      ? [...listing("repeats", repeating, detail.rows, screen), gutter("", screen.paint("dim", `… ${REPEATS}`), screen)]
      : []),
    ...(messages ? listing(messages.from, messages.lines, detail.messages, screen) : []),
  ];
}

export function failureLines(
  failure: Failure,
  detail: Detail,
  screen: Screen,
  paths: Record<string, string> = {},
): string[] {
  const { summary, rule, evidence, advice, hint } = failure;
  return [
    ...wrap(summary, screen.columns),
    ...(rule ? labelled(ruleLabel(failure), printable(rule.statement), screen) : []),
    ...(evidence ? [...evidenceLines(evidence, detail, screen), ...codeLines(failure, evidence, screen, paths)] : []),
    ...(advice ? wrap(advice, screen.columns) : []),
    ...(hint ? labelled("Hint", hint, screen) : []),
  ];
}
