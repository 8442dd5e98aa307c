// For each tool that stagemark knows, a program that is certainly right, and how to build and run it.
import { basename } from "node:path";
import type { NamedFile } from "../support/files.ts";

export interface Sample {
  file: NamedFile;
  /** The arguments that build it with the tool. An interpreter has none. */
  build?: string[];
  run: string[];
}

export const SAMPLE_OUTPUT = "ready";

function file(name: string, text: string): NamedFile {
  return { name, content: Buffer.from(`${text}\n`) };
}

// A suite's flags may rename main, for a provided file to call.
export const C_SAMPLE: NamedFile = file(
  "stagemark_sample.c",
  '#include <stdio.h>\n#undef main\nint main(void) { puts("ready"); return 0; }',
);

const NATIVE: [tool: RegExp, source: NamedFile, flags: RegExp][] = [
  [/^(.*-)?(gcc|cc|clang)(-[\d.]+)?$/, C_SAMPLE, /^-(f|l|m\w{2}|std=|static|pthread)/],
  [
    /^(.*-)?(g|c|clang)\+\+(-[\d.]+)?$/,
    file("sample.cpp", '#include <iostream>\nint main() { std::cout << "ready\\n"; }'),
    /^-(f|l|m\w{2}|std=|stdlib=|static|pthread)/,
  ],
  [/^rustc$/, file("sample.rs", 'fn main() { println!("ready"); }'), /^--edition=/],
  [/^ghc$/, file("sample.hs", 'main = putStrLn "ready"'), /^-(threaded|dynamic)$/],
];

const INTERPRETED: [tool: RegExp, source: NamedFile][] = [
  [/^(python|pypy|lua)[\d.]*$/, file("sample", 'print("ready")')],
  [/^(ruby|perl)$/, file("sample", 'print "ready"')],
  [/^node$/, file("sample.js", 'console.log("ready")')],
  [/^php$/, file("sample.php", "ready")],
];

/** `words` are the arguments that the suite gives the tool. Those that ask something of the machine are kept. */
export function sampleFor(tool: string, words: readonly string[]): Sample | undefined {
  const name = basename(tool);
  const [, source, kept] = NATIVE.find(([pattern]) => pattern.test(name)) ?? [];
  if (source && kept) {
    // With -L, a library may be one that the build makes.
    const ownLibraries = words.some((word) => word.startsWith("-L"));
    const flags = words.filter((word) => kept.test(word) && !/^-fsyntax-only|[$`]/.test(word));
    const usable = flags.filter((flag) => !/^-l(:|$)/.test(flag) && !(ownLibraries && flag.startsWith("-l")));
    return { file: source, build: [source.name, "-o", "sample", ...usable], run: ["./sample"] };
  }
  if (name === "go") {
    const text = 'package main\nimport "fmt"\nfunc main() { fmt.Println("ready") }';
    return { file: file("sample.go", text), build: ["build", "-o", "sample", "sample.go"], run: ["./sample"] };
  }
  if (name === "javac") {
    const text = 'class Sample { public static void main(String[] a) { System.out.println("ready"); } }';
    return { file: file("Sample.java", text), build: ["Sample.java"], run: ["java", "Sample"] };
  }
  const [, script] = INTERPRETED.find(([pattern]) => pattern.test(name)) ?? [];
  return script && { file: script, run: [tool, script.name] };
}
