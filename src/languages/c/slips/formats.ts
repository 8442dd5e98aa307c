// Mistakes with printf and scanf.
import type { Code, CodeNode } from "../../../model/code.ts";
import type { Candidate, TextChange } from "../../../model/correction.ts";
import type { SlipEvidence } from "../../../model/slip-language.ts";
import { argumentsOf, calleeOf } from "../../../syntax/code.ts";
import { shown, suggest, swap } from "../../../syntax/suggest.ts";
import { isFloating, typeOf } from "./variables.ts";

export const PLACEHOLDER: RegExp = /%%|%[-+ 0#*]*\d*(?:\.[\d*]*)?(?:hh?|ll?|[Lz])?(?:[diuoxXfFeEgGcsp]|\[[^\]]+\])/g;

/** A placeholder, where it is, and the argument that goes with it. */
export interface Placeholder extends TextChange {
  value: CodeNode | undefined;
  reads: boolean;
}

export function conversionsIn(call: CodeNode): Placeholder[] {
  const name = calleeOf(call);
  const [format, ...values] = argumentsOf(call).slice(name.startsWith("f") ? 1 : 0);
  if (!/^f?(printf|scanf)$/.test(name) || format?.role !== "string") return [];
  return [...format.text.matchAll(PLACEHOLDER)]
    .filter(([text]) => text !== "%%" && !text.includes("*"))
    .map(({ 0: text, index }, position) => {
      const start = format.start + index;
      return {
        file: call.file,
        start,
        end: start + text.length,
        text,
        value: values[position],
        reads: name.endsWith("scanf"),
      };
    });
}

/** The letters that end the placeholder for a type. */
export function lettersFor(type: string, reads: boolean): string | undefined {
  if (isFloating(type)) return type === "long double" ? "Lf" : type === "double" && reads ? "lf" : "f";
  if (/^(unsigned )?(long ?){1,2}(int)?$/.test(type)) return `${type.includes("long long") ? "ll" : "l"}d`;
  return { int: "d", char: "c", "char*": "s" }[type];
}

export function withLetters(conversion: Placeholder, letters: string): TextChange {
  const flags = conversion.text.replace(/[a-zA-Z]+$/, "");
  return { ...conversion, text: (letters.endsWith("f") ? flags : flags.replace(/\.\d*/, "")) + letters };
}

function reformat(conversion: Placeholder, text: string, likelihood: number): Candidate {
  const summary = `${shown(conversion.text)} should be ${shown(text)}.`;
  return suggest(likelihood, summary, [{ ...conversion, text }], `${conversion.text}\0${text}`);
}

function printed(code: Code, conversion: Placeholder, expected: string): Candidate[] {
  const { text, value } = conversion;
  const [, letters = ""] = /([a-zA-Z]+)$/.exec(text) ?? [];
  const type = value && typeOf(code, value);
  const found: Candidate[] = [];
  const places = [...new Set(expected.match(/(?<=\d\.)\d+/g)?.map(({ length }) => length))].slice(0, 3);
  if (isFloating(type) || /[fg]$/.test(letters)) {
    const fixed = letters.endsWith("f") ? letters : "f";
    found.push(...places.map((count) => reformat(conversion, `%.${count}${fixed}`, 0.9)));
    found.push(reformat(conversion, `%.0${fixed}`, 0.3), reformat(conversion, "%g", 0.2));
  }
  if (/[diu]$/.test(letters)) {
    const padded = [...new Set(expected.match(/(?<![\d.])0\d+/g)?.map(({ length }) => length))].slice(0, 2);
    found.push(...padded.map((width) => reformat(conversion, `%0${width}${letters}`, 0.8)));
    if (value && !isFloating(type)) {
      for (const count of places) {
        const changes = [
          { ...conversion, text: `%.${count}f` },
          { ...value, text: `(double)(${value.text})` },
        ];
        found.push(suggest(0.3, `${shown(value.text)} should be printed with decimals.`, changes));
      }
    }
  }
  const [, left = "", width] = /^%(-?)([1-9]\d*)/.exec(text) ?? [];
  const widths = width
    ? ["", `${left}${Number(width) + 1}`, `${left}${Number(width) - 1}`, `${left ? "" : "-"}${width}`]
    : / {2}\d|^ \d/m.test(expected)
      ? ["2", "3", "4", "5"]
      : [];
  for (const other of widths) {
    found.push({ ...reformat(conversion, text.replace(/^%-?\d*/, `%${other}`), 0.2), kind: "layout" });
  }
  const right = type && lettersFor(type, false);
  if (right && right !== letters) found.push(reformat(conversion, withLetters(conversion, right).text, 0.7));
  if (letters === "d" && type === "int") found.push(reformat(conversion, "%c", 0.08));
  if (value?.text.startsWith("&")) found.push({ ...swap(value, value.text.slice(1), 0.95), mistake: "&" });
  return found;
}

function read(code: Code, conversion: Placeholder): Candidate[] {
  const { text, value } = conversion;
  const type = value && typeOf(code, value);
  const found: Candidate[] = [];
  if (value && type && !type.endsWith("*")) found.push({ ...swap(value, `&${value.text}`, 1), mistake: "no &" });
  const right = type && lettersFor(type.replace(/\*$/, ""), true);
  if (right && /^%[\d.]*l*[dfi]$/.test(text) && text !== `%${right}`)
    found.push(reformat(conversion, `%${right}`, 0.9));
  if (text === "%c") found.push(reformat(conversion, " %c", 0.5));
  if (/^%\d*s$/.test(text)) found.push(reformat(conversion, "%[^\\n]", 0.4), reformat(conversion, " %[^\\n]", 0.2));
  return found;
}

export function formatCandidates(code: Code, call: CodeNode, { failures }: SlipEvidence): Candidate[] {
  const conversions = conversionsIn(call);
  const expected = failures
    .slice(0, 4)
    .map((failure) => failure.expected.slice(0, 2000))
    .join("\n");
  const found = conversions.flatMap((one) => (one.reads ? read(code, one) : printed(code, one, expected)));
  const [format] = argumentsOf(call);
  if (format && calleeOf(call) === "scanf" && conversions.length > 0) {
    // What stands between the placeholders must be what stands between the values in the input.
    const input = failures[0]?.run.text.toString("latin1", 0, 200) ?? "";
    for (const between of new Set(["", " ", ...(input.match(/(?<=\d)[,:/-](?= ?\d)/g) ?? [])])) {
      found.push(swap(format, `"${conversions.map(({ text }) => text).join(between)}"`, 0.4));
    }
  }
  return found;
}
