// A draft as files, from which the loader gets back every byte of every test.

import { isUtf8 } from "node:buffer";
import { Document, isScalar, Scalar, visit, type YAMLMap } from "yaml";
import { SUITE_VERSION } from "../suite/schema.ts";
import { testsOf } from "../suite/select.ts";
import { cleanText, isUnmarkedUtf16 } from "../support/encoding.ts";
import { UsageError } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import type { DraftTest, SuiteDraft } from "./draft.ts";
import { ownSettings, sharedSettings, type WrittenSettings } from "./write-settings.ts";

const MAX_INLINE_BYTES = 1000;
const ON_ONE_LINE = ["args", "env", "provided", "flags", "forbid", "limits", "compare"];

/** Text as it can stand in the YAML, where a block is the only way to leave out the final newline. */
function inline(bytes: Buffer): Scalar | undefined {
  if (bytes.length > MAX_INLINE_BYTES || !isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  const showsAsBlock = /^\S/.test(text) && !/[^\P{C}\n]|[^\P{Z} ]| $/mu.test(text) && !text.endsWith("\n\n");
  if (!showsAsBlock && text !== "" && !text.endsWith("\n")) return undefined;
  return Object.assign(new Scalar(text), { type: showsAsBlock ? Scalar.BLOCK_LITERAL : Scalar.QUOTE_DOUBLE });
}

/** A test's keys. What cannot stand in the YAML is added to `files`, under names that start with `base`. */
function testKeys(test: DraftTest, base: string, shared: WrittenSettings, files: NamedFile[]): object {
  const save = (suffix: string, content: Buffer): string => {
    const loadsAsItIs = cleanText(content).equals(content) && !isUnmarkedUtf16(content);
    const name = `${base}.${suffix}${loadsAsItIs ? "" : ".bin"}`;
    files.push({ name, content });
    return name;
  };
  const stream = (key: string, content: Buffer | undefined): object => {
    const text = content && inline(content);
    return content && !text ? { [`${key}_file`]: save(key, content) } : { [key]: text };
  };
  const folder = (key: string, held: NamedFile[] = []): object => {
    const entries = held.map(({ name, content }) => [
      name,
      inline(content) ?? { from: save(`${key}/${name}`, content) },
    ]);
    return held.length > 0 ? { [key]: new Map(entries as [string, unknown][]) } : {};
  };
  const { text: stdin, args, env, command } = test.input;
  files.push(...(test.compare.checker?.files ?? []));
  return {
    id: test.id,
    run: command,
    args: args.length > 0 ? args : undefined,
    env,
    ...stream("stdin", stdin.length > 0 ? stdin : undefined),
    ...folder("files", test.input.files),
    ...stream("stdout", test.stdout),
    ...stream("stderr", test.stderr),
    ...folder("expected_files", test.expectedFiles),
    ...test.keys,
    ...ownSettings(test, shared),
  };
}

/** Each file once. */
export function withoutRepeats(files: readonly NamedFile[]): NamedFile[] {
  const byName = new Map<string, NamedFile>();
  for (const file of files) {
    if (byName.get(file.name)?.content.equals(file.content) === false) {
      throw new UsageError(`the suite needs two different files that are both called ${file.name}`, "Rename one.");
    }
    byName.set(file.name, file);
  }
  return [...byName.values()];
}

export function writeSuite(draft: SuiteDraft): NamedFile[] {
  const files = [...draft.files];
  const shared = sharedSettings(testsOf(draft));
  const document = new Document(undefined, { aliasDuplicateObjects: false });
  const stages = draft.stages.map(({ id, title, marks, allOrNothing, forbid, program, tests, keys }) => ({
    id,
    title: title || undefined,
    marks,
    ...program,
    all_or_nothing: allOrNothing || undefined,
    forbid,
    tests: tests.map((test): YAMLMap => {
      const keys = testKeys(test, `cases/${id}/${test.id}`, shared, files);
      const node = document.createNode(keys, { aliasDuplicateObjects: false }) as YAMLMap;
      return Object.assign(node, { commentBefore: test.comment?.replace(/^/gm, " ") });
    }),
    ...keys,
  }));
  const whole = { version: SUITE_VERSION, ...draft.keys, ...shared, stages };
  document.contents = document.createNode(whole, { aliasDuplicateObjects: false });
  visit(document, {
    Pair: (_, { key, value }): void => {
      if (isScalar(key) && ON_ONE_LINE.includes(String(key.value))) Object.assign(value ?? {}, { flow: true });
    },
  });
  const yaml = document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
  return withoutRepeats([{ name: "suite.yaml", content: Buffer.from([...draft.heading, yaml].join("\n")) }, ...files]);
}
