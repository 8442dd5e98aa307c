import type { Command } from "commander";
import { isUrl, shownUrl } from "../../suite/remote/address.ts";
import { setTrust } from "../../suite/remote/trust.ts";
import { UsageError } from "../../support/errors.ts";
import { say } from "../terminal.ts";

export function define(command: Command): void {
  command
    .description("let a suite from a URL run code outside the sandbox")
    .argument("<url>", "the suite's URL")
    .option("--forget", "take it back")
    .action((url: string, { forget }: { forget?: boolean }) => {
      if (!isUrl(url)) throw new UsageError(`${url} is not a URL`, "A suite on this machine needs no such step.");
      setTrust(url, !forget);
      const shown = shownUrl(url).replace(/#.*/s, "");
      say(
        forget
          ? `Nothing from ${shown} runs outside the sandbox.`
          : `What is at ${shown}, now or later, may run outside the sandbox. To take that back, add --forget.`,
      );
    });
}
