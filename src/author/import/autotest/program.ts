// What a test runs, from which files, and how autotest would check and compile them.
import { extname } from "node:path";
import { findOnPath } from "../../../sandbox/tools.ts";
import { isInsidePath } from "../../../support/files.ts";
import { shellWord } from "../../../support/text.ts";
import type { Command, Parameters } from "./parameters.ts";
import { commandText, step, withoutDot } from "./shell.ts";
import type { ParameterValue } from "./values.ts";

export interface AutotestProgram {
  name: string;
  command: Command;
  files: string[];
  optionalFiles: string[];
  /** Shell commands that must all succeed before the test is run. */
  buildSteps: string[];
  /** The program is made by a compiler, and is not one of the files. */
  compiled: boolean;
  /** The steps do no more than stagemark's own way of compiling C. */
  plainC: boolean;
}

const DEFAULTS: Record<"checkers" | "compilers", Record<string, ParameterValue[] | undefined>> = {
  checkers: {
    js: [["node", "--check"]],
    pl: [["perl", "-cw"]],
    py: [["python3", "-B", "-m", "py_compile"]],
    sh: [["bash", "-n"]],
  },
  compilers: { cc: [["g++", "-Wall"]], java: [["javac"]], rs: [["rustc"]] },
};

function inferredName(test: Parameters, command: Command | undefined, files: readonly string[]): string {
  const [word = ""] = (typeof command === "string" ? command : (command?.[0] ?? "")).split(/\s/);
  const bare = word.replace(/.*\//, "");
  const compiledAs = [test.value("compiler_args") ?? []].flat().includes(bare);
  if (bare && (compiledAs || files.some((file) => file.startsWith(bare)))) return bare;
  if (/^\.\/[\w-]+$/.test(word)) return bare;
  return files[0]?.replace(/\.(c|cc|h)$/i, "") ?? (bare || test.label.replace(/[_\d]*$/, ""));
}

/** Undefined when neither the file nor autotest's table for other languages than C gives any. */
function tools(test: Parameters, kind: keyof typeof DEFAULTS, suffix: string, name: string): Command[] | undefined {
  const table = test.dict(`default_${kind}`);
  const listed = test.value(kind) ?? (table ? (table.get(suffix) ?? []) : DEFAULTS[kind][suffix]);
  if (listed === undefined) return undefined;
  if (typeof listed === "string")
    return listed.split(":").flatMap((one) => (one.trim() ? [one.trim().split(/\s+/)] : []));
  return [listed].flat().map((tool): Command => {
    if (typeof tool === "string") return tool;
    const choices = Array.isArray(tool) && Array.isArray(tool[0]) ? tool : [tool];
    const commands = choices.map((choice) => test.words(kind, choice) ?? []);
    const command = commands.find(([first]) => first && findOnPath(first)) ?? commands.at(-1) ?? [];
    return command.map((word) => (word === "%" ? name : word));
  });
}

function compileStep(test: Parameters, compiler: Command, name: string, files: readonly string[]): string {
  const args = test.words("compiler_args") ?? [];
  let words = typeof compiler === "string" ? compiler.split(/\s+/) : compiler;
  if (/cc|clang/.test(words[0] ?? "")) {
    const output = words.indexOf("-o");
    if (args.includes("-o") && output !== -1) words = words.toSpliced(output, 2);
    if (args.length === 0 && output === -1 && !words.includes(name)) words = [...words, "-o", shellWord(name)];
  }
  const start = typeof compiler === "string" ? words.join(" ") : commandText(words);
  return step(`${start} ${commandText(args.length > 0 ? args : [...files])}`);
}

function withFiles(command: Command, files: string[]): string {
  return step(`${commandText(command)} ${commandText(files)}`);
}

/** Undefined for C that is left to autotest's default. */
function compileSteps(test: Parameters, suffix: string, name: string, files: string[]): string[] | undefined {
  const [compilers, given] = [tools(test, "compilers", suffix, name), test.value("compile_commands")];
  const hasArgs = (test.words("compiler_args") ?? []).length > 0;
  if (given !== undefined) {
    return [given].flat().map((one) => {
      const command = typeof one === "string" ? one : (test.words("compile_commands", one) ?? []);
      return hasArgs ? step(command) : withFiles(command, files);
    });
  }
  if (compilers || suffix !== "c") return (compilers ?? []).map((one) => compileStep(test, one, name, files));
  return hasArgs ? [`${compileStep(test, ["cc", "-Wall"], name, files)} -lm`] : undefined;
}

function fileNames(test: Parameters, key: string, names: readonly string[]): string[] {
  return [...new Set(names.map(withoutDot))].map((name) => {
    if (/[*?[]/.test(name)) test.leaveOut(key, `${key}: a suite names each file, and has no patterns such as ${name}`);
    return isInsidePath(name) ? name : test.leaveOut(key, `${key}: ${name} is outside the working folder`);
  });
}

export function programOf(test: Parameters, supplied: readonly string[]): AutotestProgram {
  const [command, written, args] = [test.command("command"), test.words("files"), test.words("arguments") ?? []];
  const word = test.text("program") ?? inferredName(test, command, written ?? []);
  const name = withoutDot(word);
  if (name === "") test.leaveOut("program", "the test names no program, command or files");
  const files = fileNames(test, "files", written ?? [name.includes(".") ? name : `${name}.c`]);
  const optionalFiles = fileNames(test, "optional_files", test.words("optional_files") ?? []);
  const suffix = extname(files[0] ?? "").slice(1);

  const checkers = tools(test, "checkers", suffix, name) ?? [];
  const preCompile = test.command("pre_compile_command");
  const checks = [
    ...(supplied.includes("compile.sh") ? [step(["./compile.sh", name])] : []),
    ...checkers.flatMap((checker) => files.map((file) => withFiles(checker, [file]))),
    ...(preCompile ? [step(preCompile)] : []),
  ];
  const compiles = compileSteps(test, suffix, name, files);
  if (compiles && compiles.length > 1) {
    const key = test.value("compile_commands") ? "compile_commands" : "compilers";
    test.remark("changed", key, `${key}: a test is run with the first compiler only, not once with each`);
  }
  const compile = compiles ?? [`${compileStep(test, ["cc", "-Wall"], name, files)} -lm`];
  return {
    name,
    command: command ?? (test.flag("shell") ? [word, ...args].join(" ") : [word, ...args]),
    files,
    optionalFiles,
    buildSteps: [...checks, ...compile.slice(0, 1)],
    compiled: compile.length > 0 && !files.includes(name),
    plainC: !compiles && checks.length === 0 && !optionalFiles.some((file) => file.endsWith(".c")),
  };
}
