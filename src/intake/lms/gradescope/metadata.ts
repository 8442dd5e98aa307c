// submission_metadata.yml: who handed in each submission, and when.
import { parseDocument } from "yaml";
import * as z from "zod";
import { cleanText, decodeText } from "../../../support/encoding.ts";
import { UsageError } from "../../../support/errors.ts";
import { type FileNode, readAtMost, troubleWith } from "../../tree.ts";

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
export type Metadata = Record<
  string,
  { ":submitters": Record<":name" | ":sid" | ":email", string>[]; ":created_at": string }
>;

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

export async function readMetadata(file: FileNode): Promise<Metadata> {
  try {
    const yaml = decodeText(withoutResults(cleanText(await readAtMost(file, MAX_METADATA_BYTES))));
    const document = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
    if (document.errors[0]) throw document.errors[0];
    const parsed = metadataSchema.safeParse(document.toJS({ maxAliasCount: 100_000 }));
    if (!parsed.success) throw new Error("it does not list submissions");
    return parsed.data;
  } catch (error) {
    throw new UsageError(
      `${file.name} cannot be read: ${troubleWith(error)}`,
      "Export the submissions from Gradescope again.",
    );
  }
}
