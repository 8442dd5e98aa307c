import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../../support/errors.ts";
import { loginOf } from "../../support/login.ts";
import { printable } from "../../support/text.ts";
import { repeated, wholeNumber } from "../options.ts";
import { say } from "../terminal.ts";

interface Flags {
  tutor?: string[];
  port?: number;
  host?: string;
  url?: URL;
  newLinks?: boolean;
}

const MAX_NAME = 60;

function tutorName(text: string, earlier?: string[]): string[] {
  const name = text.trim();
  if (name === "" || name.length > MAX_NAME || /\p{Cc}/u.test(name)) {
    throw new InvalidArgumentError(`Give a name of 1 to ${MAX_NAME} characters, on one line.`);
  }
  if (earlier?.includes(name)) throw new InvalidArgumentError("Give each tutor a name of their own.");
  return repeated(name, earlier);
}

/** Node takes an empty host, as from an unset variable, to mean every address. */
function hostName(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("Give an address or a name of this machine.");
  return text;
}

function webAddress(text: string): URL {
  if (/^https?:\/\/[^?#]+$/.test(text) && URL.canParse(text)) return new URL(text);
  throw new InvalidArgumentError("Give an address such as https://marking.example.edu/.");
}

/** Takes the first signal to end, in place of the program's own handlers. A second ends it at once. */
function interrupted(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  return new Promise((resolve) => {
    for (const signal of signals) {
      process.removeAllListeners(signal).once(signal, () => {
        process.once(signal, () => process.exit(EXIT.interrupted));
        resolve();
      });
    }
  });
}

export function define(command: Command): void {
  command
    .description("mark a class by hand, in a browser")
    .argument("<marks>", "the --out folder of mark")
    .option("--tutor <name>", "print a link for this tutor; may be repeated (default: your login name)", tutorName)
    .option("--port <n>", "the port (default: the one that it had last, or any free one)", wholeNumber(0, 65535))
    .option("--host <address>", "the address to listen on (default: 127.0.0.1, this machine alone)", hostName)
    .option("--url <address>", "where tutors reach it, if that is through a proxy", webAddress)
    .option("--new-links", "end every link that was given out before")
    .action(async (marks: string, { tutor, ...options }: Flags) => {
      // By default, V8 lets a busy server's garbage grow to several times what is live.
      setFlagsFromString("--heap-growing-percent=30");
      const { openDesk } = await import("../../desk/serve.ts");
      const tutors = tutor ?? [await loginOf(process.getuid?.() ?? 0)];
      const { title, links, exposed, close } = await openDesk(marks, { tutors, ...options });
      const stopped = interrupted();
      say(`The desk for ${title} is open. A link lets anyone mark in that tutor's name, so keep it secret.\n`);
      const width = Math.max(...tutors.map(({ length }) => length));
      process.stdout.write(links.map(({ tutor, link }) => `  ${printable(tutor).padEnd(width)}  ${link}\n`).join(""));
      if (exposed) say("\nOther machines can reach it, and nothing is encrypted. Use a network that you trust.");
      say("\nEvery change is saved as it is made. Press Ctrl-C to stop.");
      await stopped;
      for (const notice of await close()) say(notice);
      process.exit(EXIT.interrupted);
    });
}
