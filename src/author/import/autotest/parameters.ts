// One test's parameters, read as autotest reads them. Whatever is never asked for is reported, so none can be lost.
import type { Remark } from "../conversion.ts";
import type { AutotestSetting, SpecifiedTest } from "./specification.ts";
import { type ParameterValue, unevaluatedIn } from "./values.ts";

/** A string goes to a shell, and a list does not. */
export type Command = string | string[];

/** The test cannot be carried over at all. */
export class LeftOut extends Error {}

const ALIASES: Record<string, string> = {
  ignore_white_space: "ignore_whitespace",
  ignore_trailing_white_space: "ignore_trailing_whitespace",
  prediff_filter: "postprocess_output_command",
  post_process_output_command: "postprocess_output_command",
  cpu: "max_cpu_seconds",
  max_cpu: "max_cpu_seconds",
  max_wall_clock: "max_real_seconds",
  timeout: "max_real_seconds",
};

export class Parameters {
  readonly label: string;
  readonly line: number;
  readonly remarks: Remark[] = [];
  readonly #file: string;
  readonly #settings: Map<string, AutotestSetting>;
  readonly #asked = new Set<string>();

  constructor(file: string, { label, line, settings }: SpecifiedTest) {
    this.label = label;
    this.line = line;
    this.#file = file;
    const aliased = [...settings].filter(([name]) => Object.hasOwn(ALIASES, name));
    this.#settings = new Map([
      ...[...settings].filter(([name]) => !Object.hasOwn(ALIASES, name)),
      ...aliased.map(([name, setting]): [string, AutotestSetting] => [ALIASES[name] ?? name, setting]),
    ]);
  }

  /** A remark on the line that sets a parameter or, if none does, on the test's first. */
  remark(kind: Remark["kind"], name: string, text: string): void {
    const line = this.#settings.get(name)?.line ?? this.line;
    this.remarks.push({ kind, file: this.#file, line, text, tests: kind === "note" ? [] : [this.label] });
  }

  leaveOut(name: string, text: string): never {
    this.remark("left-out", name, text);
    throw new LeftOut();
  }

  unasked(): string[] {
    return [...this.#settings.keys()].filter((name) => !this.#asked.has(name));
  }

  /** These parameters have no effect on this test. */
  disregard(names: RegExp): void {
    for (const name of this.#settings.keys()) if (names.test(name)) this.#asked.add(name);
  }

  value(name: string): ParameterValue | undefined {
    this.#asked.add(name);
    const value = this.#settings.get(name)?.value;
    const unevaluated = value && unevaluatedIn(value);
    return unevaluated ? this.leaveOut(name, `${name}: ${unevaluated.source} would have to be executed`) : value;
  }

  #invalid(name: string, wanted: string): never {
    return this.leaveOut(name, `${name} should be ${wanted}`);
  }

  text(name: string): string | undefined {
    const value = this.value(name);
    return value === undefined || typeof value === "string" ? value : this.#invalid(name, "one string");
  }

  flag(name: string, usual = false): boolean {
    const text = this.text(name);
    return text === undefined ? usual : /^[^0fF]/.test(text);
  }

  number(name: string): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    return /^\d[\d_]*$/.test(text) ? Number(text.replaceAll("_", "")) : this.#invalid(name, "a whole number");
  }

  words(name: string, value = this.value(name)): string[] | undefined {
    if (value === undefined) return undefined;
    const words = Array.isArray(value) ? value : [value];
    return words.every((word) => typeof word === "string") ? words : this.#invalid(name, "strings");
  }

  dict(name: string): Map<string, ParameterValue> | undefined {
    const value = this.value(name);
    return value === undefined || value instanceof Map ? value : this.#invalid(name, "a dict");
  }

  command(name: string): Command | undefined {
    const byShell = this.flag(name === "command" ? "shell" : `${name}_shell`);
    const value = this.value(name);
    const words = this.words(name);
    if (!words?.[0]) return undefined;
    return byShell || typeof value === "string" ? words.join(" ") : words;
  }
}
