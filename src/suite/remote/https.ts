// With node:https, since a fetch that is given up keeps the process alive for ten seconds if it has not yet connected.
import type { IncomingMessage } from "node:http";
import { errorCode, errorMessage, UsageError } from "../../support/errors.ts";
import type { Address } from "./address.ts";
import { FETCH_LIMITS, type Fetched, type Patience, Refusal, TooSlow, tooLarge } from "./fetched.ts";
import { isZip, unzip } from "./unzip.ts";

const MAX_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];

/** The server answered with a page or an error, as a git host does. */
export class NotAZip extends Refusal {}

async function answerTo(url: string, version: string | undefined, signal: AbortSignal): Promise<IncomingMessage> {
  const { get } = await import("node:https");
  const headers = { "user-agent": "stagemark", ...(version && { "if-none-match": version }) };
  for (let [at, left] = [new URL(url), MAX_REDIRECTS]; left >= 0; left--) {
    if (at.protocol !== "https:") throw new Refusal("it leads to an address that is not https");
    const response = await new Promise<IncomingMessage>((resolve, reject) =>
      get(at, { signal, headers, agent: false }, resolve).on("error", reject),
    );
    const next = response.headers.location;
    if (!next || !REDIRECTS.includes(response.statusCode ?? 0)) return response;
    response.destroy();
    at = new URL(next, at);
  }
  throw new Refusal("it redirects too often");
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response) {
    size += chunk.length;
    if (size > FETCH_LIMITS.downloadBytes) throw tooLarge("the download", FETCH_LIMITS.downloadBytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Undefined if it is still the version that is known. */
export async function download(
  { url, folder }: Address,
  known: string | undefined,
  patience: Patience,
): Promise<Fetched | undefined> {
  const stop = new AbortController();
  const [answering, whole] = [patience.answerMs, patience.wholeMs].map((ms) =>
    setTimeout(() => stop.abort(new TooSlow(ms)), ms),
  );
  try {
    const response = await answerTo(url, known, stop.signal);
    clearTimeout(answering);
    if (response.statusCode === 304 && known) return undefined;
    if (response.statusCode !== 200) throw new NotAZip(`the server answered ${response.statusCode}`);
    const [bytes, version] = [await bodyOf(response), response.headers.etag];
    if (isZip(bytes)) return { version, files: await unzip(bytes, folder) };
    if (/\.ya?ml$/i.test(new URL(url).pathname)) return { version, files: [{ name: "suite.yaml", content: bytes }] };
    throw new NotAZip("what is there is not a zip, and may be a page that asks you to log in");
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw stop.signal.reason ?? new UsageError(errorMessage(error) || errorCode(error) || "the connection failed");
  } finally {
    for (const timer of [answering, whole]) clearTimeout(timer);
    stop.abort();
  }
}
