import { holdsSecret } from "../suite/remote/address.ts";
import { shellWord } from "../support/text.ts";

/** A command on a suite and a submission, as the user could type it. A report may be shared, so it holds no token. */
export function commandFor(command: string, suite: string, path: string, ...flags: string[]): string {
  return ["stagemark", command, holdsSecret(suite) ? "URL" : suite, ...(path === "." ? [] : [path]), ...flags]
    .map(shellWord)
    .join(" ");
}
