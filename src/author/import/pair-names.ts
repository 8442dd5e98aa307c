// The names that a test's input and output go by in a folder.
import { posix } from "node:path";

const ROLE = "(in|input|stdin)|expected[ _-]?out(?:put)?|out|output|stdout|ans|answer|expected";
const FIRST = new RegExp(`^(?:${ROLE})(?:[ ._-]+|(?=\\d)|$)`, "i");
const LAST = new RegExp(`(?:[ ._-]+|(?<=\\d))(?:${ROLE})$`, "i");
const FOLDER = new RegExp(`^(?:${ROLE})s?$`, "i");

/** The path as NAME.in or NAME.out, if it is a test's: input_001.txt, 1.in.txt, input/1.txt and 1/input.txt all are. */
export function asPairName(path: string): string | undefined {
  if (/\.(in|out|ans)$/i.test(path)) return path.replace(/\.in$/i, ".in").replace(/\.(out|ans)$/i, ".out");
  const { dir, name, ext } = posix.parse(path);
  if (ext.toLowerCase() !== ".txt") return undefined;
  const inName = FIRST.exec(name) ?? LAST.exec(name);
  const role =
    inName ??
    dir
      .split("/")
      .flatMap((folder) => [FOLDER.exec(folder)])
      .findLast(Boolean);
  if (!role) return undefined;
  const id = inName ? name.slice(0, inName.index) + name.slice(inName.index + inName[0].length) : name;
  return `${posix.join(dir, id || (dir ? "" : "test"))}.${role[1] ? "in" : "out"}`;
}
