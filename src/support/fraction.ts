// Marks are shared out as exact fractions, so that the parts of a perfect run add up to exactly the whole.
import Fraction from "fraction.js";

/** The decimal that a number is written as: 0.1 is exactly a tenth. Given a number, the library only approximates it. */
export function exactly(number: number): Fraction {
  if (Number.isInteger(number)) return new Fraction(number);
  const [digits = "0", exponent = "0"] = number.toExponential().split("e");
  return new Fraction(digits).mul(new Fraction(10).pow(exponent));
}

export function sumOf(parts: readonly Fraction[]): Fraction {
  return parts.reduce((sum, part) => sum.add(part), new Fraction(0));
}

/** Through decimal digits, because the two halves may each be too large for a double, and `valueOf` rounds both. */
export function toNumber({ s, n, d }: Fraction): number {
  return Number(`${(s * n * 10n ** 40n) / d}e-40`);
}
