import { readFileSync } from "node:fs";
import type { Job } from "../model/job.ts";
import { compiledAsset } from "./sandbox.ts";

const NAME = ".stagemark/pacer";

/** Makes a job run under pacer.c. Undefined on a machine that cannot build it. */
export async function openPacer(): Promise<((job: Job) => Job) | undefined> {
  const path = await compiledAsset("pacer", "sandbox/pacer.c");
  if (typeof path !== "string") return undefined;
  const pacer = { name: NAME, content: readFileSync(path), executable: true };
  return (job) => ({ ...job, argv: [`./${NAME}`, ...job.argv], files: [...(job.files ?? []), pacer] });
}
