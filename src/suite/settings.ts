// Limits, requirements and comparison options, which a stage inherits from its suite and a test from its stage.
import { statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CompareOptions, Limits, Requirement, SuiteCommand } from "../model/suite.ts";
import { cleanText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import { isInsidePath } from "../support/files.ts";
import { splitWords } from "../support/words.ts";
import type { SuiteReader } from "./reader.ts";
import type { TestKeys } from "./schema.ts";

export interface Settings {
  limits: NonNullable<TestKeys["limits"]> & { cpu: number };
  compare: CompareOptions;
  require?: Requirement[];
}

export function defaultSettings(quick: boolean): Settings {
  // An interpreter spends much of its time starting.
  return { limits: { cpu: quick ? 1000 : 5000 }, compare: {} };
}

export function limitsOf({ limits }: Settings): Limits {
  const { cpu, wall = Math.max(3000, cpu), memory = 256 * 2 ** 20, output = 2 ** 20 } = limits;
  return { cpuMs: cpu, wallMs: wall, memoryBytes: memory, outputBytes: output };
}

/** A command travels with the suite's files that it names, because it runs in a sandbox, maybe on another machine. */
export function readCommand(command: string, at: Position, reader: SuiteReader): SuiteCommand {
  const words = splitWords(command);
  const files = words.flatMap((word, index) => {
    const name = word.replace(/^\.\//, "");
    const path = join(dirname(at.file), name);
    if (word.startsWith("../")) {
      reader.complain(at, `the command cannot reach ${word}, outside this folder`, "Copy it in, or link to it.");
    }
    const present = isInsidePath(name) && reader.exists(path) && statSync(path).isFile();
    const isScript =
      index < 2 && isInsidePath(name) && (word.startsWith("./") || /^[\w/-]+\.(py|sh|m?js|pl|rb|java)$/.test(word));
    const content = present || isScript ? reader.file(name, at) : undefined;
    return content ? [{ name, content: cleanText(content), executable: true }] : [];
  });
  const startsWithOwnFile = files[0] !== undefined && files[0].name === words[0];
  return { command: startsWithOwnFile ? `./${command}` : command, files };
}

type CompareKeys = NonNullable<TestKeys["compare"]>;

/** A test is judged in one of these ways at most, so naming one replaces any that is inherited. */
function wayOfJudging(parent: CompareOptions, keys: CompareKeys, at: Position, reader: SuiteReader): CompareOptions {
  const { checker, contains, matches, ignore_prompts: prompts } = keys;
  const [first, second] = (["checker", "contains", "matches", "ignore_prompts"] as const).filter((key) => keys[key]);
  if (second) reader.complain(at, `"${first}" and "${second}" are two ways to judge output`, "Keep one.");
  const inherited = first ? {} : parent;
  return {
    checker: checker === undefined ? inherited.checker : readCommand(checker, at, reader),
    contains: (contains ?? inherited.contains) || undefined,
    matches: (matches ?? inherited.matches) || undefined,
    ignorePrompts: prompts === true ? [] : (prompts ?? inherited.ignorePrompts) || undefined,
  };
}

/** Options that would do nothing. A pattern only passes over those that are inherited, since it can say the same itself. */
function refuseUnused(compare: CompareOptions, keys: CompareKeys, at: Position, reader: SuiteReader): void {
  const unused = ["tolerance", "any_order", "ignore_spacing", "ignore_characters", "only_characters"] as const;
  const option = keys.matches && unused.find((key) => keys[key] !== undefined && keys[key] !== false);
  if (option) reader.complain(at, `"${option}" does not apply to a pattern`, "Allow for it in the pattern.");
  if (compare.ignorePrompts && compare.anyOrder) {
    const problem = 'with "any_order", a prompt has no place in which "ignore_prompts" could find it';
    reader.complain(at, problem, "Keep one, and set the other to false.");
  }
}

/** `at` is where the `compare` key is. */
export function inherit(
  parent: Settings,
  keys: Pick<TestKeys, "limits" | "compare" | "require">,
  at: Position,
  reader: SuiteReader,
): Settings {
  const limits = { ...parent.limits, ...keys.limits };
  const required = [...new Set(keys.require ?? parent.require)].sort();
  const common = { limits, require: required.length > 0 ? required : undefined };
  if (!keys.compare) return { ...common, compare: parent.compare };
  const { exact, tolerance, ignore_case, ignore_spacing, ignore_blank_lines, any_order } = keys.compare;
  const { ignore_characters, only_characters, strict_ending } = keys.compare;
  const loosening = [ignore_case, ignore_spacing, ignore_blank_lines, any_order, ignore_characters, only_characters];
  const loosened = tolerance !== undefined || loosening.some(Boolean) || Boolean(keys.compare.ignore_prompts);
  if (exact && loosened) reader.complain(at, '"exact" contradicts the other options', "Keep either it or them.");
  const inherited = exact ? {} : parent.compare;
  const compare: CompareOptions = {
    exact: exact ?? (inherited.exact && !loosened),
    ignoreCase: ignore_case ?? inherited.ignoreCase,
    ignoreSpacing: ignore_spacing ?? inherited.ignoreSpacing,
    ignoreBlankLines: ignore_blank_lines ?? inherited.ignoreBlankLines,
    ignoreCharacters: (ignore_characters ?? inherited.ignoreCharacters) || undefined,
    onlyCharacters: (only_characters ?? inherited.onlyCharacters) || undefined,
    strictEnding: strict_ending ?? inherited.strictEnding,
    anyOrder: any_order ?? inherited.anyOrder,
    tolerance: tolerance ?? inherited.tolerance,
    ...wayOfJudging(inherited, keys.compare, at, reader),
    trim: keys.compare.trim ?? inherited.trim,
  };
  refuseUnused(compare, keys.compare, at, reader);
  return { ...common, compare };
}
