// Limits and comparison options as YAML keys, with what the tests share said once, for the whole suite.

import { isDeepStrictEqual } from "node:util";
import type { CompareOptions, Limits } from "../model/suite.ts";
import { commonest } from "../support/group.ts";
import type { DraftTest } from "./draft.ts";

type Keys = Record<string, string | number | boolean | string[]>;

export interface WrittenSettings {
  limits?: Keys;
  compare?: Keys;
}

function duration(ms: number | undefined): string | undefined {
  if (ms === undefined) return undefined;
  return ms % 1000 === 0 ? `${ms / 1000}s` : `${ms}ms`;
}

function size(bytes: number | undefined): string | undefined {
  if (bytes === undefined) return undefined;
  return bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20}MB` : `${bytes}B`;
}

function keysWhere(keys: Partial<Keys>, keep?: (key: string, value: unknown) => boolean): Keys | undefined {
  const kept = Object.entries(keys).filter(
    ([key, value]) => value !== undefined && value !== false && (keep?.(key, value) ?? true),
  );
  return kept.length > 0 ? (Object.fromEntries(kept) as Keys) : undefined;
}

function limitKeys({ cpuMs, wallMs, memoryBytes, outputBytes }: Partial<Limits>): Partial<Keys> {
  return { cpu: duration(cpuMs), wall: duration(wallMs), memory: size(memoryBytes), output: size(outputBytes) };
}

function compareKeys(compare: CompareOptions): Partial<Keys> {
  return {
    exact: compare.exact,
    strict_ending: compare.strictEnding,
    ignore_case: compare.ignoreCase,
    ignore_spacing: compare.ignoreSpacing,
    ignore_blank_lines: compare.ignoreBlankLines,
    ignore_characters: compare.ignoreCharacters,
    only_characters: compare.onlyCharacters,
    any_order: compare.anyOrder,
    tolerance: compare.tolerance,
    trim: compare.trim,
    contains: compare.contains,
    matches: compare.matches,
    ignore_prompts: compare.ignorePrompts?.length === 0 || compare.ignorePrompts,
    checker: compare.checker?.command,
  };
}

/** The commonest value of each key that every test has. */
function commonestValues(all: readonly Partial<Keys>[]): Partial<Keys> {
  const entries = Object.keys(all[0] ?? {}).map((key) => {
    const values = all.map((keys) => keys[key]);
    return [key, values.includes(undefined) ? undefined : commonest(values)];
  });
  return Object.fromEntries(entries);
}

export function sharedSettings(tests: readonly DraftTest[]): WrittenSettings {
  const compares = tests.map((test) => compareKeys(test.compare));
  return {
    limits: keysWhere(commonestValues(tests.map((test) => limitKeys(test.limits)))),
    compare: keysWhere(compares[0] ?? {}, (key, value) =>
      compares.every((keys) => isDeepStrictEqual(keys[key], value)),
    ),
  };
}

export function ownSettings(test: Pick<DraftTest, "limits" | "compare">, shared: WrittenSettings): WrittenSettings {
  // A test that says `exact` inherits no other option.
  const inherited = test.compare.exact && !shared.compare?.exact ? {} : shared.compare;
  return {
    limits: keysWhere(limitKeys(test.limits), (key, value) => shared.limits?.[key] !== value),
    compare: keysWhere(compareKeys(test.compare), (key, value) => !isDeepStrictEqual(inherited?.[key], value)),
  };
}
