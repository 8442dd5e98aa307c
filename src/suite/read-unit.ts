// A stage with `unit`: a test for each recorded case, with the settings that `cases` gives it.
import { posix } from "node:path";
import picomatch from "picomatch";
import type { Stage, Test } from "../model/suite.ts";
import type { StageUnit, UnitCase } from "../model/unit.ts";
import { cleanText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { nearest } from "../support/text.ts";
import { canCut, withoutHidden } from "../test-kinds/unit/hide.ts";
import { idsOf } from "../test-kinds/unit/ids.ts";
import { PASSED, textOf } from "../test-kinds/unit/protocol.ts";
import type { SuiteContext } from "./read-test.ts";
import type { SuiteReader } from "./reader.ts";
import { limitsOf, type Settings } from "./settings.ts";
import type { StageSource } from "./source.ts";
import { readListing } from "./unit-listing.ts";

function readFiles(paths: readonly string[], at: Position, reader: SuiteReader): NamedFile[] {
  const files = paths.flatMap((path) => {
    const content = reader.file(path, at);
    return content ? [{ name: posix.basename(path.replaceAll("\\", "/")), content: cleanText(content) }] : [];
  });
  const twin = files.find(({ name }, index) => files.findIndex((file) => file.name === name) < index);
  if (twin) reader.complain(at, `two of the unit tests' files are called ${twin.name}`, "Rename one.");
  return files;
}

/** A function's source holds all of its parameters, so it is hidden whole or not at all. */
function whyNotHidden(found: UnitCase, unit: StageUnit, hidden: readonly UnitCase[]): string | undefined {
  const visible = unit.cases.filter((other) => other.file === found.file && !hidden.includes(other));
  if (visible.some(({ group, name }) => group === found.group && name === found.name))
    return `only some cases of ${found.name} are hidden, but its source shows them all`;
  return visible.length === 0 || canCut(unit, found) ? undefined : `${found.name} cannot be cut out of ${found.file}`;
}

function testsOf({ keys, file, path }: StageSource, unit: StageUnit, settings: Settings, reader: SuiteReader): Test[] {
  const ids = idsOf(unit.cases);
  const names = unit.cases.map(({ file, group, name }, i) => [ids[i] ?? "", name, group, `${group}.${name}`, file]);
  const rules = Object.entries(keys.cases ?? {}).map(([pattern, given]) => {
    const at = file.at([...path, "cases", pattern]);
    const matches = names.map((some) => some.some((name) => name && picomatch.isMatch(name, pattern || "/")));
    if (!matches.includes(true)) {
      const guess = nearest(pattern, names.flat());
      const remedy = guess ? `Did you mean "${guess}"?` : `Its cases include ${ids.slice(0, 5).join(", ")}.`;
      reader.complain(at, `stage ${keys.id} has no case "${pattern}"`, remedy);
    }
    return { at, given, matches };
  });
  const tests = unit.cases.map((found, index): Test => {
    const own = rules.filter(({ matches }) => matches[index]);
    const { hidden = false, weight = 1, hint } = Object.assign({}, ...own.map(({ given }) => given));
    const limits = Object.assign({}, settings.limits, ...own.map(({ given }) => given.limits));
    return {
      id: ids[index] ?? "",
      stage: keys.id,
      at: own.at(-1)?.at ?? file.at([...path, "unit"]),
      hidden,
      weight,
      hint: hint?.trim() || undefined,
      input: { kind: "unit", text: textOf({ ...unit, ...found }), args: [], files: unit.files },
      expected: { output: PASSED, exitCode: 0, files: [], otherInputs: [], openEnded: false },
      generated: false,
      limits: limitsOf({ ...settings, limits }),
      compare: {},
    };
  });
  const hidden = unit.cases.filter((_, index) => tests[index]?.hidden);
  for (const problem of new Set(hidden.flatMap((found) => whyNotHidden(found, unit, hidden) ?? []))) {
    reader.complain(file.at([...path, "cases"]), problem, "Give the hidden cases a function or a file of their own.");
  }
  const files = withoutHidden(unit, hidden);
  return tests.map((test) => (test.hidden ? test : { ...test, input: { ...test.input, files } }));
}

/** Undefined for a stage with `tests`. */
export function readUnit(
  source: StageSource,
  settings: Settings,
  context: SuiteContext,
): Pick<Stage, "tests" | "unit"> | undefined {
  const { keys, file, path } = source;
  const { reader, listings } = context;
  if (Boolean(keys.unit) === keys.tests.length > 0) {
    const problem = keys.unit ? 'has both "tests" and "unit"' : 'has no "tests"';
    reader.complain(file.at(path), `stage ${keys.id} ${problem}`, 'Give it either "tests" or "unit".');
  } else if (keys.cases && !keys.unit) {
    reader.complain(file.at([...path, "cases"]), '"cases" is only for a stage with "unit"', "Remove it.");
  }
  if (!keys.unit) return undefined;
  const [at, known] = [file.at([...path, "unit"]), reader.problems.length];
  const files = readFiles(keys.unit, at, reader);
  if (reader.problems.length > known) return { tests: [] };
  const listing = listings ? listings.get(keys.id) : readListing(keys.id, files, at, context);
  if (!listing) return { tests: [], unit: { framework: "", cases: [], parts: [], files } };
  const unit = { ...listing, files };
  return { tests: testsOf(source, unit, settings, reader), unit };
}
