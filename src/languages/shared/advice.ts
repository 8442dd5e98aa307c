// Advice that holds in every language with braces and semicolons.

export const MISSING_BRACE = "A closing brace is missing somewhere above. Indenting the code will show where.";
export const MISSING_SEMICOLON = "A semicolon is missing, on that line or at the end of the one before it.";
export const UNKNOWN_NAME = "Check the name's spelling, and that it is declared above, inside the same braces.";
export const PASTED_TEXT =
  "Text pasted from a web page can hold curly quotes or invisible characters. Type that line again.";
