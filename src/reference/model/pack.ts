// A model solution as students get it, in one file: built and stripped or, where nothing is built, as its source.
import { gunzipSync, gzipSync } from "node:zlib";
import * as z from "zod";
import type { Suite } from "../../model/suite.ts";
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { isInsidePath, type NamedFile } from "../../support/files.ts";

const FORMAT = 1;
const MAX_BYTES = 2 ** 28;

/** A "watched" build leaves notes of the markers that it reaches, and a "checked" one stops at a misuse of memory. */
const variantSchema = z.enum(["plain", "watched", "checked"]);
export type BuildVariant = z.output<typeof variantSchema>;

/** In place of sources, this asks for the watched build. */
export const WATCHED: NamedFile = { name: "watched", content: Buffer.alloc(0) };

/** Many builds hold the same file, so each names its content by its place in `contents`. */
const filesSchema = z.array(z.object({ name: z.string().refine(isInsidePath), content: z.int().min(0) }));

const buildSchema = z.object({
  variant: variantSchema,
  stage: z.string(),
  /** For tests of calls: which of the builds that they need this is. */
  calls: z.string().optional(),
  argv: z.array(z.string()),
  files: filesSchema,
});

const packSchema = z.object({
  format: z.literal(FORMAT),
  /** As in `Suite`, with nothing in place of a stage that students do not have. */
  staged: z.array(z.string()).optional(),
  /** With builds, only the words and numbers that the source compares its input with. */
  sources: filesSchema,
  builds: z.array(buildSchema),
  /** The rule that each of a watched build's notes stands for, or null where the handout is silent. */
  markers: z.array(z.string().nullable()),
  /** Where it was built, for a message. */
  builtOn: z.string(),
  contents: z.array(z.base64()),
});

export type PackedBuild = Omit<z.output<typeof buildSchema>, "files"> & { files: NamedFile[] };
export type Pack = Pick<z.output<typeof packSchema>, "staged" | "markers" | "builtOn"> & {
  sources: NamedFile[];
  builds: PackedBuild[];
};

export function encodePack({ sources, builds, ...rest }: Pack): Buffer {
  const places = new Map<string, number>();
  const placed = (files: readonly NamedFile[]): z.output<typeof filesSchema> =>
    files.map(({ name, content }) => {
      const text = content.toString("base64");
      if (!places.has(text)) places.set(text, places.size);
      return { name, content: places.get(text) ?? 0 };
    });
  const parts = { sources: placed(sources), builds: builds.map((build) => ({ ...build, files: placed(build.files) })) };
  return gzipSync(JSON.stringify({ format: FORMAT, ...rest, ...parts, contents: [...places.keys()] }));
}

const decoded = new WeakMap<Buffer, Pack>();

function decode(bytes: Buffer): Pack {
  const { contents, sources, builds, ...rest } = packSchema.parse(
    JSON.parse(gunzipSync(bytes, { maxOutputLength: MAX_BYTES }).toString()),
  );
  const buffers = contents.map((text) => Buffer.from(text, "base64"));
  const filled = (files: z.output<typeof filesSchema>): NamedFile[] =>
    files.map(({ name, content }) => ({ name, content: buffers[content] ?? Buffer.alloc(0), executable: true }));
  return {
    ...rest,
    sources: filled(sources),
    builds: builds.map((build) => ({ ...build, files: filled(build.files) })),
  };
}

export function packOf({ name, packedModel }: Suite): Pack | undefined {
  if (!packedModel) return undefined;
  const pack = decoded.get(packedModel) ?? attempt(() => decode(packedModel));
  if (!pack) {
    throw new UsageError(
      `the packed model of ${name} is damaged, or is from a newer stagemark`,
      "Get the suite again, or upgrade stagemark.",
    );
  }
  decoded.set(packedModel, pack);
  return pack;
}
