import type { CodeNode } from "../../model/code.ts";
import { madeOnce } from "../../support/once.ts";
import type { Fragment } from "./literals.ts";
import { afterRewrite, type Rewrite, textAfter } from "./rewrites.ts";
import type { OutputPiece } from "./segments.ts";

/** An output that hundreds of rewrites are tried on, each of which touches few of its thousands of segments. */
export class SegmentedOutput {
  readonly segments: readonly OutputPiece[];
  readonly text: string;
  readonly #starts: number[] = [];
  /** The indexes of the segments that each fragment, and each call, printed. */
  readonly #printed = new Map<Fragment | CodeNode, number[]>();

  constructor(segments: readonly OutputPiece[]) {
    this.segments = segments;
    this.text = segments.map(({ text }) => text).join("");
    let start = 0;
    for (const { text, fragment, call } of segments) {
      const index = this.#starts.push(start) - 1;
      start += text.length;
      if (fragment) madeOnce(this.#printed, fragment, () => []).push(index);
      if (call) madeOnce(this.#printed, call, () => []).push(index);
    }
  }

  /** Undefined if the rewrite touches none of it. */
  textAfter(rewrite: Rewrite): string | undefined {
    const sources = "silenced" in rewrite ? [rewrite.silenced] : [...rewrite.texts.keys()];
    const touched = sources.flatMap((source) => this.#printed.get(source) ?? []).sort((a, b) => a - b);
    let [text, done] = ["", 0];
    for (const index of touched) {
      const segment = this.segments[index] as OutputPiece;
      const start = this.#starts[index] as number;
      text += this.text.slice(done, start) + textAfter(segment, rewrite);
      done = start + segment.text.length;
    }
    return touched.length > 0 ? text + this.text.slice(done) : undefined;
  }

  after(rewrite: Rewrite): SegmentedOutput {
    return new SegmentedOutput(afterRewrite(this.segments, rewrite));
  }
}
