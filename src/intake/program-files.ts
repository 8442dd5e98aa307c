// One program's files, among all that a student handed in.
import { posix } from "node:path";
import { sourceText } from "../languages/source-text.ts";
import { MAX_SOURCE_BYTES } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import { cleanText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";
import { firstFew } from "../support/text.ts";
import { type CandidateFile, type Choice, candidatesFor, chooseFiles } from "./choose.ts";
import { type Chosen, loadExtras } from "./extras.ts";
import { type FoundFile, type Gathered, unreadable } from "./gather.ts";
import type { AttemptOptions, Flag, LoadedAttempt, Rival } from "./model.ts";
import { readAtMost } from "./tree.ts";

const MAX_NAMED = 5;

/** In a lab, a file may be another exercise's, or have a name that would do for several. */
export type FileClaim = (file: FoundFile) => "own" | "shared" | "other's";

export async function loadProgram(
  suite: Suite,
  found: Gathered,
  options: AttemptOptions,
  claimOn: FileClaim = () => "own",
): Promise<LoadedAttempt> {
  const flags: Flag[] = [];
  const chosen: Chosen[] = [];
  const missing: string[] = [];
  const choices = await choose(suite, found.files, options, claimOn);
  const rivals: Rival[] = [];
  for (const choice of choices) {
    const { wanted, taken } = choice;
    if (!taken) {
      if (!wanted.optional) missing.push(wanted.name);
      continue;
    }
    try {
      const content = await readSource(taken);
      chosen.push({ ...taken, name: wanted.name, content });
      if (!options.chosen?.includes(taken.label)) flags.push(...(await guess(choice, taken, content)));
    } catch (error) {
      flags.push({ ...unreadable(taken.label, error), withholds: true });
    }
  }
  const extras = await loadExtras(suite, chosen, found.files);
  const used = [...chosen, ...extras.files];
  const files: NamedFile[] = used.map(({ name, content }) => ({ name, content }));
  const marked = used.map(({ label }) => label);
  const leftOut = found.files.map(({ label }) => label).filter((label) => !marked.includes(label));
  for (const { label, claim, path } of choices.flatMap(({ others }) => others)) {
    const isHelper = marked.includes(label) && !chosen.some(({ name }) => name === posix.basename(path));
    if (claim && !isHelper && !rivals.some((rival) => rival.label === label)) rivals.push({ label, claim });
  }

  const uploads = used.map(({ upload }) => upload);
  // Trouble with an upload that has been replaced no longer matters. With a newer one, it may hide the work that counts.
  const troubles = found.flags
    .filter(({ upload }) => files.length === 0 || missing.length > 0 || upload >= Math.min(...uploads))
    .map(({ upload, ...flag }) => {
      const isNewer = files.length > 0 && upload > Math.min(...uploads);
      const hidesWork = flag.kind === "unreadable" && (isNewer || (chosen.length > 0 && chosen.every(isUntouched)));
      return hidesWork ? { ...flag, withholds: true } : flag;
    });
  flags.unshift(...troubles.slice(0, MAX_NAMED));
  flags.push(...extras.flags);
  if (missing.length > 0 || (files.length === 0 && flags.length === 0)) {
    const names = (missing.length > 0 ? missing : suite.files.map(({ name }) => name)).join(", ");
    const among = found.files.length > 0 ? ` among ${listed(found.files)}` : "";
    flags.push({ kind: files.length > 0 ? "missing-file" : "no-file", reason: `found no ${names}${among}` });
  }
  if (files.length === 0) return { flags, rivals };
  // Part of the work would be marked as if it were all that the student wrote.
  const lost = flags.findLast(({ kind }) => kind === "unreadable" || kind === "unsafe-entry");
  if (lost && missing.length > 0) lost.withholds = true;
  const submission = { label: files.map(({ name }) => name).join(", "), files };
  return {
    submission,
    flags,
    rivals,
    marked,
    leftOut,
    isUntouched: chosen.every(isUntouched),
    newestUpload: Math.max(...uploads),
  };
}

const isUntouched = ({ untouched }: Chosen): boolean => untouched;

async function choose(
  suite: Suite,
  found: readonly FoundFile[],
  options: AttemptOptions,
  claimOn: FileClaim,
): Promise<Choice[]> {
  const textOf = (content: Buffer): string => cleanText(content).toString("latin1").trimEnd();
  const starters = new Set(["", ...suite.starter.map(({ content }) => textOf(content))]);
  const all: { wanted: Choice["wanted"]; files: CandidateFile[] }[] = [];
  const open = found.filter((file) => claimOn(file) !== "other's");
  for (const { wanted, files } of candidatesFor(suite, open)) {
    const read: CandidateFile[] = [];
    for (const file of files) {
      const content = await readSource(file).catch(() => undefined);
      const fit = claimOn(file) === "shared" ? "other" : file.fit;
      read.push({ ...file, fit, untouched: content !== undefined && starters.has(textOf(content)) });
    }
    all.push({ wanted, files: read });
  }
  return chooseFiles(all, options);
}

async function readSource({ file }: FoundFile): Promise<Buffer> {
  return sourceText(file.name, await readAtMost(file, MAX_SOURCE_BYTES));
}

/** Choosing among identical copies is no guess, and nor is taking a later attempt's file. */
async function guess({ wanted, others }: Choice, taken: CandidateFile, content: Buffer): Promise<Flag[]> {
  const passedOver: FoundFile[] = [];
  for (const other of others) {
    if (other.earlier || (taken.fit === "named" && (other.fit === "other" || other.fit === "like"))) continue;
    if (!(await readSource(other).catch(() => undefined))?.equals(content)) passedOver.push(other);
  }
  if (taken.fit === "named" && passedOver.length === 0) return [];
  const isNamed = [taken, ...passedOver].some(({ label }) => label === wanted.name);
  const as = isNamed ? "" : ` for ${wanted.name}`;
  const not = passedOver.length > 0 ? `, not ${listed(passedOver)}` : "";
  return [{ kind: "guessed-file", reason: `took ${taken.label}${as}${not}` }];
}

function listed(files: readonly FoundFile[]): string {
  const labels = files.map(({ label }) => label);
  return firstFew(labels, MAX_NAMED);
}
