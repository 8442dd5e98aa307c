/** What `action` returns, or undefined if it throws. For failures whose cause makes no difference. */
export function attempt<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
