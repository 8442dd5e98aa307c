// Whether a model solution looks at STAGE, going by its text alone.
import { join } from "node:path";
import { languageOfFile } from "../../languages/find.ts";
import type { Suite } from "../../model/suite.ts";
import type { Position, Problem } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";

const TEXT_OR_COMMENT = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\/.*|\/\*[\s\S]*?\*\//g;
const AS_MACRO = /\bSTAGE\b/;
const FROM_ENVIRONMENT = /(env|environ|getenv|ENV)\b[\w.()]*?[([{.]\s*["']?STAGE\b|\$\{?STAGE\b/;
/** A macro that is defined whatever the build says, or an enumerator, is the program's own. */
const OWN_MACRO = /^\s*#\s*define\s+STAGE\b|\b(enum\b[^;]*|int\s+)\bSTAGE\b/m;
const DEFAULTED_MACRO = /^\s*#\s*if\s*(ndef\s+|!\s*defined[\s(]*)STAGE\b/m;
const NO_DEFAULT = /environ\[|int\(os\.(getenv|environ\.get)\(["']STAGE["']\)\)|parseInt\(System\.getenv\("STAGE"\)\)/;

export interface StageUse {
  file: string;
  line: number;
  /** It works when it is given no STAGE. */
  hasDefault: boolean;
}

function useIn({ name, content }: NamedFile): StageUse | undefined {
  const text = content.toString();
  const lineOf = (code: string, pattern: RegExp): number =>
    code.split("\n").findIndex((line) => pattern.test(line)) + 1;
  if (languageOfFile(name)?.stageMacro) {
    const code = text.replace(TEXT_OR_COMMENT, (found) => found.replace(/[^\n]/g, " "));
    const hasDefault = DEFAULTED_MACRO.test(code);
    if (AS_MACRO.test(code) && (hasDefault || !OWN_MACRO.test(code)))
      return { file: name, line: lineOf(code, AS_MACRO), hasDefault };
  }
  const code = text.replace(/^\s*?(#|\/\/).*/gm, (found) => found.replace(/[^\n]/g, ""));
  const line = lineOf(code, FROM_ENVIRONMENT);
  return line > 0 ? { file: name, line, hasDefault: !NO_DEFAULT.test(code.split("\n")[line - 1] ?? "") } : undefined;
}

export function stageUseIn(files: readonly NamedFile[]): StageUse | undefined {
  const uses = files.flatMap((file) => useIn(file) ?? []);
  return uses.find(({ hasDefault }) => hasDefault) ?? uses[0];
}

export function placeInModel({ modelAt }: Suite, name: string, line: number): Position {
  return { file: modelAt?.isFile ? modelAt.path : join(modelAt?.path ?? "", name), line };
}

/** A staged model that defines STAGE whatever it is given would be the same program at every stage. */
export function fixedStage(suite: Suite): Problem | undefined {
  for (const { name, content } of suite.staged ? (suite.model ?? []) : []) {
    const text = languageOfFile(name)?.stageMacro ? content.toString() : "";
    const line = text.split("\n").findIndex((each) => /^\s*#\s*define\s+STAGE\s/.test(each)) + 1;
    if (line === 0 || DEFAULTED_MACRO.test(text)) continue;
    const problem = "the model solution defines STAGE itself, so it would be the same at every stage";
    return {
      at: placeInModel(suite, name, line),
      problem,
      remedy: 'Put this line between "#ifndef STAGE" and "#endif".',
    };
  }
  return undefined;
}

/** What to tell a tutor whose model solution uses STAGE, and is never given it. */
export function unstagedUse(suite: Suite): (Problem & Pick<StageUse, "hasDefault">) | undefined {
  const { staged, model = [], provided, build, run, compiler, flags } = suite;
  const given = [
    build,
    run,
    compiler,
    ...flags,
    ...provided.map(({ content }) => content),
    ...suite.stages.flatMap(({ tests }) => tests.flatMap(({ input }) => Object.keys(input.env ?? {}))),
  ];
  const use = staged || /STAGE\b/.test(given.join(" ")) ? undefined : stageUseIn(model);
  if (!use) return undefined;
  const effect = use.hasDefault ? "every stage expects the same program's output" : "it is never set";
  return {
    at: placeInModel(suite, use.file, use.line),
    problem: `the model solution uses STAGE, but the suite is not staged, so ${effect}`,
    remedy: 'Add "staged: true" to suite.yaml, and it is run as of each stage, with STAGE set to 1, 2, 3 and so on.',
    hasDefault: use.hasDefault,
  };
}

const MAX_STAGES = 200;
const COMPARISON = /\bstage(?:\(\))?\s*(>=|<=|==|!=|<|>)\s*(\w+)|(\w+)\s*(>=|<=|==|!=|<|>)\s*stage\b/gi;

/** The highest stage that the source tells from the one before, if it compares STAGE with numbers or named constants. */
export function lastStageIn(files: readonly NamedFile[]): number | undefined {
  const code = files
    .map(({ content }) =>
      content
        .toString()
        .replace(TEXT_OR_COMMENT, " ")
        .replace(/(^|\s)# .*/g, ""),
    )
    .join("\n");
  const numberOf = (word: string): number =>
    Number(/^\d+$/.test(word) ? word : new RegExp(`\\b${word}(?:\\s*=\\s*|[ \\t]+)(\\d+)\\b`).exec(code)?.[1]);
  const stages = [...code.matchAll(COMPARISON)].map(([, operator, right, left = "", mirrored]) =>
    operator
      ? numberOf(right ?? "") + Number(operator === ">" || operator === "<=")
      : numberOf(left) + Number(mirrored === "<" || mirrored === ">="),
  );
  const last = Math.max(...stages);
  return last >= 1 && last <= MAX_STAGES ? last : undefined;
}
