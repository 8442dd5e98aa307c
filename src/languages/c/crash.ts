// Puts into plain words what sanitizers, dcc and assert write on stderr when they stop a program.
import type { Crash, CrashWords } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { shown } from "../../support/lines.ts";
import { ownFrames } from "../shared/stack.ts";
import { badIndex, overflow } from "./overflow.ts";

type Reading = [RegExp, CrashWords | ((match: string[], report: string, files: readonly NamedFile[]) => CrashWords)];

const POINTER_ADVICE = "Check that the pointer has been given something to point to.";

const UNSET_ADVICE = "malloc does not clear memory. Set every field of a new node, such as node->next = NULL.";

const SANITIZERS: Reading[] = [
  // From memory/tracker.c, of a pointer in a function's result.
  [
    /Sanitizer: the block was freed here/,
    { does: "leaves a pointer to freed memory", advice: "Unlink a node before you free it." },
  ],
  [
    /Sanitizer: the block was allocated here/,
    {
      does: "leaves a bad pointer",
      advice: `${UNSET_ADVICE} Ask malloc for the size of the struct, not of a pointer.`,
    },
  ],
  // What a checked malloc fills a block with.
  [
    /misaligned address 0xbebebebebebebe|address 0xbebebebebebebe/,
    { does: "follows a pointer that was never set", advice: UNSET_ADVICE },
  ],
  [
    /AddressSanitizer: use-after-poison/,
    {
      does: "goes outside an array or a struct that it was given",
      advice: "Check each index, at both ends, before you use it.",
    },
  ],
  [
    /error(?::| -) index (-?\d+) out of bounds for type '[^[]*\[(\d+)\]/,
    ([, index, length]): CrashWords => badIndex(Number(index), Number(length)),
  ],
  [
    /^(.+?):(\d+):\d+: runtime error: variable length array bound evaluates to non-positive value (-?\d+)/m,
    ([, path = "", line, length], _, files): CrashWords => {
      const source = files.find(({ name }) => path === name || path.endsWith(`/${name}`))?.content.toString();
      const bounds = source?.split("\n")[Number(line) - 1]?.match(/(?<=\[\s*)[A-Za-z_][^\]]{0,40}/g) ?? [];
      const named = new Set(bounds).size === 1 ? `, ${shown(bounds[0] ?? "")},` : "";
      return {
        does: `makes an array whose length${named} is ${length === "0" ? "0 or not yet set" : length}`,
        concealed: `makes an array whose length${named} is not yet set, or is less than 1`,
        advice: "An array's length is fixed where it is declared. Read or set the length before that line.",
      };
    },
  ],
  [
    /AddressSanitizer: (?:dynamic-)?(?:stack|global)-buffer-(?:over|under)flow/,
    (_, report, files): CrashWords => overflow(report, files),
  ],
  [
    /AddressSanitizer: heap-buffer-overflow[\s\S]*?located \d+ bytes ([a-z ]+?) (\d+)-byte/,
    ([, side = "", size]): CrashWords => ({
      does: `goes ${/left|before/.test(side) ? "before the start" : "past the end"} of ${size} bytes that came from malloc`,
      concealed: "goes outside memory that came from malloc",
      advice: "Check the index, and that malloc is asked for the number of elements times the size of one.",
    }),
  ],
  [
    /AddressSanitizer: heap-use-after-free/,
    (_, report, files): CrashWords => ({
      does: `uses memory after freeing it${placeOfFree(report, files)}`,
      advice: "Copy out what you need before the free.",
    }),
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
    ([, sum = "", type = ""]): CrashWords => ({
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
    ([, condition = ""]): CrashWords => ({
      does: `fails assert(${shown(condition, 80)})`,
      concealed: "fails an assert",
    }),
  ],
  [/AddressSanitizer: ABRT(?<!runtime error[\s\S]*)/, { does: "aborts" }],
  [
    /(?:[Rr]untime error(?::| -)?|ERROR: AddressSanitizer:) (.+?)(?: on address.*)?$/m,
    ([, words = ""]): CrashWords => ({
      does: `does something that C does not allow: ${shown(words.replace(/ ?0x\w+/g, ""))}`,
      concealed: "does something that C does not allow",
    }),
  ],
];

const SANITIZER_FRAME = /^\s*#\d+ 0x\w+ in (?<name>\S+) (?<path>.+?):(?<line>\d+)(?::\d+)?$/;

/** How each tool writes a frame. */
const FRAMES = [
  SANITIZER_FRAME,
  /^\s*Execution stopped (?:here )?in (?<name>\w+)\(.*\) in (?<path>.+) at line (?<line>\d+)/,
  /^(?=.*: Assertion)\S+: (?<path>[^:]+):(?<line>\d+): (?:.*?\b(?=\w+\())?(?<name>\w+).*: Assertion/,
  /^(?<path>[^:]+):(?<line>\d+):\d+: runtime error/,
];

function placeOfFree(report: string, files: readonly NamedFile[]): string {
  const stack = /freed by thread .* here:\n((?:\s*#.*\n)*)/.exec(report)?.[1] ?? "";
  const [frame] = ownFrames(stack.split("\n"), SANITIZER_FRAME, files);
  return frame ? ` on line ${frame.line} of ${frame.file}` : "";
}

export function readSanitizerReport(lines: readonly string[], files: readonly NamedFile[]): Crash | undefined {
  const report = lines.join("\n");
  for (const [pattern, reading] of SANITIZERS) {
    const match = pattern.exec(report);
    if (!match) continue;
    // A sanitizer goes on to say where the memory came from, in a stack of its own.
    const stacks = report.split(/\n(?=\s*#0 )/).map((stack) => stack.split("\n"));
    const frames = FRAMES.flatMap((frame) => stacks.map((stack) => ownFrames(stack, frame, files)));
    return {
      ...(typeof reading === "function" ? reading(match, report, files) : reading),
      frames: frames.find(({ length }) => length > 0) ?? [],
      worthShowing: report.includes("Values when execution stopped"),
    };
  }
  return undefined;
}

export const SIGNAL_ADVICE: Record<string, string> = {
  SIGSEGV: "Look for an index outside its array, a NULL pointer, or a scanf without its &.",
  SIGBUS: "Look for an index outside its array, or a pointer that was never set.",
  SIGFPE: "Look for a / or % by zero.",
  SIGABRT: "Look for a failed assert, or a mistake with malloc and free.",
};
