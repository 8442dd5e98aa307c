// Files of graders that cannot be imported. They are named for what they are, and never read as autotest's.
import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { decodeText } from "../../support/encoding.ts";
import { UsageError } from "../../support/errors.ts";
import { isSource } from "../commands.ts";
import { exists } from "../new-folder.ts";

const MAX_BYTES_READ = 2 ** 20;

export const IMPORTABLE: string =
  "Name an autotest tests.txt, a GitHub Classroom repository, a Kattis problem, or a folder of inputs and outputs.";
const BY_MODEL =
  'Make a suite from a model solution and the inputs instead: "stagemark init DIR --model FILE --inputs FOLDER".';

const GRADERS: { grader: string; name?: RegExp; text?: RegExp }[] = [
  { grader: "check50", name: /^\.cs50\.ya?ml$/i, text: /^\s*(import check50|from check50\b|@check50\.|check50:)/m },
  { grader: "Gradescope", name: /^run_autograder$/, text: /^\s*(from|import) gradescope_utils\b/m },
  { grader: "Moodle's VPL", name: /^vpl_\w+\.(cases|sh)$/i },
  { grader: "CodeRunner", text: /<question type="coderunner">/ },
  { grader: "Polygon", name: /^problem\.xml$/i },
  { grader: "DMOJ", name: /^init\.yml$/i },
  { grader: "Otter", text: /^OK_FORMAT\s*=/m },
];

function graderOf(file: string): string | undefined {
  const status = statSync(file);
  const text = status.isFile() && status.size <= MAX_BYTES_READ ? decodeText(readFileSync(file)) : "";
  return GRADERS.find((sign) => sign.name?.test(basename(file)) || sign.text?.test(text))?.grader;
}

function refuseGrader(file: string): void {
  const grader = exists(file) && graderOf(file);
  if (grader) throw new UsageError(`${file} is for ${grader}, whose tests cannot be imported`, BY_MODEL);
}

/** For a file that is about to be read as autotest's. */
export function refuseForeignFile(file: string): void {
  // A test of autotest's may hold any text.
  if (/^(tests|automarking)\.txt$/i.test(basename(file))) return;
  refuseGrader(file);
  if (/\.(zip|tar|t?gz|7z)$/i.test(file))
    throw new UsageError(`${file} is an archive`, "Unpack it, and name the folder.");
  if (/^problem\.ya?ml$|\.(in|out|ans)$|^(in|out)put[\d_-]*\.txt$/i.test(basename(file)))
    throw new UsageError(`${file} is only one part of a set of tests`, "Name its folder.");
  if (isSource(file) || /\.(json|ya?ml|xml|toml|ipynb|csv|md|html?|pdf)$/i.test(file))
    throw new UsageError(`${file} is not in a format that can be imported`, IMPORTABLE);
}

/** check50's folders hold inputs and outputs too, but only its code says what is done with them. */
export function refuseForeignFolder(folder: string, hasInputs: boolean): void {
  const others = ["run_autograder", "vpl_evaluate.cases", "problem.xml", "init.yml"];
  for (const name of [".cs50.yaml", ".cs50.yml", "__init__.py", ...(hasInputs ? [] : others)])
    refuseGrader(join(folder, name));
}
