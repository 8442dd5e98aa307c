import type { Frame } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { countLines } from "../../support/lines.ts";

/** The frames that are in the student's own files, as they come. `pattern` has the groups `path`, `line` and `name`. */
export function ownFrames(stack: readonly string[], pattern: RegExp, files: readonly NamedFile[]): Frame[] {
  const lengths = files.map((file) => countLines(file.content));
  const frames: Frame[] = [];
  for (const text of stack) {
    const { name = "", path = "", line = "" } = pattern.exec(text)?.groups ?? {};
    const index = files.findIndex((file) => path === file.name || path.endsWith(`/${file.name}`));
    const frame = { file: files[index]?.name ?? "", line: Number(line), function: name.slice(0, 60) };
    const repeated = frames.some((seen) => seen.file === frame.file && seen.line === frame.line);
    if (frame.line >= 1 && frame.line <= (lengths[index] ?? 0) && !repeated) frames.push(frame);
  }
  return frames;
}
