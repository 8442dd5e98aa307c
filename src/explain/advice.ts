interface MismatchWords {
  concealed: string;
  advice?: string;
}

/** For each mismatch: how to put it without quoting any output, and what to look for. */
export const MISMATCHES = {
  invisible: {
    concealed: "prints an invisible character",
    advice: "Look for a char that was never set and is printed with %c, or for text pasted in from a web page.",
  },
  spacing: { concealed: "gets the spacing wrong" },
  case: { concealed: "has the wrong letter case" },
  punctuation: { concealed: "has the wrong punctuation" },
  spelling: { concealed: "has a spelling or wording mistake" },
  number: { concealed: "prints a wrong number" },
  "missing-newline": { concealed: "leaves out a newline", advice: "End that line with \\n." },
  "extra-newline": { concealed: "prints an extra newline", advice: "Take the \\n out." },
  "blank-line": { concealed: "prints a blank line when it should not", advice: "Look for one \\n too many." },
  "debug-line": {
    concealed: "prints a line that looks like a leftover debug line",
    advice: "Remove it, or print it to stderr instead.",
  },
  "extra-text": { concealed: "prints extra text", advice: "Print only what the assignment asks for." },
  "extra-line": { concealed: "prints a line when it should not" },
  "missing-line": { concealed: "leaves out a line" },
  "stops-early": {
    concealed: "stops early",
    advice: "Look for a loop that ends too soon, a return in the wrong place, or a part that is not written yet.",
  },
  "wrong-line": { concealed: "prints a wrong line" },
  result: { concealed: "gets a wrong result" },
} satisfies Record<string, MismatchWords>;

export type MismatchKind = keyof typeof MISMATCHES;
