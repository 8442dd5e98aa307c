import type { Leak } from "../model/job.ts";
import type { TestRun } from "../model/test-run.ts";
import type { NamedFile } from "../support/files.ts";
import { plural } from "../support/text.ts";
import { explainCrash } from "./crash.ts";
import type { Diagnosis } from "./diagnosis.ts";

const MAX_FRAMES = 4;

/** The output is right, so what there is to show is the line that allocated the first block that was lost. */
export function explainLeak(run: TestRun, leak: Leak, files: readonly NamedFile[]): Diagnosis {
  const { blocks, bytes, subject, wasGiven } = leak;
  const frames = leak.frames
    .flatMap((frame) => {
      const own = files.find(({ name }) => frame.file === name || frame.file.endsWith(`/${name}`));
      return own && frame.line > 0 ? { ...frame, file: own.name } : [];
    })
    .slice(0, MAX_FRAMES);
  const { location, evidence } = explainCrash(run, { does: "", frames }, [], files);
  const place = location ? ` that was allocated on line ${location.line} of ${location.file}` : "";
  const concealed = `leaks memory${wasGiven ? " that it was given" : place}`;
  return {
    kind: "leak",
    key: location && !subject ? `${location.file}:${location.line}` : subject,
    subject,
    does: `${concealed}: ${plural(bytes, "byte")} in ${plural(blocks, "block")} in all`,
    concealed,
    advice: subject
      ? "Free each block before the last pointer to it is lost, such as a node that is taken out of a list."
      : "Free everything that you allocate, on every path, before the program ends.",
    location,
    evidence: { ...evidence, transcript: [] },
  };
}
