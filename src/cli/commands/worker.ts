import type { Command } from "commander";
import { jobsOption, noSandboxOption } from "../options.ts";
import { say } from "../terminal.ts";

interface Flags {
  queue: string;
  name?: string;
  jobs?: number;
  sandbox: boolean;
}

export function define(command: Command): void {
  command
    .description('mark submissions for "mark --queue", until stopped')
    .requiredOption("--queue <url>", "the Redis or Valkey server: redis://HOST, or rediss://HOST for TLS")
    .option("--name <name>", "what mark calls this worker (default: its host and process id)")
    .addOption(jobsOption)
    .addOption(noSandboxOption)
    .action(async ({ queue, name, jobs, sandbox }: Flags) => {
      const { runWorker } = await import("../../queue/worker.ts");
      await runWorker(queue, { name, jobs, sandbox: sandbox ? "required" : "off", notify: say });
    });
}
