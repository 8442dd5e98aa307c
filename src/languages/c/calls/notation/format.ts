// Numbers, characters and strings as a transcript shows them.
import { isUtf8 } from "node:buffer";
import { digitsShown } from "../rounding.ts";
import { stringIn } from "./assertions.ts";
import { ESCAPES } from "./literals.ts";
import type { Scalar, ScalarType } from "./spec.ts";
import { isFloating } from "./types.ts";

export function showChars(cells: readonly Scalar[], mayBeFull = false): string {
  return `${quote(stringIn(cells), '"')}${mayBeFull || cells.includes(0) ? "" : " with no '\\0' after it"}`;
}

export function formatScalar(type: ScalarType, value: Scalar): string {
  if (type === "_Bool") return String(Boolean(value));
  if (type === "char") return quote(Buffer.from([Number(value)]), "'");
  return isFloating(type) ? formatNumber(value, digitsShown(type)) : String(value);
}

export function formatNumber(value: Scalar, digits: number): string {
  return String(typeof value === "bigint" ? value : Number(value.toPrecision(digits)));
}

export function quote(bytes: Buffer, mark: string): string {
  const text = bytes.toString(isUtf8(bytes) ? "utf8" : "latin1");
  const escaped = text.replace(isUtf8(bytes) ? /[\\"']|(?=\p{Cc})[^\x80-\x9f]/gu : /[\\"']|[^ -~]/g, (char) => {
    if (`\\"'`.includes(char)) return char === mark || char === "\\" ? `\\${char}` : char;
    const letter = Object.keys(ESCAPES).find((key) => ESCAPES[key] === char);
    return `\\${letter ?? (char === "\0" ? "0" : char.charCodeAt(0).toString(8).padStart(3, "0"))}`;
  });
  return mark + escaped + mark;
}
