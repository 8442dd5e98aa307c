import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { SourceText } from "../../../model/correction.ts";
import { standsAlone } from "../../../syntax/code.ts";

export type Wrap = (text: string) => string;

/** A program's source, with text wrapped around some of its nodes. */
export class Rewritten {
  readonly code: Code;
  readonly #wraps = new Map<CodeNode, Wrap[]>();

  constructor(code: Code) {
    this.code = code;
  }

  /** Later wraps of one node go outside earlier ones. */
  wrap(node: CodeNode, wrap: Wrap): void {
    this.#wraps.set(node, [...(this.#wraps.get(node) ?? []), wrap]);
  }

  /** `finish` has the last word on each file that was parsed. */
  files(finish = (text: string, _name: string): string => text): SourceText[] {
    return this.code.files.map(({ name, text }) => {
      const root = this.code.roots.find(({ file }) => file === name);
      if (!root) return { name, text };
      return { name, text: finish(text.slice(0, root.start) + this.#render(root) + text.slice(root.end), name) };
    });
  }

  #render(node: CodeNode): string {
    let [text, at] = ["", node.start];
    for (const child of node.children) {
      text += node.text.slice(at - node.start, child.start - node.start) + this.#render(child);
      at = child.end;
    }
    text += node.text.slice(at - node.start);
    for (const wrap of this.#wraps.get(node) ?? []) text = wrap(text);
    return text;
  }
}

/** Puts a statement at a point, in a language with braces. */
export function atPoint({ node, side }: Point, statement: string): Wrap {
  return (text) => {
    if (side === "inside") return `{ ${statement} ${text} }`;
    const both = side === "before" ? `${statement} ${text}` : `${text} ${statement}`;
    return standsAlone(node) ? `{ ${both} }` : both;
  };
}
