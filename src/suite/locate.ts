import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../support/errors.ts";
import { packageRoot } from "../support/paths.ts";
import { editDistance, shellWord } from "../support/text.ts";
import { isUrl, shownUrl } from "./remote/address.ts";

const BUNDLED = join(packageRoot, "suites");

export function bundledSuites(): string[] {
  return existsSync(BUNDLED) ? readdirSync(BUNDLED).sort() : [];
}

function suiteFileAt(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  if (!statSync(path).isDirectory()) return /\.ya?ml$/i.test(path) ? path : undefined;
  if (existsSync(join(path, "suite.yaml"))) return join(path, "suite.yaml");
  const name = readdirSync(path).find((entry) => /^suite\.ya?ml$/i.test(entry));
  return name && join(path, name);
}

function hintFor(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const order = "The suite comes first, and the work after it.";
  return /\.zip$/i.test(path) ? `If it holds the tests, unpack it: unzip ${shellWord(path)} -d tests. ${order}` : order;
}

/**
 * The suite.yaml that a name stands for. A bundled name comes first, so that a folder in a student's repository cannot
 * stand in for the suite; ./cs-chicken is the folder.
 */
export function locateSuite(nameOrPath: string): string {
  if (isUrl(nameOrPath))
    throw new UsageError(
      `${shownUrl(nameOrPath)} is a published copy, and this needs the original`,
      "Name the suite's own folder.",
    );
  const bundled = bundledSuites();
  if (bundled.includes(nameOrPath)) return join(BUNDLED, nameOrPath, "suite.yaml");
  const found = suiteFileAt(nameOrPath);
  if (found) return found;
  const guess = bundled.find((name) => editDistance(name, nameOrPath.toLowerCase().slice(0, 100)) <= 3);
  let problem = `there is no suite called "${nameOrPath}"`;
  if (existsSync(nameOrPath) && !guess) {
    problem = statSync(nameOrPath).isDirectory()
      ? `there is no suite.yaml in ${nameOrPath}`
      : `${nameOrPath} is not a suite`;
  }
  const remedy = `Name a bundled suite (${bundled.join(", ")}), a suite.yaml, its folder, or the URL that your course gave you.`;
  const hint = guess ? `Did you mean "${guess}"?` : hintFor(nameOrPath);
  throw new UsageError(problem, hint ? `${hint} ${remedy}` : remedy);
}

/** A suite's folder as a word of a command, which a bundled suite of the same name cannot stand in for. */
export function suiteWord(folder: string): string {
  return shellWord(bundledSuites().includes(folder) ? `./${folder}` : folder);
}
