// Classroom tests a student's whole repository. A suite has to say which of its files are the student's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { languageOfSource } from "../../../languages/find.ts";
import { wordsOfParts } from "../../../sandbox/command.ts";
import { listFolder } from "../../../suite/list-folder.ts";
import { UsageError } from "../../../support/errors.ts";
import { isInsidePath, type NamedFile } from "../../../support/files.ts";
import { isSource } from "../../commands.ts";

export interface Repository {
  handedIn: string[];
  provided: NamedFile[];
  starter: NamedFile[];
}

const NOT_NEEDED = /\.md$|(^|\/)(readme|licen[cs]e)[^/]*$|^node_modules\//i;
const OF_TESTS = /(^|[/_.-])([Tt]ests?|spec|conftest)[/_.-]|(Tests?|(^|\/)Test\w+)\.java$/;
const SOLUTION = /(^|[/_.-])(solutions?|soln|answers?|model)[/_.-]/i;

/** The source files that commands name, some of which students may be meant to create. */
function namedBy(commands: readonly string[]): string[] {
  return commands.flatMap(wordsOfParts).flatMap((words) => {
    const named = words.map((word) => word.replace(/^\.\//, "")).filter((word) => isSource(word) && isInsidePath(word));
    const [program, className = ""] = words;
    return program === "java" && /^\w+$/.test(className) ? [`${className}.java`] : named;
  });
}

/** `root` is absent where the tests came without their repository. */
export function repositoryOf(
  root: string | undefined,
  commands: readonly string[],
  file: string | undefined,
): Repository {
  const named = namedBy(commands);
  const present = (root === undefined ? [] : listFolder(root)).filter(
    (name) => !NOT_NEEDED.test(name) && (named.includes(name) || !SOLUTION.test(name)),
  );
  const isPresent = (name: string): boolean => present.some((path) => `/${path}`.endsWith(`/${name}`));
  const sources = [...new Set([...present.filter(isSource), ...named.filter((name) => !isPresent(name))])];
  const untested = sources.filter((name) => !OF_TESTS.test(name));
  // Beside a program in another language, a script is there to build or test it.
  const programs = untested.filter((name) => languageOfSource(name) !== languageOfSource("a.sh"));
  const handedIn = file === undefined ? (programs.length > 0 ? programs : untested) : file.split(",");
  if (handedIn.length === 0) {
    throw new UsageError("the tests do not show which files students hand in", "Name them: --file main.c,list.c");
  }
  const read = (name: string): NamedFile => ({ name, content: readFileSync(join(root ?? "", name)) });
  return {
    handedIn,
    provided: present.filter((name) => !handedIn.includes(name)).map(read),
    starter: present.filter((name) => handedIn.includes(name)).map(read),
  };
}
