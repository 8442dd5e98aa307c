import { isUtf8 } from "node:buffer";
import { languageOfFile } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import { decodeText } from "../support/encoding.ts";
import type { NamedFile } from "../support/files.ts";

/** Line by line, since a file of UTF-8 may have one comment that was pasted from elsewhere. */
function converted(content: Buffer): Buffer {
  const lines = content.toString("latin1").split("\n");
  const texts = lines
    .map((line) => Buffer.from(line, "latin1"))
    .map((line) => (isUtf8(line) ? line.toString() : decodeText(line)));
  return Buffer.from(texts.join("\n"));
}

/** A source file as an editor that saves UTF-8 would have written it, unless it or the suite means another encoding. */
export function inUtf8(file: NamedFile, suite: Suite): NamedFile {
  if (isUtf8(file.content) || file.content.includes(0)) return file;
  const language = languageOfFile(file.name);
  if (!language || language.namesOtherEncoding?.(file, suite)) return file;
  const expectsUtf8 = suite.stages.every(({ tests }) => tests.every(({ expected }) => isUtf8(expected.output)));
  return expectsUtf8 ? { ...file, content: converted(file.content) } : file;
}
