import type { Location } from "../../model/failure.ts";
import type { NamedFile } from "../../support/files.ts";
import { countLines } from "../../support/lines.ts";

export type Frame = Location & { function: string };

const MOST_FRAMES = 4;

/** How each tool writes a frame, and whether it starts from the outermost. */
const FORMATS: { pattern: RegExp; outermostFirst?: true }[] = [
  { pattern: /^\s*#\d+ 0x\w+ in (?<name>\S+) (?<path>.+?):(?<line>\d+)(?::\d+)?$/ },
  { pattern: /^\s*Execution stopped (?:here )?in (?<name>\w+)\(.*\) in (?<path>.+) at line (?<line>\d+)/ },
  { pattern: /^\s+File "(?<path>.+)", line (?<line>\d+)(?:, in (?<name>\S+))?/, outermostFirst: true },
  { pattern: /^\s+at [\w$.]*?(?<name>[\w$<>]+)\((?<path>[^():]+):(?<line>\d+)\)/ },
  { pattern: /^(?=.*: Assertion)\S+: (?<path>[^:]+):(?<line>\d+): (?:.*?\b(?=\w+\())?(?<name>\w+).*: Assertion/ },
  { pattern: /^(?<path>[^:]+):(?<line>\d+):\d+: runtime error/ },
];

/** The frames of a report's first stack that are in the student's own files, innermost first. */
export function ownFrames(report: readonly string[], files: readonly NamedFile[]): Frame[] {
  const lengths = files.map((file) => countLines(file.content));
  for (const { pattern, outermostFirst } of FORMATS) {
    const frames: Frame[] = [];
    for (const text of report) {
      // A sanitizer goes on to say where the memory came from.
      if (frames.length > 0 && /^\s*#0 /.test(text)) break;
      const { name = "", path = "", line = "" } = pattern.exec(text)?.groups ?? {};
      const index = files.findIndex((file) => path === file.name || path.endsWith(`/${file.name}`));
      const frame = { file: files[index]?.name ?? "", line: Number(line), function: name.slice(0, 60) };
      const repeated = frames.some((seen) => seen.file === frame.file && seen.line === frame.line);
      if (frame.line >= 1 && frame.line <= (lengths[index] ?? 0) && !repeated) frames.push(frame);
    }
    if (frames.length > 0) return (outermostFirst ? frames.reverse() : frames).slice(0, MOST_FRAMES);
  }
  return [];
}
