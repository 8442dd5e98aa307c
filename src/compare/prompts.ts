// `ignore_prompts`. "Name: " and "Sum: " look alike, so nothing in the expected output is taken for a prompt unless it
// plainly asks, or the tutor lists it. Only in the place of such a prompt may a program print one in words of its own.
import type { CompareOptions } from "../model/suite.ts";
import type { Difference } from "../model/verdict.ts";
import { comparableLines } from "./lines.ts";

const MAX_PROMPT_BYTES = 200;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const ASKING = /^\s*(?:(?:enter|please)\b[^:?>]*?(?::(?!\d)|[?>]+:?|=)|>+(?!\S)) ?/i;
const OWN_WORDS = /^\s*[a-z\x80-\xff][^:?]*(?::|\?:?) ?/i;

/** A line of output without its prompts. */
interface Answer {
  text: string;
  index: number;
  /** How many bytes of the line come before the text. */
  column: number;
  /** Those on this line, and on the lines above that have nothing else. */
  prompts: string[];
}

/** What is in brackets, as in "Time (hh:mm, 0-23): ", neither ends a prompt nor is an answer. */
function masked(text: string): string {
  return text.slice(0, MAX_PROMPT_BYTES).replace(BRACKETS, (bracketed) => "_".repeat(bracketed.length));
}

/** A listed prompt, in which a number stands for any. */
function listedPattern(prompt: string): RegExp {
  const bytes = Buffer.from(prompt.trim()).toString("latin1");
  return new RegExp(`^\\s*${bytes.replace(/[^\w\x80-\xff]/g, "\\$&").replace(/\d+/g, "\\d+")} ?`);
}

function knownPromptAt(text: string, listed: readonly RegExp[]): string | undefined {
  const lengths = listed.flatMap((pattern) => pattern.exec(text)?.[0].length ?? []);
  const length = lengths.length > 0 ? Math.max(...lengths) : ASKING.exec(masked(text))?.[0].length;
  return length ? text.slice(0, length) : undefined;
}

/** A number that the expected prompts lack may be an answer. */
function rewordedPromptAt(text: string, expected: readonly string[]): string | undefined {
  const [words] = OWN_WORDS.exec(masked(text)) ?? [];
  const numbers: string[] = expected.join(" ").match(/\d+/g) ?? [];
  const isPrompt = words && (words.match(/\d+/g) ?? []).every((number) => numbers.includes(number));
  return isPrompt ? text.slice(0, words.length) : undefined;
}

function linesOf(output: Buffer): string[] {
  return output.toString("latin1").split("\n");
}

/** Blank lines beside a prompt's own line belong to it. The last answer is empty, and holds the prompts at the end. */
function answersIn(output: Buffer, listed: readonly RegExp[]): Answer[] {
  const answers: Answer[] = [];
  let prompts: string[] = [];
  for (const [index, line] of linesOf(output).entries()) {
    let text = line;
    for (let prompt = knownPromptAt(text, listed); prompt; prompt = knownPromptAt(text, listed)) {
      while (answers.at(-1)?.text.trim() === "") answers.pop();
      prompts.push(prompt);
      text = text.slice(prompt.length);
    }
    if (prompts.length > 0 && text.trim() === "") continue;
    answers.push({ text, index, column: line.length - text.length, prompts });
    prompts = [];
  }
  while (answers.at(-1)?.text.trim() === "") answers.pop();
  return [...answers, { text: "", index: -1, column: 0, prompts }];
}

/** Whether the text starts with a prompt that need not be listed. */
export function startsWithPrompt(text: Buffer): boolean {
  return knownPromptAt(text.toString("latin1"), []) !== undefined;
}

/** Where the answers first differ. `agree` compares two lines that have been made comparable. */
export function firstDifferenceBesidesPrompts(
  expected: Buffer,
  actual: Buffer,
  options: CompareOptions,
  { agree, openEnded }: { agree: (wanted: string, got: string) => boolean; openEnded: boolean },
): Difference | undefined {
  const listed = (options.ignorePrompts ?? []).map(listedPattern);
  const lineOptions = { ...options, strictEnding: false, trim: false };
  const comparable = (text: string): string => comparableLines(Buffer.from(text, "latin1"), lineOptions)[0]?.text ?? "";
  const lines = linesOf(actual);
  let [index, column] = [0, 0];

  /** Goes past the prompts and the answer, or stops at what stands in their place and says where the prompts began. */
  function pass({ text, prompts, index: wantedLine }: Answer): { column: number } | undefined {
    const [wanted, isEnd] = [comparable(text), wantedLine === -1];
    let [spare, asked] = [prompts.length, prompts.length > 0];
    for (; index < lines.length; [index, column] = [index + 1, 0]) {
      // "Total: 4" for "Sum: 4" is a wrong label, and not a prompt with no label after it.
      let blamed = column;
      for (;;) {
        const rest = (lines[index] ?? "").slice(column);
        const got = comparable(rest);
        if (!isEnd && agree(wanted, got)) {
          [index, column] = [index + 1, 0];
          return undefined;
        }
        if (got === "" && (asked || isEnd || options.ignoreBlankLines)) break;
        const known = knownPromptAt(rest, listed);
        const prompt = known ?? (spare > 0 ? rewordedPromptAt(rest, prompts) : undefined);
        if (!prompt) return { column: blamed };
        column += prompt.length;
        if (known || !OWN_WORDS.test(masked(text)) || OWN_WORDS.test(masked(rest.slice(prompt.length))))
          blamed = column;
        [spare, asked] = [spare - 1, true];
      }
    }
    return isEnd || wanted === "" ? undefined : { column: 0 };
  }

  for (const answer of answersIn(expected, listed)) {
    const isEnd = answer.index === -1;
    if (isEnd ? openEnded : options.ignoreBlankLines && comparable(answer.text) === "") continue;
    const stop = pass(answer);
    if (!stop) continue;
    return {
      expectedLine: isEnd ? undefined : answer.index,
      actualLine: index < lines.length ? index : undefined,
      afterPrompts: { expected: answer.column, actual: stop.column },
    };
  }
  return undefined;
}
