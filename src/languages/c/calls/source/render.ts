import type { NamedFile } from "../../../../support/files.ts";
import { type Declarations, noDeclarations } from "../notation/data-types.ts";
import { CALLERS_START, callerOf, callerTable } from "./callers.ts";
import { constantDefinitions, constantEdits } from "./constants.ts";
import type { Part } from "./outline.ts";
import type { Salvage } from "./salvage.ts";
import { applyEdits, blanking, defines, newName, type SourceEdit, type SourceFile } from "./sources.ts";
import { visualStudioStandIns } from "./visual-studio.ts";

const PRELUDE = "stagemark-prelude.h";
/** Ends a comment that the file left open, and is a comment itself if there is none. */
const CLOSE_COMMENT = "/* */\n";

/** In Visual Studio, as in GNU C89, a plain `inline` function is an ordinary definition too. */
export const COMPILER_ARGUMENTS: readonly string[] = ["-include", PRELUDE, "-fgnu89-inline"];

/** The edited sources, for one compiler run with COMPILER_ARGUMENTS and the driver. */
export function renderSources(salvage: Salvage, declared?: Declarations): NamedFile[] {
  const { files, parts, kept, available, constants, prototypes, renamed } = salvage;
  const scope = { declared: declared ?? noDeclarations(), constants };
  const units = files.filter(({ name }) => name.endsWith(".c"));
  const homeOf = (name: string): SourceFile | undefined => {
    // The course's own definition comes first: a student's helper may have the name of one of its checks.
    const homes = units.filter((file) => file.parts.some((part) => part.kind === "function" && defines(part, name)));
    return homes.find(({ own }) => !own) ?? homes[0] ?? units[0];
  };
  const sources = files.map((file) => {
    const edits = file.parts.flatMap((part) => {
      return kept.has(part)
        ? [...constantEdits(part, constants), ...renamings(part, file.own, renamed)]
        : blanking(part);
    });
    const callers = prototypes
      .filter(({ name }) => available.includes(name) && homeOf(name) === file)
      .map((prototype) =>
        callerOf(prototype, file.own && renamed.has(prototype.name) ? newName(prototype.name) : prototype.name, scope),
      );
    const text = applyEdits(file.text, edits);
    const table = file === units[0] ? callerTable(prototypes, available, scope) : "";
    return {
      name: file.name,
      text: units.includes(file) ? `${text}\n\n${CLOSE_COMMENT}${CALLERS_START}${table}${callers.join("")}` : text,
    };
  });
  const prelude = [
    `#define main ${newName("main")}`,
    // So that a freed pointer in a result is recognised: see data.c.
    ...(declared ? ["#define free stagemark_free"] : []),
    ...constantDefinitions([...kept], constants),
    ...visualStudioStandIns(parts, kept),
  ];
  return [...sources, { name: PRELUDE, text: `${prelude.join("\n")}\n` }].map(({ name, text }) => {
    return { name, content: Buffer.from(text, "latin1") };
  });
}

function renamings({ kind, tokens }: Part, own: boolean, renamed: ReadonlySet<string>): SourceEdit[] {
  if (!own || kind === "directive") return [];
  return tokens
    .filter(({ text }) => renamed.has(text))
    .map(({ start, end, text }) => ({ start, end, text: newName(text) }));
}
