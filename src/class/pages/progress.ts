import type { Progress } from "../mark-class.ts";

const BAR_WIDTH = 24;
/** A terminal's line is redrawn often; a log gains a line now and then. */
const REDRAW_MS = 100;
const LOG_MS = 10_000;

function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds}s`;
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`;
}

/** `msEach` is the recent pace, if there is one yet. */
function progressLine({ done, total }: Progress, msEach: number | undefined): string {
  const filled = Math.floor((BAR_WIDTH * done) / Math.max(total, 1));
  const left = msEach === undefined ? "" : `, about ${duration(msEach * (total - done))} left`;
  return `[${"#".repeat(filled)}${"-".repeat(BAR_WIDTH - filled)}] ${done}/${total}${left}`;
}

export interface ProgressBar {
  update(progress: Progress): void;
  /** Takes the bar off the terminal's line, before anything else is written there. */
  clear(): void;
}

export function progressBar(stream: NodeJS.WriteStream, now: () => number = Date.now): ProgressBar {
  const live = stream.isTTY && process.env.TERM !== "dumb";
  let began = 0;
  let drawn = 0;
  // A resumed run flies through saved results, so the pace is measured from the last one before any test was run.
  let base = { time: 0, done: 0 };
  const clear = (): void => void (live && stream.write("\r\x1b[K"));
  return {
    clear,
    update(progress: Progress): void {
      const { done, total, tested } = progress;
      const time = now();
      if (done === 0) [began, drawn] = [time, live ? time - REDRAW_MS : time];
      if (tested === 0) base = { time, done };
      if (done === total) {
        clear();
        const kept = tested < total ? `; ${total - tested} needed no testing` : "";
        stream.write(`Tested ${tested} of ${total} in ${duration(time - began)}${kept}.\n`);
      } else if (time - drawn >= (live ? REDRAW_MS : LOG_MS)) {
        drawn = time;
        const line = progressLine(progress, tested > 0 ? (time - base.time) / (done - base.done) : undefined);
        stream.write(live ? `\r${line.slice(0, (stream.columns || 80) - 1)}\x1b[K` : `${line}\n`);
      }
    },
  };
}
