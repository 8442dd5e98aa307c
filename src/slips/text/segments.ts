// Says where each part of an output came from: a fragment of fixed text, or a value that was worked out.

import type { CodeNode, Point } from "../../model/code.ts";
import type { Trace } from "../../model/slip-language.ts";
import { holds } from "../../syntax/code.ts";
import type { ParsedCode } from "../parsed-code.ts";
import { type Fragment, type Literal, literalsOf } from "./literals.ts";

export interface OutputPiece {
  text: string;
  fragment?: Fragment;
  /** The call that printed it, if the run was traced. */
  call?: CodeNode;
}

const MAX_UNTRACED_BYTES = 20_000;

/** `text` as a literal would print it, from its first character to its last. */
function fitted(text: string, fragments: readonly (Fragment | undefined)[]): OutputPiece[] | undefined {
  const segments: OutputPiece[] = [];
  let [at, afterValue] = [0, false];
  for (const [index, fragment] of fragments.entries()) {
    if (!fragment) {
      afterValue = true;
      continue;
    }
    const isLast = index === fragments.length - 1;
    const earliest = fragment.text === "" || text.length === at ? at : at + 1;
    const start = !afterValue
      ? at
      : isLast
        ? text.length - fragment.text.length
        : text.indexOf(fragment.text, earliest);
    if (start < at || !text.startsWith(fragment.text, start)) return undefined;
    if (afterValue) segments.push({ text: text.slice(at, start) });
    segments.push({ text: fragment.text, fragment });
    [at, afterValue] = [start + fragment.text.length, false];
  }
  return at === text.length ? segments : undefined;
}

/** A literal's fragments, with a gap for each value between them. */
function templateOf({ fragments }: Literal): (Fragment | undefined)[] {
  return fragments.flatMap((fragment, index) => (index === 0 ? [fragment] : [undefined, fragment]));
}

export class Segmenter {
  readonly literals: Literal[];
  readonly #printable: Literal[];
  readonly #gaps = new Map<Point, OutputPiece>();
  readonly #known = new Map<CodeNode, Map<string, OutputPiece[]>>();

  constructor(code: ParsedCode) {
    this.literals = literalsOf(code);
    const isCompared = (node?: CodeNode): boolean =>
      node?.parent?.role === "case" || /^[=!<>]=?$/.test(node?.parent?.children[1]?.text.replace(/^=$/, "") ?? "");
    const isRead = (node?: CodeNode): boolean => !!node?.parent?.parent && code.isRead(node.parent.parent);
    this.#printable = this.literals.filter(({ node }) => !isCompared(node) && (!isRead(node) || code.syntax.prompts));
    for (const point of code.points) this.#gaps.set(point, { text: "", fragment: { text: "", place: { point } } });
  }

  /** `notPrinted` matches the parts of the output that the trace knows nothing of. */
  split(output: string, trace: Trace | undefined, notPrinted?: RegExp): OutputPiece[] {
    if (!trace?.events.some((event) => "call" in event) && output !== "") return this.#guess(output);
    const skips = new Map([...(notPrinted ? output.matchAll(notPrinted) : [])].map((found) => [found.index, found[0]]));
    const segments: OutputPiece[] = [];
    let at = 0;
    for (const event of trace?.events ?? []) {
      if ("point" in event) {
        segments.push(this.#gaps.get(event.point) as OutputPiece);
        continue;
      }
      for (let skip = skips.get(at); skip; skip = skips.get(at)) {
        segments.push({ text: skip });
        at += skip.length;
      }
      if (at + event.bytes > output.length) break;
      segments.push(...this.#printedBy(event.call, output.slice(at, at + event.bytes)));
      at += event.bytes;
    }
    return [...segments, { text: output.slice(at) }];
  }

  #printedBy(call: CodeNode, text: string): OutputPiece[] {
    const known = this.#known.get(call) ?? new Map<string, OutputPiece[]>();
    this.#known.set(call, known);
    const segments = known.get(text) ?? this.#fit(call, text).map((segment) => ({ ...segment, call }));
    known.set(text, segments);
    return segments;
  }

  #fit(call: CodeNode, text: string): OutputPiece[] {
    const own = this.literals.filter(({ node }) => node && holds(call, node));
    const joined = own.filter(({ node }) => node?.parent === own[0]?.node?.parent).flatMap(templateOf);
    const templates = own.length === 0 ? [] : [joined, ...own.map(templateOf)];
    // Some calls add a line break of their own.
    for (const body of text.endsWith("\n") ? [text, text.slice(0, -1)] : [text]) {
      for (const template of templates) {
        const segments = fitted(body, template)?.flatMap((found) =>
          found.fragment ? found : this.#value(found.text, own),
        );
        if (segments) return body === text ? segments : [...segments, { text: "\n" }];
      }
    }
    return this.#guess(text);
  }

  /** A value may itself be fixed text, from anywhere in the program. */
  #value(text: string, own: readonly Literal[]): OutputPiece[] {
    if (/^[\d\s.-]*\d\s*$/.test(text) || text === "") return [{ text }];
    const prints = ({ fragments }: Literal): boolean => fragments.length === 1 && fragments[0]?.text === text;
    const fragment = (own.find(prints) ?? this.#printable.find(prints))?.fragments[0];
    // The call's own line break, after its last value.
    if (!fragment && /[^\n]\n$/.test(text)) return [...this.#value(text.slice(0, -1), own), { text: "\n" }];
    return fragment || text.length < 8 ? [{ text, fragment }] : this.#guess(text);
  }

  /** With no trace, the longest fragments claim their text first. */
  #guess(output: string): OutputPiece[] {
    const text = output.slice(0, MAX_UNTRACED_BYTES);
    const fragments = this.#printable.flatMap((literal) => literal.fragments).filter((one) => one.text !== "");
    const taken = new Uint8Array(text.length);
    const starts = new Map<number, Fragment>();
    const splitsWord = (at: number): boolean => at > 0 && /^(\d\d|[a-z]{2})$/i.test(text.slice(at - 1, at + 1));
    for (const fragment of fragments.sort((a, b) => b.text.length - a.text.length)) {
      const { length } = fragment.text;
      for (let at = text.indexOf(fragment.text); at !== -1; at = text.indexOf(fragment.text, at + 1)) {
        if (taken.subarray(at, at + length).includes(1)) continue;
        if (length < 4 && (splitsWord(at) || splitsWord(at + length))) continue;
        taken.fill(1, at, at + length);
        starts.set(at, fragment);
      }
    }
    const segments: OutputPiece[] = [];
    let at = 0;
    for (const [start, fragment] of [...starts].sort(([a], [b]) => a - b)) {
      if (start > at) segments.push({ text: text.slice(at, start) });
      segments.push({ text: fragment.text, fragment });
      at = start + fragment.text.length;
    }
    return [...segments, { text: output.slice(at) }];
  }
}
