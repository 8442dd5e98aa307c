import { type AsOf, type Engine, Input } from "./engine.ts";

export interface Terminal {
  /** The next piece of input, or undefined at its end. */
  read(): Promise<string | undefined>;
  write(text: string): void;
  /** The handout does not say what happens here. */
  warn(reason: string): void;
}

/** Runs an engine as a program: output appears as soon as the input that decides it has been typed. */
export async function playEngine(engine: Engine, stage: AsOf, terminal: Terminal): Promise<void> {
  const input = new Input();
  for (const event of engine.interactive?.(input, stage) ?? engine.play(input, stage)) {
    if (event.kind === "print") terminal.write(event.text);
    else if (event.kind === "unspecified") terminal.warn(event.reason);
    else if (event.kind === "wait") {
      const text = await terminal.read();
      if (text === undefined) input.end();
      else input.feed(text);
    }
  }
}
