// This machine's copy of a suite that is named by a URL. The server is asked each time, so that a correction arrives at
// once. A new copy takes the old one's place only when it is whole and can be read.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "../../support/attempt.ts";
import { cachePath, readCache, writeCache } from "../../support/cache.ts";
import { plainFileError, problemOf, StagemarkError, UsageError } from "../../support/errors.ts";
import { type NamedFile, writeNamedFile } from "../../support/files.ts";
import { hashOf, hashOfFiles } from "../../support/hash.ts";
import { firstFew } from "../../support/text.ts";
import { readSuite } from "../read.ts";
import { SuiteReader } from "../reader.ts";
import { type Address, addressOf, shownUrl } from "./address.ts";
import { type Fetched, type Patience, Refusal, TooSlow } from "./fetched.ts";
import { fetchRepository } from "./git.ts";
import { download, NotAZip } from "./https.ts";

const FIRST_TIME: Patience = { answerMs: 20_000, wholeMs: 120_000 };
const WITH_A_COPY: Patience = { answerMs: 3000, wholeMs: 20_000 };
/** Or else a student whose link is always slow would never get a correction. */
const AFTER_A_SLOW_ONE: Patience = { answerMs: 9000, wholeMs: 60_000 };
/** A server that kept one command waiting is left alone for so long. */
const REST_MS = 5 * 60_000;

interface State {
  /** The hash of its files, which is the name of its folder. */
  copy: string;
  by: Address["by"];
  version?: string;
  checkedAt: number;
  slowAt?: number;
}

async function fetchFrom(address: Address, state: State | undefined): Promise<[Fetched | undefined, Address["by"]]> {
  const [by, patience] = [state?.by ?? address.by, !state ? FIRST_TIME : state.slowAt ? AFTER_A_SLOW_ONE : WITH_A_COPY];
  const fromGit = (): Promise<Fetched | undefined> => fetchRepository(address, state?.version, patience);
  if (by === "git") return [await fromGit(), by];
  try {
    return [await download(address, state?.version, patience), "https"];
  } catch (error) {
    if (by === "https" || !(error instanceof NotAZip)) throw error;
    const neither = (other: unknown): never => {
      throw other instanceof Refusal ? other : new Refusal(`${error.problem}; as a repository, ${problemOf(other)}`);
    };
    return [await fromGit().catch(neither), "git"];
  }
}

function refuseWithoutSuite(files: readonly NamedFile[], { folder }: Address): void {
  if (files.some(({ name }) => name === "suite.yaml")) return;
  const others = files.flatMap(
    ({ name }) => /^(.*)\/suite\.yaml$/.exec(name)?.[1] ?? (name.endsWith(".zip") ? name : []),
  );
  const parts = others.map((name) => `#${join(folder, name)}`);
  const where = folder === "" ? "at its top" : `in ${folder}`;
  throw new Refusal(
    `it has no suite.yaml ${where}`,
    parts.length > 0 ? `End the URL with one of ${firstFew(parts, 5)}.` : undefined,
  );
}

/** The copy before it is kept too, since another command may be using it. */
function keep(files: readonly NamedFile[], home: string, before: string | undefined): string {
  const copy = hashOfFiles(files).slice(0, 16);
  if (existsSync(join(home, copy, "suite.yaml"))) return copy;
  mkdirSync(home, { recursive: true });
  const partial = mkdtempSync(join(home, "new-"));
  try {
    for (const { name, content } of files) {
      mkdirSync(dirname(join(partial, name)), { recursive: true });
      writeNamedFile(join(partial, name), content);
    }
    readSuite(join(partial, "suite.yaml"), { reader: new SuiteReader(partial) });
    if (!existsSync(join(home, copy, "suite.yaml"))) rmSync(join(home, copy), { recursive: true, force: true });
    // Another command may have put the same copy there.
    attempt(() => renameSync(partial, join(home, copy)));
  } catch (error) {
    throw new Refusal(problemOf(plainFileError(error)).replaceAll(`${partial}/`, ""), "Tell whoever published it.");
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
  for (const old of readdirSync(home).filter((name) => /^[\da-f]+$/.test(name) && ![copy, before].includes(name)))
    rmSync(join(home, old), { recursive: true, force: true });
  return copy;
}

/** The folder of the newest copy that can be had. `tell` hears of an update, and of a copy that may be out of date. */
export async function copyOf(url: string, tell: (notice: string) => void): Promise<string> {
  const [address, shown] = [addressOf(url), shownUrl(url)];
  const name = `fetched-${hashOf(url)}`;
  const home = cachePath(name);
  const saved = readCache(`${name}.json`, (bytes): State => JSON.parse(bytes.toString()));
  const state = saved && existsSync(join(home, `${saved.copy}/suite.yaml`)) ? saved : undefined;
  const save = (next: State): void => writeCache(`${name}.json`, JSON.stringify(next));
  const stale = ({ copy, checkedAt }: State, why: string): string => {
    const when = new Date(checkedAt).toLocaleString("sv").slice(0, 16);
    tell(`Using the copy of ${shown} from ${when}, which may be out of date: ${why.split("\n")[0]}`);
    return join(home, copy);
  };
  if (state?.slowAt && Math.abs(Date.now() - state.slowAt) < REST_MS)
    return stale(state, "the server was slow, and is asked again in a few minutes");
  try {
    const [fetched, by] = await fetchFrom(address, state);
    if (fetched) refuseWithoutSuite(fetched.files, address);
    const copy = fetched ? keep(fetched.files, home, state?.copy) : (state?.copy ?? "");
    save({ copy, by, version: (fetched ?? state)?.version, checkedAt: Date.now() });
    if (state && copy !== state.copy) tell(`${shown} has changed, and its new tests are used.`);
    return join(home, copy);
  } catch (thrown) {
    const error = plainFileError(thrown);
    if (!(error instanceof StagemarkError)) throw error;
    if (state && error instanceof TooSlow) save({ ...state, slowAt: Date.now() });
    if (state) return stale(state, error.problem);
    const remedy = error.remedy ?? "Check the URL and your connection. Once fetched, it works offline.";
    throw new UsageError(`${shown} cannot be fetched: ${error.problem}`, remedy);
  }
}
