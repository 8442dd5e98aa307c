// See `UnsetWatch`. The run-time half is prelude.h.
import { readFileSync } from "node:fs";
import type { Outcome } from "../../../model/job.ts";
import type { SeenRead, UnsetRead, UnsetWatch } from "../../../model/unset.ts";
import type { NamedFile } from "../../../support/files.ts";
import { shown } from "../../../support/lines.ts";
import { assetPath } from "../../../support/paths.ts";
import { C_DIALECT, type Dialect, isCodeIn } from "../dialect.ts";
import type { CToken } from "../tokens.ts";
import { type Read, readsIn } from "./flow.ts";
import { namesIn, readSource, type TokenisedSource } from "./source.ts";

type Watched = Read & { file: NamedFile; source: TokenisedSource };

const MAX_EXPRESSION = 60;
const REPORT = /^stagemark-unset (\d+) \d+ ([01])$/gm;

function tokenAt({ source }: Watched, index: number): CToken {
  return source.tokens[index] as CToken;
}

function describe(read: Watched): UnsetRead {
  const [name, first] = [tokenAt(read, read.of.name), tokenAt(read, read.start)];
  const written = read.file.content.toString("utf8", first.start, tokenAt(read, read.end - 1).end);
  return {
    variable: shown(name.text, MAX_EXPRESSION),
    expression: shown(written.replace(/\s+/g, " "), MAX_EXPRESSION),
    file: read.file.name,
    declaredLine: name.line + 1,
    line: first.line + 1,
  };
}

function rewritten(file: NamedFile, reads: readonly Watched[]): NamedFile {
  const insertions = new Map<string, [offset: number, text: string]>();
  for (const [id, read] of reads.entries()) {
    if (read.file !== file) continue;
    const { name, end, lengths } = read.of;
    const { text } = tokenAt(read, name);
    const fill = `, STAGEMARK_FILL(stagemark_${name}, ${text}, ${text}${"[0]".repeat(lengths.length)})`;
    insertions.set(`fill ${name}`, [tokenAt(read, end).start, fill]);
    insertions.set(`open ${id}`, [tokenAt(read, read.start).start, ` STAGEMARK_READ(${id}, `]);
    insertions.set(`close ${id}`, [tokenAt(read, read.end - 1).end, ")"]);
  }
  if (insertions.size === 0) return file;
  const prelude = readFileSync(assetPath("languages/c/unset/prelude.h"), "latin1");
  let [text, done] = [`#define STAGEMARK_READS ${reads.length}\n${prelude}#line 1\n`, 0];
  // A read can end just where its declaration does.
  for (const [offset, added] of [...insertions.values()].sort((a, b) => a[0] - b[0] || a[1].length - b[1].length)) {
    text += file.content.toString("latin1", done, offset) + added;
    done = offset;
  }
  return { ...file, content: Buffer.from(text + file.content.toString("latin1", done), "latin1") };
}

export function watchUnset(
  dialect: Dialect,
  own: readonly NamedFile[],
  provided: readonly NamedFile[],
): UnsetWatch | undefined {
  const parsed = [...own, ...provided].flatMap((file) => {
    const source = isCodeIn(dialect, file.name) && readSource(file.content.toString("latin1"));
    return source ? { file, source } : [];
  });
  const names = namesIn(
    parsed.map(({ source }) => source),
    dialect !== C_DIALECT,
  );
  const reads = parsed
    .filter(({ file }) => own.includes(file))
    .flatMap((it) => readsIn(it.source, names).map((read): Watched => ({ ...read, ...it })));
  if (reads.length === 0) return undefined;
  return {
    isLikely: reads.some(({ isLikely }) => isLikely),
    files: () => own.map((file) => rewritten(file, reads)),
    environments: [{}, { STAGEMARK_SECOND_FILL: "1" }],
    // A test's command may send stderr to stdout.
    sightings: ({ stderr, output }: Outcome): SeenRead[] =>
      [...`${stderr}\n${output}`.matchAll(REPORT)].flatMap(([key, id, atEnd]) => {
        const read = reads[Number(id)];
        return read ? { read: describe(read), key, afterInput: atEnd === "1" } : [];
      }),
  };
}
