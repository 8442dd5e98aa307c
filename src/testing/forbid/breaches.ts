// Finds where work uses what its stages forbid.

import { basename, extname } from "node:path";
import { languageOf } from "../../languages/find.ts";
import { type Breach, type Forbiddable, type ForbidTable, kindOfEntry } from "../../model/forbid.ts";
import type { Stage, Suite } from "../../model/suite.ts";
import { notationOf } from "../../suite/notation.ts";
import type { NamedFile } from "../../support/files.ts";
import { ELEMENT_WORDS } from "../../syntax/elements.ts";
import { kindOf } from "../../test-kinds/find.ts";
import { wordsIn } from "../../test-kinds/unit/hide.ts";
import { isRoutine, type Link, linksOf, reachedFrom, recursiveCalls } from "./links.ts";
import { type CodePart, outline, scopesOf, type UseSite } from "./outline.ts";

interface Reading {
  links: Map<CodePart, Link[]>;
  /** The parts that are not in the course's files. */
  own: Set<CodePart>;
}

function sitesOf(entry: string, part: CodePart, { links, own }: Reading): UseSite[] {
  const kind = kindOfEntry(entry);
  const name = entry.replace(/^import ?|\(\)$/g, "").replaceAll("::", ".");
  // A student may write their own function of the same name.
  const outward = (links.get(part) ?? []).filter(
    ({ targets }) => !targets.some((target) => own.has(target) && target.kind !== "variable"),
  );
  switch (kind) {
    case "recursion":
      return part.kind === "function" ? recursiveCalls(part, links) : [];
    case "header":
      return part.imports.filter(({ path }) => path === entry);
    case "call":
      return outward.filter(({ isCall, paths }) => isCall && paths.some((path) => `.${path}`.endsWith(`.${name}`)));
    case "import": {
      const modules = [...links.keys()].flatMap(({ kind, file }) =>
        kind === "file" ? basename(file, extname(file)) : [],
      );
      if (name === "") return part.imports.filter(({ path }) => !modules.includes(path.replace(/^\.+|\..*/g, "")));
      // `import java.util.*` brings in a class only where it is used.
      const starred = outward.filter(({ paths }) => paths.slice(1).includes(name));
      return [...part.imports.filter(({ path }) => `${path}.`.startsWith(`${name}.`)), ...starred];
    }
    default:
      return part.elements.filter(({ element }) => element === kind);
  }
}

async function read(files: readonly NamedFile[], suite: Suite, table: ForbidTable): Promise<Reading> {
  const { extensions = [], headers = [] } = languageOf(suite) ?? {};
  const isProvided = (name: string): boolean => suite.provided.some((file) => file.name === name);
  const all = [...files.filter(({ name }) => !isProvided(name)), ...suite.provided];
  const parts = await outline(
    all.filter(({ name }) => [...extensions, ...headers].includes(extname(name))),
    table,
  );
  return { links: linksOf(parts, table), own: new Set(parts.filter(({ file }) => !isProvided(file))) };
}

function usesOf(entry: string, reading: Reading): (UseSite & { part: CodePart; within?: string })[] {
  return [...reading.own].flatMap((part) => {
    const within = scopesOf(part).find(isRoutine)?.names[0];
    return sitesOf(entry, part, reading).map((site) => ({ ...site, part, within }));
  });
}

function wordsFor(entry: string, { words }: ForbidTable): Pick<Breach, "what" | "fix"> {
  const named = entry === "import" ? "an import" : entry.replace("import ", "");
  const [what, fix] = { ...ELEMENT_WORDS, ...words }[entry as Forbiddable] ?? [named, "Write it without that."];
  return { what, fix };
}

/** Undefined if a test runs the whole program. */
function namesCalledBy({ tests, unit }: Stage, suite: Suite, { testsOwnCall }: ForbidTable): string[] | undefined {
  if (unit) return [...wordsIn(unit.files.map(({ content }) => content.toString().replace(testsOwnCall ?? "", "")))];
  const names = tests.map((test) => notationOf(suite, kindOf(test)).subjectsOf?.(test.input.text));
  return names.every((some) => some !== undefined) ? names.flat() : undefined;
}

export async function findBreaches(
  suite: Suite,
  files: readonly NamedFile[],
  stages: readonly Stage[],
  table: ForbidTable,
): Promise<Map<string, Breach[]>> {
  const work = await read(files, suite, table);
  const starter = suite.starter.length > 0 ? await read(suite.starter, suite, table) : undefined;
  const entries = [...new Set(stages.flatMap(({ forbid = [] }) => forbid))];
  const uses = entries.flatMap((entry) => {
    const given = starter ? usesOf(entry, starter).map(({ within, key }) => `${within} ${key}`) : [];
    return usesOf(entry, work).flatMap((use) => {
      const at = given.indexOf(`${use.within} ${use.key}`);
      if (at === -1) return { ...use, entry };
      given.splice(at, 1);
      return [];
    });
  });
  const found = new Map<string, Breach[]>();
  for (const stage of uses.length > 0 ? stages : []) {
    const called = namesCalledBy(stage, suite, table);
    const reached = called && reachedFrom(called, work.links);
    const breaches = uses
      .filter(({ entry, part }) => stage.forbid?.includes(entry) && (reached?.has(part) ?? true))
      .map(({ entry, file, line, within }) => ({ entry, ...wordsFor(entry, table), file, line, within }))
      .sort((a, b) => (a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1));
    if (breaches.length > 0) found.set(stage.id, breaches);
  }
  return found;
}
