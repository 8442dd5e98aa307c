// Which of the files beside a tests.txt go beside every submission. They reach students, so answers and solutions stay
// behind unless a test needs them.
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { listFolder } from "../../../suite/list-folder.ts";
import { cleanText } from "../../../support/encoding.ts";
import type { Remark } from "../conversion.ts";
import type { ConvertedTest } from "./convert-test.ts";
import { commandText } from "./shell.ts";
import type { Supplied } from "./supplied.ts";

export const MARKING_TESTS = "automarking.txt";

const SOLUTION = /^model\/|(^|[/_.-])(solutions?|soln)([/_.-]|$)/i;
const LEFT_BY_TOOLS = /(^|\/)(\.git\w*|\.DS_Store|\._.*|.*~|__\w+|Thumbs\.db|desktop\.ini)$/;
const STREAM = /\.(stdin|(expected_)?std(out|err)|expected_file)$/;

function commandsOf({ program, before, draft }: ConvertedTest): string {
  const commands = [commandText(program.command), ...program.buildSteps, ...before];
  return [...commands, draft.compare.checker?.command, draft.input.text].join("\n");
}

/** What autotest copies, though a suite does not provide it. */
function unlisted({ folder, names }: Supplied): string[] {
  const folders: string[] = [];
  listFolder(folder, (path) => folders.push(path));
  return folders
    .flatMap((path) => readdirSync(path).map((entry) => relative(folder, join(path, entry))))
    .filter((entry) => !LEFT_BY_TOOLS.test(entry) && !names.some((name) => `${name}/`.startsWith(`${entry}/`)));
}

export function providedNames(
  specification: string,
  tests: readonly ConvertedTest[],
  supplied: Supplied,
  markingData: ReadonlySet<string>,
  remarks: Remark[],
): string[] {
  const read = (name: string): Buffer => readFileSync(join(supplied.folder, name));
  const remark = (kind: Remark["kind"], name: string, text: string): void =>
    void remarks.push({ kind, file: join(supplied.folder, name), text, tests: [] });
  const handedIn = new Set(tests.flatMap(({ program }) => program.files));
  const commands = tests.map(commandsOf).join("\n");
  const scripts = supplied.names.filter((name) => commands.includes(name)).map(read);
  const isNamed = (name: string): boolean => commands.includes(name) || scripts.some((text) => text.includes(name));

  if (specification !== MARKING_TESTS && supplied.names.includes(MARKING_TESTS)) {
    remark("note", MARKING_TESTS, "it is a suite of its own; import it separately");
  }
  for (const name of unlisted(supplied)) {
    if (isNamed(name)) remark("changed", name, "a test names it, but a dotfile or an empty folder is not copied");
    else remark("note", name, "a dotfile or an empty folder is not copied");
  }
  const provided = supplied.names.filter((name) => {
    if ([specification, "tests.txt", MARKING_TESTS].includes(name)) return false;
    if (isNamed(name)) return true;
    if (supplied.consumed.has(name)) return false;
    if (markingData.has(name) || STREAM.test(name)) remark("note", name, "another test's data is not copied");
    else if (SOLUTION.test(name)) remark("note", name, "a solution is not copied");
    else return true;
    return false;
  });
  for (const name of provided) {
    const content = read(name);
    if (handedIn.has(name)) remark("note", name, "as in autotest, this replaces a student's own file");
    else if (SOLUTION.test(name)) remark("note", name, "a test names it, so students get it");
    if (!cleanText(content).equals(content)) remark("changed", name, "it is given as UTF-8, with LF");
  }
  return provided;
}
