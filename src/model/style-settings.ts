export const RULE_IDS = [
  "indentation",
  "spacing",
  "vertical-spacing",
  "line-length",
  "header-comment",
  "function-comment",
  "naming",
  "function-length",
  "prototype",
  "nesting",
  "repeated-code",
  "magic-number",
  "illegal",
] as const;
export type RuleId = (typeof RULE_IDS)[number];

export const ELEMENTS = [
  "goto",
  "global-variable",
  "static-variable",
  "break",
  "continue",
  "switch",
  "do-while",
  "ternary",
  "comma-operator",
  "union",
] as const;
export type Element = (typeof ELEMENTS)[number];

export const HEADER_PARTS = ["name", "student-id", "description"] as const;
export type HeaderPart = (typeof HEADER_PARTS)[number];

export const NAME_STYLES = ["consistent", "snake_case", "camelCase"] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

export interface StyleRubricRow {
  id: string;
  title: string;
  marks: number;
  rules: RuleId[];
  /** Counts of findings, rising. Reaching each costs an equal share of the marks. */
  loseAt: number[];
}

export interface StyleSettings {
  off: RuleId[];
  /** A number of spaces, or "consistent" for whatever the student mostly uses. */
  indent: number | "tabs" | "consistent";
  tabWidth: number;
  maxLineLength: number;
  maxBlankLines: number;
  maxUnbrokenStatements: number;
  maxFunctionLines: number;
  maxNesting: number;
  minRepeatedStatements: number;
  allowedNumbers: number[];
  header: HeaderPart[];
  /** A regular expression. */
  studentId: string;
  names: NameStyle;
  /** Elements, calls such as "gets()" and headers such as "<conio.h>". */
  illegal: string[];
  /** The most that may be suggested for work with an illegal element. */
  illegalCap?: number;
  rubric: StyleRubricRow[];
}

function row(id: string, title: string, marks: number, rules: RuleId[], loseAt: number[]): StyleRubricRow {
  return { id, title, marks, rules, loseAt };
}

export const DEFAULT_STYLE: StyleSettings = {
  off: [],
  indent: "consistent",
  tabWidth: 4,
  maxLineLength: 80,
  maxBlankLines: 2,
  maxUnbrokenStatements: 20,
  maxFunctionLines: 50,
  maxNesting: 4,
  minRepeatedStatements: 5,
  allowedNumbers: [0, 1, 2],
  header: ["description"],
  studentId: "[a-z]{0,3}\\d{5,}",
  names: "consistent",
  illegal: [],
  rubric: [
    row("layout", "Layout", 5, ["indentation", "spacing", "vertical-spacing", "line-length"], [1, 5, 10, 20, 40]),
    row("documentation", "Documentation", 5, ["header-comment", "function-comment", "naming"], [1, 3, 6, 10, 15]),
    row("functions", "Functions", 5, ["function-length", "prototype"], [1, 2, 4, 6, 9]),
    row("clarity", "Clarity", 5, ["nesting", "repeated-code", "magic-number"], [1, 3, 6, 10, 15]),
  ],
};
