import { errorCode, errorMessage, UsageError } from "../../support/errors.ts";
import type { Address } from "./address.ts";
import { type Fetched, MOST, type Patience, Refusal, TooSlow, tooLarge } from "./fetched.ts";
import { isZip, unzip } from "./unzip.ts";

const MAX_REDIRECTS = 5;

/** The server answered with a page or an error, as a git host does. */
export class NotAZip extends Refusal {}

/** Redirects are followed here, since fetch would follow one to plain http. */
async function answerTo(url: string, version: string | undefined, signal: AbortSignal): Promise<Response> {
  for (let [at, left] = [new URL(url), MAX_REDIRECTS]; left >= 0; left--) {
    if (at.protocol !== "https:") throw new Refusal("it leads to an address that is not https");
    if (at.username || at.password) throw new NotAZip("a zip cannot be fetched with a password");
    const response = await fetch(at, {
      redirect: "manual",
      signal,
      headers: version ? { "if-none-match": version } : {},
    });
    const next = response.headers.get("location");
    if (response.status < 300 || response.status === 304 || response.status >= 400 || !next) return response;
    await response.body?.cancel();
    at = new URL(next, at);
  }
  throw new Refusal("it redirects too often");
}

async function bodyOf(response: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > MOST.downloadBytes) throw tooLarge("the download", MOST.downloadBytes);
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
    if (response.status === 304 && known) return undefined;
    if (!response.ok) throw new NotAZip(`the server answered ${response.status}`);
    const [bytes, version] = [await bodyOf(response), response.headers.get("etag") ?? undefined];
    if (isZip(bytes)) return { version, files: await unzip(bytes, folder) };
    if (/\.ya?ml$/i.test(new URL(url).pathname)) return { version, files: [{ name: "suite.yaml", content: bytes }] };
    throw new NotAZip("what is there is not a zip, and may be a page that asks you to log in");
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const cause = (error as Error).cause ?? error;
    throw new UsageError(errorMessage(cause) || errorCode(cause) || "the connection failed");
  } finally {
    for (const timer of [answering, whole]) clearTimeout(timer);
    stop.abort();
  }
}
