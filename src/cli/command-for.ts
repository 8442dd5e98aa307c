import { shellWord } from "../support/text.ts";

/** A command on a suite and a submission, as the user could type it. */
export function commandFor(command: string, suite: string, path: string, ...flags: string[]): string {
  return ["stagemark", command, suite, ...(path === "." ? [] : [path]), ...flags].map(shellWord).join(" ");
}
