import type { Ending } from "../../model/job.ts";

/** The ending of a run that stopped inside a function. Even a clean exit is a failure there. */
export function endedDuring(subject: string, ending: Ending): Ending {
  switch (ending.kind) {
    case "crashed":
      return { ...ending, during: { subject, did: `crashed (${ending.signal})` } };
    case "time-limit":
      return { ...ending, during: { subject, did: "did not return" } };
    case "memory-limit":
      return { ...ending, during: { subject, did: "used too much memory" } };
    case "output-limit":
      return { ...ending, during: { subject, did: "wrote too much" } };
    case "exited":
      return {
        kind: "crashed",
        signal: "exit",
        during: { subject, did: `called exit(${ending.code}) instead of returning` },
      };
    default:
      return ending;
  }
}
