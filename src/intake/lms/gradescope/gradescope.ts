// "submission_77/main.c", with submission_metadata.yml to say whose it is and when it came.
import { parseDocument } from "yaml";
import * as z from "zod";
import { cleanText, decodeText } from "../../../support/encoding.ts";
import { UsageError } from "../../../support/errors.ts";
import { groupsOf } from "../../../support/group.ts";
import type { ListedAttempt, ListedStudent, Listing } from "../../listing.ts";
import type { Flag } from "../../model.ts";
import { parseTimestamp, timeOrder } from "../../times.ts";
import { childrenOf, type FileNode, readAtMost, type TreeNode, troubleWith } from "../../tree.ts";
import type { LearningSystem } from "../learning-system.ts";

const METADATA = "submission_metadata.yml";
const MAX_METADATA_BYTES = 400 * 2 ** 20;

const text = z
  .string()
  .transform((value) => (value === "null" || value === "~" ? "" : value.trim()))
  .catch("");
const metadataSchema = z.record(
  z.string(),
  z.object({
    ":submitters": z.array(z.object({ ":name": text, ":sid": text, ":email": text })).catch([]),
    // Some exports have Rails' object in place of a timestamp.
    ":created_at": z.union([z.string(), z.object({ utc: z.string() }).transform(({ utc }) => utc)]).catch(""),
  }),
);
type Metadata = z.output<typeof metadataSchema>;

/** Every past run's output is in the file too, and parsing that for a large class would take gigabytes. */
function withoutResults(yaml: Buffer): Buffer {
  const kept: Buffer[] = [];
  let keeping = true;
  for (let start = 0, end = 0; start < yaml.length; start = end) {
    end = yaml.indexOf(0x0a, start) + 1 || yaml.length;
    const key = /^(?:[^\s#-]| {2}:\w+:)/.exec(yaml.toString("latin1", start, Math.min(end, start + 40)))?.[0];
    if (key) keeping = key !== "  :results:" && key !== "  :history:";
    if (keeping) kept.push(yaml.subarray(start, end));
  }
  return Buffer.concat(kept);
}

async function readMetadata(file: FileNode): Promise<Metadata> {
  try {
    const yaml = decodeText(withoutResults(cleanText(await readAtMost(file, MAX_METADATA_BYTES))));
    const document = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
    if (document.errors[0]) throw document.errors[0];
    const parsed = metadataSchema.safeParse(document.toJS({ maxAliasCount: 100_000 }));
    if (!parsed.success) throw new Error("it does not list submissions");
    return parsed.data;
  } catch (error) {
    throw new UsageError(
      `${METADATA} cannot be read: ${troubleWith(error)}`,
      "Export the submissions from Gradescope again.",
    );
  }
}

function submittersOf(source: string, entry: Metadata[string], node: TreeNode | undefined): ListedStudent[] {
  const attempt: ListedAttempt = {
    source,
    time: parseTimestamp(entry[":created_at"]),
    nodes: (): TreeNode[] => (node?.kind === "folder" ? childrenOf(node) : node ? [node] : []),
  };
  const people = entry[":submitters"].map(({ ":name": name, ":sid": sid, ":email": email }) => ({
    id: sid || email || source,
    name,
    identifiers: [email],
  }));
  if (people.length === 0) {
    const flags: Flag[] = [{ kind: "identity", reason: `${METADATA} does not say whose this is` }];
    return [{ id: source, name: "", identifiers: [], flags, attempts: [attempt] }];
  }
  const group: Flag = { kind: "group", reason: `handed in together by ${people.map(({ id }) => id).join(", ")}` };
  const together = people.length > 1 ? { team: source, flags: [group] } : { flags: [] };
  return people.map((person) => ({ ...person, ...together, attempts: [attempt] }));
}

async function listGradescope(nodes: readonly TreeNode[]): Promise<Listing> {
  const file = nodes.find(({ name }) => name === METADATA);
  if (file?.kind !== "file") return { students: [], rest: [...nodes] };
  const metadata = await readMetadata(file);
  const byName = new Map(nodes.map((node) => [node.name, node]));
  const all = Object.entries(metadata).flatMap(([source, entry]) => submittersOf(source, entry, byName.get(source)));
  const students = groupsOf(all, ({ id, name, identifiers }) => JSON.stringify([id, name, identifiers])).map(
    (same) => ({
      ...same[0],
      team: same.toSorted((a, b) => timeOrder(a.attempts[0]?.time) - timeOrder(b.attempts[0]?.time)).at(-1)?.team,
      flags: same.flatMap(({ flags }) => flags),
      attempts: same.flatMap(({ attempts }) => attempts),
    }),
  );
  return { students, rest: nodes.filter((node) => node !== file && !Object.hasOwn(metadata, node.name)) };
}

export const gradescope: LearningSystem = { id: "gradescope", name: "Gradescope", list: listGradescope };
