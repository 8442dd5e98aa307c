// YAML is read with every scalar as a string, exactly as typed. These schemas give the strings their meaning.
import * as z from "zod";
import { isInsidePath } from "../support/files.ts";

/** A schema's own issue, which keeps its remedy apart from its problem. */
export function issueOf(problem: string, remedy: string, ...path: (string | number)[]): z.core.$ZodSuperRefineIssue {
  return { code: "custom", message: problem, params: { remedy }, path };
}

/** A scalar that `parse` understands. `json` describes it to editors, which read 5 as a number and true as a boolean. */
export function scalar<T>(
  json: Record<string, unknown>,
  parse: (text: string) => T | undefined,
  complaint: (text: string) => [problem: string, remedy: string],
): z.ZodType<T, string> {
  return z
    .string()
    .transform((text, context) => {
      const value = parse(text.trim());
      if (value !== undefined) return value;
      context.addIssue(issueOf(...complaint(text)));
      return z.NEVER;
    })
    .meta(json);
}

export const text: z.ZodType<string, string> = z.string().meta({ type: ["string", "number", "boolean", "null"] });

export const flag: z.ZodType<boolean, string> = scalar(
  { enum: [true, false, "yes", "no", "on", "off"] },
  (typed) => (/^(true|yes|on)$/i.test(typed) ? true : /^(false|no|off)$/i.test(typed) ? false : undefined),
  (typed) => [`"${typed}" is neither true nor false`, "Write true or false."],
);

/** Zero or more. */
export const amount: z.ZodType<number, string> = scalar(
  { type: "number", minimum: 0 },
  (typed) => (/^(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(typed) && Number(typed) <= 1e12 ? Number(typed) : undefined),
  (typed) => [`"${typed}" is not a number of zero or more`, "Write a number such as 10 or 2.5."],
);

export const count: z.ZodType<number, string> = scalar(
  { type: "integer", minimum: 0 },
  (typed) => (/^\d{1,9}$/.test(typed) ? Number(typed) : undefined),
  (typed) => [`"${typed}" is not a whole number`, "Write a number such as 3."],
);

function quantity(units: Record<string, number>, most: [number, string], examples: string): z.ZodType<number, string> {
  const measure = (typed: string): number => {
    const [, number, unit = ""] = /^(\d+\.?\d*|\.\d+) ?([a-z]+)$/i.exec(typed.trim()) ?? [];
    return Math.ceil(Number(number) * (units[unit.toLowerCase()] ?? Number.NaN));
  };
  // A JSON Schema's pattern cannot be told to ignore letter case.
  const spellings = Object.keys(units).map((unit) =>
    unit.replace(/./g, (letter) => `[${letter}${letter.toUpperCase()}]`),
  );
  return scalar(
    { type: "string", pattern: `^[0-9.]+ ?(${spellings.join("|")})$` },
    (typed) => (measure(typed) > 0 && measure(typed) <= most[0] ? measure(typed) : undefined),
    (typed) => {
      if (/^[\d.]+$/.test(typed)) return [`"${typed}" has no unit`, `Write ${examples}.`];
      if (measure(typed) >= 0) return [`"${typed}" is out of range`, `Write more than 0 and at most ${most[1]}.`];
      return [`"${typed}" is not understood`, `Write ${examples}.`];
    },
  );
}

/** In milliseconds. */
export const duration: z.ZodType<number, string> = quantity(
  { ms: 1, s: 1000, sec: 1000, m: 60_000, min: 60_000 },
  [3_600_000, "60min"],
  '"5s" or "500ms"',
);

const [KB, MB, GB] = [2 ** 10, 2 ** 20, 2 ** 30];
const BYTE_UNITS = { b: 1, k: KB, kb: KB, kib: KB, m: MB, mb: MB, mib: MB, g: GB, gb: GB, gib: GB };

/** In bytes. */
export const memorySize: z.ZodType<number, string> = quantity(BYTE_UNITS, [64 * GB, "64GB"], '"256MB" or "1GB"');
export const outputSize: z.ZodType<number, string> = quantity(BYTE_UNITS, [256 * MB, "256MB"], '"1MB" or "64KB"');

/** Ids become file names and command-line arguments. */
export const identifier: z.ZodType<string, string> = scalar(
  // Not every validator knows \p{L}.
  { type: ["string", "number", "boolean"], pattern: "^(?![.+-])[\\w\\u00c0-\\uffff.+-]{1,100}$" },
  (typed) => (/^[\p{L}\p{N}_][\p{L}\p{N}_.+-]{0,99}$/u.test(typed) ? typed : undefined),
  (typed) => [
    `"${typed}" cannot be used as a name`,
    'Use up to 100 letters, digits, "_", "-" and ".", with no spaces.',
  ],
);

/** A name inside a program's working folder. */
export const fileName: z.ZodType<string, string> = scalar(
  { type: ["string", "number"], pattern: "^(?![/-])(?!(.*/)?\\.\\.(/|$)).*[^/]$" },
  (typed) => {
    const name = typed.replace(/^\.\//, "");
    return isInsidePath(name) && !name.startsWith("-") ? name : undefined;
  },
  (typed) => [
    `"${typed}" is not a file name inside the working folder`,
    "Write a name such as main.c or data/input.txt.",
  ],
);

export function oneOf<const Choice extends string>(...choices: Choice[]): z.ZodType<Choice, string> {
  return scalar(
    { enum: choices },
    (typed) => choices.find((choice) => choice === typed.toLowerCase()),
    (typed) => [`"${typed}" is not a choice here`, `Write one of: ${choices.join(", ")}.`],
  );
}
