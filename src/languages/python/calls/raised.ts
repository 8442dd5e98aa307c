// An exception that a statement ended in.
import type { Outcome } from "../../../model/job.ts";
import { attempt } from "../../../support/attempt.ts";
import { parseValue } from "./literal.ts";
import { tokensOf } from "./tokens.ts";
import type { PythonValue } from "./value.ts";

export interface Raised {
  /** Its class, and those that it inherits from. */
  classes: string[];
  message: string;
  /** A `raise` in the student's files, any other code, or the test's own line. */
  origin: string;
  traceback: string;
}

const WRONG_ARGUMENTS = /\(\) (takes|missing|got) |is not callable/;

function itemsOf(value: PythonValue | undefined): PythonValue[] {
  return value && "items" in value ? value.items : [];
}

function textOf(value: PythonValue | undefined): string {
  return value && "value" in value ? String(value.value) : "";
}

export function readRaised(text: string): Raised {
  const [names, words, origin, frames] = itemsOf(attempt(() => parseValue(text)));
  const [classes, message] = [itemsOf(names).map(textOf), textOf(words)];
  const lines = itemsOf(frames).map((frame) => {
    const [file, line, name] = itemsOf(frame).map(textOf);
    return `  File "${file}", line ${line}, in ${name}\n`;
  });
  const last = [classes[0], message.split("\n")[0]].filter(Boolean).join(": ");
  const traceback = `Traceback (most recent call last):\n${lines.join("")}${last}\n`;
  return { classes, message, origin: textOf(origin), traceback };
}

/** Whether it is what `raises` asks for. A call that never got into the function does not count. */
export function isRaisedAs({ classes, message, origin }: Raised, name: string): boolean {
  const neverRan = WRONG_ARGUMENTS.test(message) || (classes[0] === "AttributeError" && name !== classes[0]);
  return classes.includes(name) && !(origin === "test" && neverRan);
}

/** How a test ends when nothing expects the exception. */
export function endedBy(
  raised: Raised,
  code: string,
  subject: string,
  files: readonly string[],
): Pick<Outcome, "ending" | "stderr"> {
  const { classes, message, origin, traceback } = raised;
  const stderr = Buffer.from(traceback);
  const crashed = (did: string, signal = "exception"): Pick<Outcome, "ending" | "stderr"> => ({
    ending: { kind: "crashed", signal, during: { subject, did } },
    stderr,
  });
  const missing = classes[0] === "NameError" && origin === "test" && /'(.*?)'/.exec(message)?.[1];
  // The reason is shown even for a hidden test, so it must hold nothing that the student's code chose.
  if (missing && tokensOf(code).some(({ kind, text }) => kind === "name" && text === missing)) {
    const reason = `${missing} is not defined in ${files.join(" or ")}`;
    return { ending: { kind: "build-failed", reason, log: "" }, stderr: Buffer.alloc(0) };
  }
  if (classes[0] === "MemoryError")
    return { ending: { kind: "memory-limit", during: { subject, did: "used too much memory" } }, stderr };
  if (classes[0] === "SystemExit") return crashed("called exit() instead of returning", "exit");
  return crashed(`crashed (${traceback.trimEnd().split("\n").at(-1)})`);
}
