// The last digits of a floating-point result depend on the order of the arithmetic, so fewer are shown. Two right
// results can still round in opposite directions, and one that should be zero can be left with a trace.

/**
 * Whether a result is what arithmetic on ordinary numbers leaves in place of zero, as 0.1 + 0.2 - 0.3 does. A number
 * that is meant to be tiny, such as 1e-15 or 6.626e-34, is rounder than that or smaller still.
 */
function isTraceOfZero(value: number, digits: number): boolean {
  const size = Math.abs(value);
  return size < 10 ** -digits && size >= 10 ** (-1.5 * digits) && Number(size.toPrecision(digits - 2)) !== size;
}

/** Both numbers have been rounded to so many digits. */
export function differByRounding(expected: number, actual: number, digits: number): boolean {
  if (expected === 0 || isTraceOfZero(expected, digits)) return Math.abs(actual) < 10 ** -digits;
  const exponent = Math.min(...[expected, actual].map((value) => Number(value.toExponential().split("e")[1])));
  const lastDigit = 10 ** (exponent + 1 - digits);
  // Both are rounded, so they differ by a whole number of last digits, give or take binary's own error.
  return Math.abs(expected - actual) < 1.5 * lastDigit;
}
