import { type ChainableCommander, Redis } from "ioredis";
import { errorCode, errorMessage, HarnessError, type StagemarkError, UsageError } from "../support/errors.ts";
import type { RedisAddress } from "./address.ts";
import { BEAT_MS, keysOf, RUNS } from "./protocol.ts";

const CONNECT_MS = 4000;
const COMMAND_MS = 15_000;

type ClientOptions = RedisAddress["options"] & {
  connectTimeout: number;
  disconnectTimeout: number;
  retryStrategy(): number;
};

/** Once connected, a client keeps reconnecting. */
export function clientOptions({ options }: RedisAddress): ClientOptions {
  return { ...options, connectTimeout: CONNECT_MS, disconnectTimeout: 0, retryStrategy: (): number => BEAT_MS };
}

/** A connection whose commands fail at once while Redis is away, so that the caller can say so. */
export async function connect(address: RedisAddress): Promise<Redis> {
  const redis = new Redis({
    ...clientOptions(address),
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_MS,
  });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(reject, CONNECT_MS, new Error("it does not answer"));
      // This listener stays, and later errors are seen by the commands that they fail.
      redis.on("error", reject).once("ready", resolve);
    });
    await redis.exists(RUNS);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw unreachable(address, error);
  } finally {
    clearTimeout(timer);
  }
}

function unreachable({ shown }: RedisAddress, error: unknown): StagemarkError {
  const cause = errorMessage(error) || errorCode(error);
  if (/WRONGPASS|NOAUTH|NOPERM|\bAUTH\b/.test(cause ?? "")) {
    return new UsageError(
      `Redis at ${shown} refused the user name or password`,
      "Give them as redis://USER:PASSWORD@HOST.",
    );
  }
  const remedy = /certificate/i.test(cause ?? "")
    ? "To trust your own authority, set NODE_EXTRA_CA_CERTS to its certificate's file."
    : "Check that Redis is running there. The URL starts with rediss:// if it uses TLS, and redis:// if not.";
  return new HarnessError(`cannot reach Redis at ${shown}: ${cause}`, remedy);
}

/** The replies to a transaction, which fails if any of its commands does. */
export async function transact(commands: ChainableCommander): Promise<unknown[]> {
  const replies = await commands.exec().catch((error) => Promise.reject(error.previousErrors?.[0] ?? error));
  return (replies ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  });
}

// One step, so that a run that has just announced itself again loses nothing.
const SWEEP = `if redis.call("exists", KEYS[1]) == 0 then
  for i = 3, #KEYS do redis.call("unlink", KEYS[i]) end
  redis.call("srem", KEYS[2], ARGV[1])
end`;

/** Removes what is left of a run that is no longer announced. */
export async function sweep(redis: Redis, run: string): Promise<void> {
  const { pattern, notice } = keysOf(run);
  const keys = [notice, RUNS];
  for await (const found of redis.scanStream({ match: pattern, count: 1000 })) keys.push(...found);
  await redis.eval(SWEEP, keys.length, ...keys, run);
}

/** The notice of each run under way. Runs that have ended are swept away. */
export async function liveRuns(redis: Redis): Promise<Map<string, string>> {
  const live = new Map<string, string>();
  for (const run of await redis.smembers(RUNS)) {
    const notice = await redis.get(keysOf(run).notice);
    if (notice === null) await sweep(redis, run);
    else live.set(run, notice);
  }
  return live;
}
