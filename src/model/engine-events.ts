export type EngineEvent =
  | { kind: "print"; text: string }
  | { kind: "read"; text: string }
  | { kind: "rule"; id: string }
  | { kind: "unspecified"; reason: string }
  // Only `Input` yields this, when a person has yet to type the next line.
  | { kind: "wait" };

/** What an engine's functions return: `yield` an event, `yield*` another such function. */
export type Events<Result = void> = Generator<EngineEvent, Result, void>;

/** The program must write this. */
export function print(text: string): EngineEvent {
  return { kind: "print", text };
}

/** The program consumed this. `Input` yields it for you. */
export function read(text: string): EngineEvent {
  return { kind: "read", text };
}

/** A named rule applied. Yield it before the output that it decides. */
export function rule<Id extends string>(id: Id): EngineEvent {
  return { kind: "rule", id };
}

/**
 * The handout does not say what happens next, so no test may come here. Carry on as a natural program would: `play`
 * continues, and the fairness check uses it to see what an unfinished program prints.
 */
export function unspecified(reason: string): EngineEvent {
  return { kind: "unspecified", reason };
}
