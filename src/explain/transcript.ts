import type { TranscriptLine } from "../model/failure.ts";
import { lastLines, shown, withoutTrailingSpace } from "../support/lines.ts";
import { boardAround, MAX_BOARD_LINES } from "./board.ts";

const MAX_LINES = 12;

/** A program's run as a person at the keyboard would see it. */
export interface Conversation {
  output: Buffer;
  /** The lines of input, each with the offset in the output at which it is typed. */
  typed: { offset: number; text: string }[];
}

function outputLines(lines: readonly string[], most: number): TranscriptLine[] {
  const reversed: TranscriptLine[] = [];
  for (let at = lines.length - 1; at >= 0 && reversed.length < most; at--) {
    const board = boardAround(lines, at);
    reversed.push(board ? { kind: "board" } : { kind: "output", text: shown(withoutTrailingSpace(lines[at] ?? "")) });
    if (board) at = board.start;
  }
  return reversed.reverse();
}

function lastParagraph(lines: readonly TranscriptLine[]): TranscriptLine[] {
  return lines.slice(lines.slice(0, -1).findLastIndex((line) => line.kind === "output" && line.text === "") + 1);
}

/**
 * The last lines of a session, as a handout would print them, with each board folded into one line. Of the output
 * before the first input, only the last paragraph is kept, and at most `leadIn` lines of it.
 */
export function transcriptOf({ output, typed }: Conversation, leadIn = MAX_LINES): TranscriptLine[] {
  const transcript: TranscriptLine[] = [];
  for (let next = typed.length; next >= 0 && transcript.length < MAX_LINES; next--) {
    const input = typed[next];
    const printed = output.subarray(typed[next - 1]?.offset ?? 0, input?.offset);
    const lines = lastLines(printed, MAX_LINES + MAX_BOARD_LINES);
    const prompt = input && printed.at(-1) !== 0x0a ? lines.pop() : undefined;
    if (input) transcript.unshift({ kind: "input", text: shown(input.text), ...(prompt && { prompt: shown(prompt) }) });
    const opening = next === 0 && leadIn < MAX_LINES;
    transcript.unshift(...(opening ? lastParagraph(outputLines(lines, leadIn)) : outputLines(lines, MAX_LINES)));
  }
  return transcript.slice(-MAX_LINES);
}
