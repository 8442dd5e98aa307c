import { PASTED_TEXT } from "../shared/advice.ts";
import type { AdviceTable } from "../shared/compiler-log.ts";

// biome-ignore format: a table
export const SYNTAX_ADVICE: AdviceTable = [
  [/expected ':'/, "A line that starts with if, elif, else, for, while, def or class ends with a colon. else takes no condition."],
  [/expected an indented block/, "Indent the lines that belong under the one with the colon. Write pass if there are none yet."],
  [/unexpected indent/, "This line is indented further than the one above, which does not end in a colon. Line them up."],
  [/unindent does not match/, "This line does not line up with any above it. Use four spaces for each level."],
  [/TabError/, "Some lines are indented with tabs and others with spaces. Use spaces on all of them."],
  [/was never closed|unexpected EOF/, "A bracket is opened and never closed. Count the brackets on that line."],
  [/unmatched|does not match opening/, "A closing bracket has no opening one of the same kind. Count the brackets on that line."],
  [/unterminated triple|EOF while scanning/, "A string that starts with three quotes must end with three."],
  [/unterminated|EOL while scanning/, "A string has no closing quote. If it holds an apostrophe, put double quotes around it."],
  [/Missing parentheses in call/, 'In Python 3, print needs brackets: print("hello").'],
  [/Maybe you meant '=='|cannot assign to/, "One = sets the name on its left, and == compares."],
  [/forgot a comma/, "Something is missing between two values: a comma, or an operator such as +."],
  [/invalid (non-printable )?character/, PASTED_TEXT],
  [/'return' outside function/, "Indent the return so that it is inside its def."],
  [/outside loop|not properly in loop/, "break and continue belong inside a for or a while. Check the indentation."],
  [/invalid decimal literal/, "A name cannot start with a digit, and 2x must be written 2 * x."],
  [/leading zeros/, "Write the number without a 0 in front."],
  [/f-string/, "In an f-string, each { needs its }, and quotes inside them must differ from those outside."],
  [/unicodeescape|line continuation/, "A backslash has a special meaning. In a string, write two for one; \\n belongs inside the quotes."],
  [/expected 'except' or 'finally'/, "A try needs an except, lined up with it."],
  [/follows (default|keyword) argument|without a default follows/, "Those with an = must come after those without."],
  [/global declaration/, "Put the global line at the top of the function."],
  [/invalid syntax/, "Look at the marked place, and at the end of the line before. Python has elif, and, or and += 1, not else if, &&, || and ++."],
];
