import { readFileSync } from "node:fs";
import { join } from "node:path";
import { builtInLanguage, LANGUAGES, languageOf } from "../languages/find.ts";
import { exercisesOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { programsOf } from "../sandbox/command.ts";
import { listFolder } from "../suite/list-folder.ts";
import { testsOf } from "../suite/select.ts";
import type { NamedFile } from "../support/files.ts";
import { assetPath, distPath, packageRoot } from "../support/paths.ts";
import { shellWord } from "../support/text.ts";
import { splitWords } from "../support/words.ts";
import { FRAMEWORKS } from "../test-kinds/unit/frameworks.ts";

/** Ubuntu's packages for the programs that suites use. */
const PACKAGES: Record<string, string> = {
  ...Object.fromEntries(LANGUAGES.flatMap(({ tools }) => (tools ? [[tools.usual, tools.packages]] : []))),
  cc: "gcc libc6-dev",
  clang: "clang",
  "clang++": "clang",
  make: "make gcc libc6-dev",
  python: "python-is-python3",
  java: "default-jdk-headless",
  ruby: "ruby",
  perl: "perl",
  php: "php-cli",
  lua: "lua5.3",
  rustc: "rustc",
  go: "golang-go",
  ghc: "ghc",
  racket: "racket",
};

function packagesOf(program: string): string {
  if (/^(gcc|g\+\+|clang)-\d+$/.test(program)) return `${program} libc6-dev`;
  return Object.hasOwn(PACKAGES, program) ? (PACKAGES[program] ?? "") : "";
}

/** What stagemark builds with, or what a suite's own `build` is likely to. */
function compilerOf(suite: Suite): string[] {
  const tools = (suite.build === undefined ? builtInLanguage(suite) : languageOf(suite))?.tools;
  return tools ? splitWords(suite.compiler ?? tools.usual).slice(0, 1) : [];
}

/** The lines of setup.sh that install, or at least look for, each program that the suite's commands start. */
function needsOf(suite: Suite): string[] {
  const tests = testsOf(suite);
  const commands = [suite.build, suite.run, ...tests.flatMap((t) => [t.input.command, t.compare.checker?.command])];
  const programs = [...new Set(commands)].flatMap((command) => {
    const { all, required } = programsOf(command ?? "");
    return all.filter((name) => name === required || Object.hasOwn(PACKAGES, name));
  });
  const needs = [...new Set([...compilerOf(suite), ...programs])].map(
    (name) => `need ${shellWord(name)} ${packagesOf(name)}`,
  );
  const frameworks = new Set(suite.stages.flatMap(({ unit }) => FRAMEWORKS[unit?.framework ?? ""] ?? []));
  return [...needs, ...[...frameworks].map((framework) => `install_packages ${framework.package}`)];
}

/** The line that installs newer compilers where the image's own are too old. One check covers every exercise. */
function newerCompilers(exercises: readonly Suite[]): string[] {
  const compiled = exercises.flatMap((exercise) => {
    const { newer, names = [] } = languageOf(exercise)?.tools ?? {};
    const isGnu = compilerOf(exercise).every((name) => names.includes(name) && !name.includes("clang"));
    return newer ? [isGnu ? newer : ""] : [];
  });
  return compiled.length > 0 ? [["need_compiler", ...new Set(compiled.filter(Boolean))].join(" ")] : [];
}

function script(name: string): string {
  return readFileSync(assetPath(`gradescope/${name}`), "utf8");
}

/** stagemark has no dependencies at run time. Grading needs neither its types nor its own assignments. */
function stagemarkFiles(): NamedFile[] {
  const built = listFolder(distPath("")).filter((name) => !/^(types|reference|desk)\//.test(name));
  return ["package.json", ...built.map((name) => `dist/${name}`)].map((name) => ({
    name: `stagemark/${name}`,
    content: readFileSync(join(packageRoot, name)),
  }));
}

export function autograderFiles(suite: Suite, edition: readonly NamedFile[]): NamedFile[] {
  const exercises = exercisesOf(suite);
  const lines = [...new Set(exercises.flatMap(needsOf)), ...newerCompilers(exercises)];
  const needs = lines.map((line) => line.trim()).join("\n");
  return [
    { name: "setup.sh", content: Buffer.from(`${script("setup.sh")}${needs}\n`), executable: true },
    { name: "run_autograder", content: Buffer.from(script("run_autograder.sh")), executable: true },
    ...edition.map((file) => ({ ...file, name: `suite/${file.name}` })),
    ...stagemarkFiles(),
  ];
}
