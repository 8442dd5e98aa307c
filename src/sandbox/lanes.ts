import pLimit from "p-limit";
import { type Box, type Job, type Outcome, withoutRunning } from "../model/job.ts";

/** A box made of up to `most` lanes, each opened when it is first needed. */
export function boxOfLanes(openLane: () => Box, most: number): Box {
  const free = [openLane()];
  const lanes = new Set(free);
  const limit = pLimit(most);
  let closed = false;

  async function runInFreeLane(jobs: readonly Job[]): Promise<Outcome[]> {
    if (closed) return jobs.map(() => withoutRunning({ kind: "harness-error", reason: "the run was stopped" }));
    const lane = free.pop() ?? openLane();
    lanes.add(lane);
    return lane.run(jobs).finally(() => free.push(lane));
  }

  return {
    run: (jobs: readonly Job[]): Promise<Outcome[]> => limit(runInFreeLane, jobs),
    async close(): Promise<void> {
      closed = true;
      await Promise.all([...lanes].map((lane) => lane.close()));
    },
  };
}
