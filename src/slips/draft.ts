import type { Correction, SourceText, TextChange } from "../model/correction.ts";
import { lineAt } from "../support/text-position.ts";
import { applyChanges, inOrder } from "../syntax/changes.ts";
import type { ChangedLine } from "./findings.ts";

/** A change against the source as it was handed in, and the correction that it is part of. */
interface Piece extends TextChange {
  owner: Correction;
}

/** The same change, less what it leaves as it was at either end. */
function narrowed(change: TextChange, source: string): TextChange {
  let { start, end, text } = change;
  while (start < end && text !== "" && source[end - 1] === text.at(-1)) [end, text] = [end - 1, text.slice(0, -1)];
  while (start < end && source[start] === text[0]) [start, text] = [start + 1, text.slice(1)];
  return { file: change.file, start, end, text };
}

/** A submission with some corrections made. Any of them can be taken back, since none may rewrite another's text. */
export class Draft {
  readonly handedIn: readonly SourceText[];
  readonly corrections: readonly Correction[];
  readonly files: readonly SourceText[];
  readonly #pieces: readonly Piece[];

  private constructor(handedIn: readonly SourceText[], corrections: readonly Correction[], pieces: readonly Piece[]) {
    this.handedIn = handedIn;
    this.corrections = corrections;
    this.#pieces = pieces;
    this.files = handedIn.map(({ name, text }) => ({ name, text: applyChanges(text, this.#piecesOf(name)) }));
  }

  static of(handedIn: readonly SourceText[]): Draft {
    return new Draft(handedIn, [], []);
  }

  /** Adds corrections whose offsets are all those of `files`. Undefined if one cuts into an earlier one. */
  with(...corrections: Correction[]): Draft | undefined {
    const added = corrections.flatMap((owner) => owner.changes.map((change) => ({ ...change, owner })));
    const pieces: Piece[] = [];
    for (const { name, text } of this.files) {
      const earlier = this.#piecesOf(name);
      const own = added.filter(({ file }) => file === name);
      let [growth, reached] = [0, 0];
      for (const change of inOrder(own.map((wide) => ({ ...narrowed(wide, text), owner: wide.owner })))) {
        for (let next = earlier[0]; next && next.start + growth + next.text.length <= change.start; next = earlier[0]) {
          growth += next.text.length - (next.end - next.start);
          pieces.push(...earlier.splice(0, 1));
        }
        if (change.start < reached || (earlier[0] && earlier[0].start + growth < change.end)) return undefined;
        reached = change.end;
        pieces.push({ ...change, start: change.start - growth, end: change.end - growth });
      }
      pieces.push(...earlier);
    }
    return new Draft(this.handedIn, [...this.corrections, ...corrections], pieces);
  }

  /** Takes back every correction but these. */
  only(kept: readonly Correction[]): Draft {
    const corrections = this.corrections.filter((correction) => kept.includes(correction));
    const pieces = this.#pieces.filter(({ owner }) => kept.includes(owner));
    return new Draft(this.handedIn, corrections, pieces);
  }

  /** The line, as handed in, that an offset in one of `files` comes from. */
  lineOf(file: string, offset: number): number {
    let growth = 0;
    for (const { start, end, text } of this.#piecesOf(file)) {
      if (offset < start + growth) break;
      if (offset < start + growth + text.length) return lineAt(this.#original(file), start);
      growth += text.length - (end - start);
    }
    return lineAt(this.#original(file), offset - growth);
  }

  /** The lines that these corrections touch, as they read with all of this draft's corrections made. */
  editsOf(corrections: readonly Correction[]): ChangedLine[] {
    return this.handedIn.flatMap(({ name: file, text }) => {
      const pieces = this.#piecesOf(file);
      const edits: ChangedLine[] = [];
      const ended = `${text}\n`;
      for (let [start, line] = [0, 1]; start <= text.length && pieces.length > 0; line++) {
        const end = ended.indexOf("\n", start);
        const here = pieces.filter((piece) => piece.start <= end && (piece.start >= start || piece.end > start));
        const clipped = here.map((piece) => ({
          ...piece,
          start: Math.max(piece.start, start),
          end: Math.min(piece.end, end),
          text: piece.start >= start ? piece.text : "",
        }));
        const [before, after] = [text.slice(start, end), applyChanges(text, clipped, start, end)];
        if (before !== after && here.some(({ owner }) => corrections.includes(owner))) {
          edits.push({ file, line, before: readable(before), after: after.trim() === "" ? "" : readable(after) });
        }
        start = end + 1;
      }
      return edits;
    });
  }

  #original(file: string): string {
    return this.handedIn.find(({ name }) => name === file)?.text ?? "";
  }

  #piecesOf(file: string): Piece[] {
    return this.#pieces.filter((piece) => piece.file === file);
  }
}

/** Source, which is held a byte to a character, as text for people. */
export function readable(bytes: string): string {
  return Buffer.from(bytes, "latin1").toString();
}
