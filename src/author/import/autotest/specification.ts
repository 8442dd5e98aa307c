// A tests.txt as tests. A line without a label sets parameters for the tests that are first named after it.
import { EQUALS, Scanner, type Word } from "./scanner.ts";
import type { ParameterValue } from "./values.ts";

export interface AutotestSetting {
  value: ParameterValue;
  line: number;
}

export interface SpecifiedTest {
  label: string;
  line: number;
  settings: Map<string, AutotestSetting>;
}

/** A word before "=" is a name, and its value runs up to the next name. A word that is neither is the label. */
function settingsOf(words: readonly Word[], scanner: Scanner): Map<string, AutotestSetting> {
  const settings = new Map<string, AutotestSetting>();
  const isName = (index: number): boolean => words[index + 1]?.value === EQUALS;
  for (let start = 0, end = 1; start < words.length; start = end++) {
    const { value: first, line } = words[start] as Word;
    const assigns = isName(start);
    if (assigns) for (end = start + 2; end < words.length && !isName(end); ) end++;
    const name = assigns ? first : "label";
    const values = words.slice(assigns ? start + 2 : start, end).map(({ value }) => value);
    if (typeof name !== "string" || !/^[A-Za-z_]\w*$/.test(name) || values.includes(EQUALS) || values.length === 0) {
      scanner.fail('"=" needs a name before it and a value after it', line);
    }
    if (settings.has(name)) scanner.fail(name === "label" ? "a test has two labels" : `${name} is set twice`, line);
    settings.set(name, { value: (values.length === 1 ? values[0] : values) as ParameterValue, line });
  }
  return settings;
}

export function parseSpecification(file: string, text: string): SpecifiedTest[] {
  const globals = new Map<string, AutotestSetting>();
  const tests = new Map<string, SpecifiedTest & { own: Set<string> }>();
  const scanner: Scanner = new Scanner(file, text, (name) => globals.get(name)?.value);
  while (!scanner.ended) {
    const settings = settingsOf(scanner.statement(), scanner);
    const { value: label, line = 0 } = settings.get("label") ?? {};
    settings.delete("label");
    if (label === undefined) {
      for (const [name, setting] of settings) globals.set(name, setting);
      continue;
    }
    if (typeof label !== "string") scanner.fail("a label must be one word", line);
    const test = tests.get(label) ?? { label, line, settings: new Map(globals), own: new Set() };
    tests.set(label, test);
    for (const [name, setting] of settings) {
      if (test.own.has(name)) scanner.fail(`${name} is set twice for test ${label}`, setting.line);
      test.own.add(name);
      test.settings.set(name, setting);
    }
  }
  return [...tests.values()];
}
