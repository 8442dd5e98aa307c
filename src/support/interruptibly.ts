import { runInNewContext } from "node:vm";
import { errorCode } from "./errors.ts";

/** Runs long work that cannot await, and so would keep Ctrl-C unheard. The signal is passed on to whoever listens. */
export function interruptibly<T>(work: () => T): T {
  try {
    return runInNewContext("work()", { work }, { breakOnSigint: true });
  } catch (error) {
    if (errorCode(error) === "ERR_SCRIPT_EXECUTION_INTERRUPTED" && !process.emit("SIGINT", "SIGINT")) {
      process.kill(process.pid, "SIGINT");
    }
    throw error;
  }
}
