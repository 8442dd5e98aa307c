const cleanups = new Set<() => void>();

function cleanUp(): void {
  for (const pending of [...cleanups].reverse()) pending();
}

/**
 * Runs a synchronous clean-up if the process exits first, as it does on Ctrl-C. Returns a way to cancel it. exit-hook
 * and signal-exit would take over the signals of any program that uses stagemark as a library.
 */
export function atExit(cleanup: () => void): () => void {
  if (!process.listeners("exit").includes(cleanUp)) process.on("exit", cleanUp);
  cleanups.add(cleanup);
  return (): void => void cleanups.delete(cleanup);
}
