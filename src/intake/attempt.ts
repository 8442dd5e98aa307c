import { sourceText } from "../languages/source-text.ts";
import { MAX_SOURCE_BYTES } from "../model/submission.ts";
import type { Suite } from "../model/suite.ts";
import type { NamedFile } from "../support/files.ts";
import { firstFew } from "../support/first-few.ts";
import { type Choice, chooseFiles } from "./choose.ts";
import { type Chosen, loadExtras } from "./extras.ts";
import { type FoundFile, gather, unreadable } from "./gather.ts";
import type { Flag, LoadedAttempt } from "./model.ts";
import { readAtMost, type TreeNode } from "./tree.ts";

const MAX_NAMED = 5;

/** Finds the suite's files among whatever one student handed in. */
export async function loadAttempt(suite: Suite, nodes: readonly TreeNode[]): Promise<LoadedAttempt> {
  const found = await gather(nodes);
  const flags = found.flags.slice(0, MAX_NAMED);
  const chosen: Chosen[] = [];
  const missing: string[] = [];
  for (const choice of chooseFiles(suite, found.files)) {
    const [first] = choice.candidates;
    if (!first) {
      if (!choice.wanted.optional) missing.push(choice.wanted.name);
      continue;
    }
    try {
      const content = await readSource(first);
      chosen.push({ name: choice.wanted.name, content, path: first.path });
      flags.push(...(await doubts(choice, first, content)));
    } catch (error) {
      flags.push({ ...unreadable(first.path, error), withholds: true });
    }
  }
  const extras = await loadExtras(suite, chosen, found.files);
  const files: NamedFile[] = [...chosen.map(({ name, content }) => ({ name, content })), ...extras.files];
  flags.push(...extras.flags);
  if (missing.length > 0 || (files.length === 0 && flags.length === 0)) {
    const names = (missing.length > 0 ? missing : suite.files.map(({ name }) => name)).join(", ");
    const among = found.files.length > 0 ? ` among ${listed(found.files)}` : "";
    flags.push({ kind: files.length > 0 ? "missing-file" : "no-file", reason: `found no ${names}${among}` });
  }
  if (files.length === 0) return { flags };
  // Part of the work would be marked as if it were all that the student wrote.
  const lost = flags.findLast(({ kind }) => kind === "unreadable" || kind === "unsafe-entry");
  if (lost && missing.length > 0) lost.withholds = true;
  return { submission: { label: files.map(({ name }) => name).join(", "), files }, flags };
}

async function readSource({ file }: FoundFile): Promise<Buffer> {
  return sourceText(file.name, await readAtMost(file, MAX_SOURCE_BYTES));
}

/** Choosing among identical copies is no guess. */
async function doubts(
  { wanted, candidates, named }: Choice<FoundFile>,
  used: FoundFile,
  content: Buffer,
): Promise<Flag[]> {
  const rivals: FoundFile[] = [];
  for (const other of candidates.slice(1)) {
    const same = rivals.length <= MAX_NAMED && (await readSource(other).catch(() => undefined))?.equals(content);
    if (!same) rivals.push(other);
  }
  if (named && rivals.length === 0) return [];
  const passedOver = rivals.length > 0 ? `, not ${listed(rivals)}` : "";
  return [{ kind: "guessed-file", reason: `took ${used.path} for ${wanted.name}${passedOver}` }];
}

function listed(files: readonly FoundFile[]): string {
  const paths = files.map(({ path }) => path);
  return firstFew(paths, MAX_NAMED);
}
