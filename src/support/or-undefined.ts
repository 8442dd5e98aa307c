/** For work whose failure, whatever the cause, only means that there is no answer. */
export function orUndefined<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
