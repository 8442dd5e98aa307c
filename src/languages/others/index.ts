// Languages of which stagemark knows only how `init` should build and run them, and how to prove their tools.

import { basename } from "node:path";
import type { Language } from "../../model/language.ts";
import type { Sample } from "../../model/toolchain.ts";
import { compiledBy, interpretedBy } from "../shared/commands.ts";
import { neverStarted } from "../shared/exceptions.ts";
import { compiledSample, scriptSample } from "../shared/samples.ts";

const GO_SAMPLE: Sample = {
  file: "sample.go",
  source: 'package main\nimport "fmt"\nfunc main() { fmt.Println("ready") }',
  build: ["build", "-o", "sample", "sample.go"],
  run: ["./sample"],
};

export const go: Language = {
  id: "go",
  name: "Go",
  extensions: [".go"],
  commands: compiledBy("go build", "all"),
  selfTest: (tool) => (basename(tool) === "go" ? GO_SAMPLE : undefined),
};

export const haskell: Language = {
  id: "haskell",
  name: "Haskell",
  extensions: [".hs"],
  entry: /^main\b/m,
  commands: compiledBy("ghc", "main"),
  selfTest: compiledSample(/^ghc$/, /^-(threaded|dynamic)$/, { file: "sample.hs", source: 'main = putStrLn "ready"' }),
};

export const javascript: Language = {
  id: "javascript",
  name: "JavaScript",
  extensions: [".js", ".mjs"],
  uncaughtException: /^Node\.js v\d/m,
  commands: interpretedBy("node"),
  selfTest: scriptSample(/^node$/, 'console.log("ready")', "sample.js"),
};

export const lua: Language = {
  id: "lua",
  name: "Lua",
  extensions: [".lua"],
  commands: interpretedBy("lua"),
  selfTest: scriptSample(/^lua[\d.]*$/, 'print("ready")'),
};

export const perl: Language = {
  id: "perl",
  name: "Perl",
  extensions: [".pl"],
  commands: interpretedBy("perl"),
  selfTest: scriptSample(/^perl$/, 'print "ready"'),
};

export const php: Language = {
  id: "php",
  name: "PHP",
  extensions: [".php"],
  commands: interpretedBy("php"),
  selfTest: scriptSample(/^php$/, "ready", "sample.php"),
};

export const ruby: Language = {
  id: "ruby",
  name: "Ruby",
  extensions: [".rb"],
  commands: interpretedBy("ruby"),
  selfTest: scriptSample(/^ruby$/, 'print "ready"'),
};

export const rust: Language = {
  id: "rust",
  name: "Rust",
  extensions: [".rs"],
  entry: /\bfn\s+main\b/,
  commands: compiledBy("rustc", "main"),
  selfTest: compiledSample(/^rustc$/, /^--edition=/, { file: "sample.rs", source: 'fn main() { println!("ready"); }' }),
};

const CANNOT_START =
  /^(\S*sh: (line )?\d+: )?\.\/\S+: (not found|No such file or directory|Permission denied|Exec format error)$/;

export const shell: Language = {
  id: "shell",
  name: "shell",
  extensions: [".sh"],
  commands: interpretedBy("bash"),
  // Any suite's `run` may go through the shell.
  crash: ([first = ""]) =>
    CANNOT_START.test(first)
      ? {
          ...neverStarted(
            "the file to run is missing, or cannot be run",
            "Check the names of your files, and of what the build makes.",
          ),
          worthShowing: true,
        }
      : undefined,
};
