// Which of a student's lines are the course's. A line is recognised by its text, wherever it has been moved to.
import type { Source } from "./source.ts";

/** The starter and the provided files. */
export interface CourseCode {
  sources: Source[];
  names: Set<string>;
  lines: Set<string>;
  trimmedLines: Set<string>;
  /** Lines with their context: the function that they are in, the lines around them, or for a brace the line above. */
  contexts: Set<string>;
}

export interface Authorship {
  /** The starter's code, however it is now laid out. */
  isStarter(line: number): boolean;
  /** The starter's code, indented as it was. */
  isUntouched(line: number): boolean;
  /** Reads exactly like one of the starter's lines. */
  isVerbatim(line: number): boolean;
  /** Lines of code that are the student's own, apart from lone braces. */
  ownLines: number;
}

const RUN_LINES = 3;
/** Shorter runs, such as `i++; } return 0;`, turn up in everyone's code. */
const MIN_RUN_CHARACTERS = 40;

function essenceOf(line: string): string {
  return line.replace(/[\s{}]+/g, "");
}

/** Calls `visit` with each context in the file, and the lines that it identifies. */
function eachContext(source: Source, visit: (context: string, lines: number[]) => void): void {
  const run: { essence: string; line: number }[] = [];
  for (const [line, text] of source.lines.entries()) {
    const essence = essenceOf(text);
    if (essence === "") {
      if (text !== "") visit(`${source.lines[line - 1]}\n${text}`, [line]);
      continue;
    }
    visit(`${source.functionAt[line]?.name ?? ""} ${essence}`, [line]);
    if (run.push({ essence, line }) > RUN_LINES) run.shift();
    const joined = run.map((each) => each.essence).join("\n");
    const lines = run.map((each) => each.line);
    if (run.length === RUN_LINES && joined.length >= MIN_RUN_CHARACTERS) visit(joined, lines);
  }
}

export function describeCourse(sources: Source[]): CourseCode {
  const lines = new Set(sources.flatMap((source) => source.lines));
  const contexts = new Set<string>();
  for (const source of sources) eachContext(source, (context) => contexts.add(context));
  return {
    sources,
    names: new Set(sources.flatMap((source) => source.definitions.map(({ name }) => name))),
    lines,
    trimmedLines: new Set([...lines].map((line) => line.trimStart())),
    contexts,
  };
}

export function findAuthorship(source: Source, course: CourseCode): Authorship {
  const starter = new Set<number>();
  eachContext(source, (context, lines) => {
    if (course.contexts.has(context)) for (const line of lines) starter.add(line);
  });
  const own = new Set<number>();
  for (const { type, line } of source.tokens) {
    if (type !== "comment" && type !== "{" && type !== "}" && !starter.has(line)) own.add(line);
  }
  return {
    isStarter: (line: number): boolean => starter.has(line),
    isUntouched: (line: number): boolean => starter.has(line) && course.lines.has(source.lines[line] ?? ""),
    isVerbatim: (line: number): boolean => course.trimmedLines.has(source.lines[line]?.trimStart() ?? ""),
    ownLines: own.size,
  };
}
