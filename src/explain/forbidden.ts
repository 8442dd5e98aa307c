import type { Failure } from "../model/failure.ts";
import type { Breach } from "../model/forbid.ts";
import type { NamedFile } from "../support/files.ts";
import { shown } from "../support/lines.ts";
import { breachWords } from "../testing/forbid/index.ts";
import { codeAround } from "./crash.ts";

const MAX_OTHERS = 5;

/** The same for every test of the stage. It says nothing of any, so hidden ones have it too. */
export function explainBreaches(breaches: readonly Breach[], files: readonly NamedFile[]): Failure {
  const [first, ...rest] = breaches as [Breach, ...Breach[]];
  const location = { file: first.file, line: first.line };
  const place = (each: Breach): string =>
    `line ${each.line}${each.file === first.file ? "" : ` of ${shown(each.file)}`} (${each.what})`;
  const others = [...new Set(rest.map(place))].filter((text) => text !== place(first));
  const more = others.length > MAX_OTHERS ? `, and ${others.length - MAX_OTHERS} more` : "";
  return {
    summary: `Your code ${breachWords(first)}. That is forbidden here, so the stage earns nothing.`,
    cause: `forbidden:${first.entry}`,
    location,
    advice: first.fix + (others.length > 0 ? ` See also ${others.slice(0, MAX_OTHERS).join(", ")}${more}.` : ""),
    evidence: {
      input: { kind: "typed", lines: [], count: 0, bytes: 0 },
      transcript: [],
      code: codeAround(location, files),
    },
  };
}
