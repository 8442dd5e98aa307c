import { type Box, type Job, type Outcome, withoutRunning } from "../model/job.ts";

/** A box made of up to `most` lanes, each opened when it is first needed. */
export function boxOfLanes(openLane: () => Box, most: number): Box {
  const lanes = [openLane()];
  const free = [...lanes];
  const waiting: ((lane: Box) => void)[] = [];
  let closed = false;

  function take(): Box | Promise<Box> {
    if (free.length === 0 && lanes.length < most) {
      const lane = openLane();
      lanes.push(lane);
      return lane;
    }
    return free.pop() ?? new Promise((resolve) => waiting.push(resolve));
  }

  return {
    async run(jobs: readonly Job[]): Promise<Outcome[]> {
      if (closed) return jobs.map(() => withoutRunning({ kind: "harness-error", reason: "the run was stopped" }));
      const lane = await take();
      try {
        return await lane.run(jobs);
      } finally {
        const next = waiting.shift();
        if (next) next(lane);
        else free.push(lane);
      }
    },
    async close(): Promise<void> {
      closed = true;
      await Promise.all(lanes.map((lane) => lane.close()));
    },
  };
}
