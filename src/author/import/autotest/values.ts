/** A value that only running Python could give. */
export class Unevaluated {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

/** Numbers, True and False are kept as they were written, as autotest keeps them outside lists. */
export type ParameterValue = string | Buffer | Unevaluated | ParameterValue[] | Map<string, ParameterValue>;

export type Piece = string | Buffer | Unevaluated;

/** Pieces that touch are one word, as in a shell. */
export function joined(pieces: readonly Piece[]): Piece {
  const unevaluated = pieces.find((piece) => piece instanceof Unevaluated);
  if (unevaluated) return unevaluated;
  if (!pieces.some(Buffer.isBuffer)) return pieces.join("");
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece as string | Buffer)));
}

export function unevaluatedIn(value: ParameterValue): Unevaluated | undefined {
  if (value instanceof Unevaluated) return value;
  const items = value instanceof Map ? [...value.values()] : Array.isArray(value) ? value : [];
  return items.map(unevaluatedIn).find(Boolean);
}
