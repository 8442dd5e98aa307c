/** Marks are shared out as exact fractions, so that the parts of a perfect run add up to exactly the whole. */
export class Fraction {
  static readonly ZERO: Fraction = new Fraction(0n, 1n);
  readonly #top: bigint;
  readonly #bottom: bigint;

  private constructor(top: bigint, bottom: bigint) {
    let [common, rest] = [top, bottom];
    while (rest !== 0n) [common, rest] = [rest, common % rest];
    this.#top = top / common;
    this.#bottom = bottom / common;
  }

  /** The decimal that a non-negative number is written as: 0.1 is exactly a tenth. */
  static of(number: number): Fraction {
    const [digits = "0", exponent = "0"] = number.toExponential().split("e");
    const power = Number(exponent) - (digits.split(".")[1]?.length ?? 0);
    const [whole, scale] = [BigInt(digits.replace(".", "")), 10n ** BigInt(Math.abs(power))];
    return power < 0 ? new Fraction(whole, scale) : new Fraction(whole * scale, 1n);
  }

  static sum(parts: readonly Fraction[]): Fraction {
    return parts.reduce(
      (a, b) => new Fraction(a.#top * b.#bottom + b.#top * a.#bottom, a.#bottom * b.#bottom),
      Fraction.ZERO,
    );
  }

  /** This times `part` out of `whole`; nothing, out of a whole of nothing. */
  share(part: Fraction, whole: Fraction): Fraction {
    if (whole.#top === 0n) return Fraction.ZERO;
    return new Fraction(this.#top * part.#top * whole.#bottom, this.#bottom * part.#bottom * whole.#top);
  }

  toNumber(): number {
    // Through decimal digits, because the two halves may each be too large for a double.
    return Number(`${(this.#top * 10n ** 40n) / this.#bottom}e-40`);
  }
}
