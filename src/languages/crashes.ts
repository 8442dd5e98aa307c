// Puts into plain words what sanitizers, dcc, assert, Python and Java write on stderr when they stop a program.
import type { NamedFile } from "../support/files.ts";
import { shown } from "../support/lines.ts";
import { badIndex, overflow } from "./c/overflow.ts";
import { type Frame, ownFrames } from "./shared/stack.ts";

const MOST_REPORT_BYTES = 64 * 1024;
const MOST_REPORT_LINES = 60;

export interface Account {
  /** What the program does, to follow "your program". */
  does: string;
  /** The same without any value that came from the run; absent if `does` has none. */
  concealed?: string;
  advice?: string;
}

export interface RuntimeError extends Account {
  frames: Frame[];
  /** The tool's own words say more than ours, and are the same in every run. */
  worthShowing: boolean;
}

type Reading = [RegExp, Account | ((match: string[], report: string, files: readonly NamedFile[]) => Account)];

const POINTER_ADVICE = "Check that the pointer has been given something to point to.";

const SANITIZERS: Reading[] = [
  [
    /error(?::| -) index (-?\d+) out of bounds for type '[^[]*\[(\d+)\]/,
    ([, index, length]): Account => badIndex(Number(index), Number(length)),
  ],
  [
    /AddressSanitizer: (?:dynamic-)?(?:stack|global)-buffer-(?:over|under)flow/,
    (_, report, files): Account => overflow(report, files),
  ],
  [
    /AddressSanitizer: heap-buffer-overflow[\s\S]*?located \d+ bytes ([a-z ]+?) (\d+)-byte/,
    ([, side = "", size]): Account => ({
      does: `goes ${/left|before/.test(side) ? "before the start" : "past the end"} of ${size} bytes that came from malloc`,
      concealed: "goes outside memory that came from malloc",
      advice: "Check the index, and that malloc is asked for the number of elements times the size of one.",
    }),
  ],
  [
    /AddressSanitizer: heap-use-after-free/,
    { does: "uses memory after freeing it", advice: "Copy out what you need before the free." },
  ],
  [/AddressSanitizer: attempting double-free|free\(\): double free/, { does: "frees the same memory twice" }],
  [
    /AddressSanitizer: attempting free|free\(\): invalid pointer/,
    { does: "frees memory that did not come from malloc" },
  ],
  [/AddressSanitizer: stack-use-after/, { does: "uses a pointer to a local variable that no longer exists" }],
  [
    /AddressSanitizer: stack-overflow/,
    {
      does: "runs out of stack",
      advice: "Look for a function that calls itself without end, or a huge local array.",
    },
  ],
  [
    /runtime error: division by zero|AddressSanitizer: FPE/,
    { does: "divides by zero", advice: "Check the divisor before / or %." },
  ],
  [
    /runtime error: signed integer overflow: (.+?) cannot be represented in type '(.+?)'/,
    ([, sum = "", type = ""]): Account => ({
      does: `works out ${shown(sum, 60)}, which does not fit in the type ${shown(type, 30)}`,
      concealed: "works out a number that does not fit in its type",
    }),
  ],
  [
    /AddressSanitizer: (?:SEGV|BUS)[\s\S]*? in \S*scanf/,
    {
      does: "gives scanf something that is not an address",
      advice: 'Is an & missing, as in scanf("%d", &number)?',
    },
  ],
  [
    /AddressSanitizer: (?:SEGV|BUS)[\s\S]*? in \S*printf/,
    {
      does: "gives printf a value that does not suit its format",
      advice: "%s needs a string; use %c for a char and %d for an int.",
    },
  ],
  [
    /runtime error: .*null pointer|Hint: address points to the zero page/,
    { does: "uses a NULL pointer", advice: POINTER_ADVICE },
  ],
  [
    /AddressSanitizer: (?:SEGV|BUS)/,
    {
      does: "uses memory that it may not",
      advice: "Look for an index far outside its array, a pointer never set, or a change to a string in quotes.",
    },
  ],
  [
    /Assertion [`'(](.+?)[')] failed/,
    ([, condition = ""]): Account => ({
      does: `fails assert(${shown(condition, 80)})`,
      concealed: "fails an assert",
    }),
  ],
  [
    /(?:[Rr]untime error(?::| -)?|ERROR: AddressSanitizer:) (.+?)(?: on address.*)?$/m,
    ([, words = ""]): Account => ({
      does: `does something that C does not allow: ${shown(words.replace(/ ?0x\w+/g, ""))}`,
      concealed: "does something that C does not allow",
    }),
  ],
];

const exception = ([, words = ""]: string[]): Account => ({
  does: `raises ${shown(words)}`,
  concealed: "raises an exception",
});

const EXCEPTIONS: Reading[] = [
  [/^ {2}File ".+", line \d+.*\n(?: .*\n)*([A-Za-z][\w.]*(?::.*)?)\n?(?![\s\S])/m, exception],
  [/^Exception in thread "[^"]*" (?:java\.\w+\.)?(.+)/m, exception],
];

/** The start of the first report, and the end of the last. A program can write anything here, so both are short. */
function reportLines(stderr: Buffer): string[] {
  const lines = stderr.subarray(-MOST_REPORT_BYTES).toString().split(/\r?\n/);
  const start = Math.max(
    0,
    lines.findIndex((line) => /Sanitizer|[Rr]untime error|^Exception in thread/.test(line)),
  );
  const tail = Math.max(start + MOST_REPORT_LINES, lines.length - MOST_REPORT_LINES);
  return [...lines.slice(start, start + MOST_REPORT_LINES), ...lines.slice(tail)].map((line) => line.slice(0, 400));
}

export function readRuntimeError(stderr: Buffer, files: readonly NamedFile[]): RuntimeError | undefined {
  const lines = reportLines(stderr);
  const report = lines.join("\n");
  for (const [pattern, reading] of [...EXCEPTIONS, ...SANITIZERS]) {
    const match = pattern.exec(report);
    if (!match) continue;
    const account = typeof reading === "function" ? reading(match, report, files) : reading;
    return {
      ...account,
      frames: ownFrames(lines, files),
      worthShowing: report.includes("Values when execution stopped"),
    };
  }
  return undefined;
}
