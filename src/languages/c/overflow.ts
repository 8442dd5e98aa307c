// AddressSanitizer speaks of offsets in bytes. With the array's declaration, an offset becomes an index.

import type { CrashWords } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { quoted } from "../../support/lines.ts";

export function badIndex(index: number, length: number, name?: string): CrashWords {
  return {
    does: `uses index ${index} of an array of ${length}${name ? `, ${quoted(name)}` : ""}`,
    concealed: "uses an index outside an array",
    advice: `Its indexes go from 0 to ${length - 1}. Check an index before you use it, not after.`,
  };
}

/** An array's first dimension, if its declaration gives a number or a #define of one. */
function declaredLength(name: string, line: number, files: readonly NamedFile[]): number | undefined {
  const sources = files.map((file) => file.content.toString("latin1"));
  const declaration = new RegExp(`\\b${name}\\s*\\[\\s*(\\w+)\\s*\\]`);
  const size = sources.map((source) => declaration.exec(source.split("\n")[line - 1] ?? "")?.[1]).find(Boolean) ?? "";
  const defined = new RegExp(`^\\s*#\\s*define\\s+${size}\\s+(\\d+)\\s*(?:/[/*].*)?$`, "m");
  const digits = /^\d+$/.test(size) ? size : size && defined.exec(sources.join("\n"))?.[1];
  return Number(digits) || undefined;
}

/** The variable that AddressSanitizer finds nearest to a bad access, and the access's offset from its start. */
function overflowed(report: string): { name: string; line: number; size: number; offset: number } | undefined {
  const local = /\[(\d+), (\d+)\) '(\w+)' \(line (\d+)\) <== Memory access at offset (\d+)/g;
  const global =
    /located (\d+) bytes (to the right of|after|to the left of|before) global variable '(\w+)' defined in '[^:]*:(\d+)\S* \S+ of size (\d+)/g;
  const candidates = [
    ...[...report.matchAll(local)].map(([, start, end, name = "", line, at]) => {
      return { name, line: Number(line), size: Number(end) - Number(start), offset: Number(at) - Number(start) };
    }),
    ...[...report.matchAll(global)].map(([, gap, side = "", name = "", line, size]) => {
      const offset = /right|after/.test(side) ? Number(size) + Number(gap) : -Number(gap);
      return { name, line: Number(line), size: Number(size), offset };
    }),
  ];
  const distance = ({ offset, size }: { offset: number; size: number }): number => Math.max(-offset, offset - size);
  return candidates.sort((a, b) => distance(a) - distance(b))[0];
}

export function overflow(report: string, files: readonly NamedFile[]): CrashWords {
  const variable = overflowed(report);
  const length = variable && declaredLength(variable.name, variable.line, files);
  const inLibrary = /#0 .* in (?:__interceptor_|__asan_|str|mem|scanf)/.test(report);
  if (variable && length && !inLibrary) {
    return badIndex(Math.floor((variable.offset * length) / variable.size), length, variable.name);
  }
  const side = variable && variable.offset < 0 ? "before the start" : "past the end";
  return {
    does: `goes ${side} of ${variable ? quoted(variable.name) : "an array"}`,
    concealed: "goes outside an array",
    advice: inLibrary
      ? "A string needs room for all its characters and the '\\0' after them."
      : "Check each index before you use it.",
  };
}
