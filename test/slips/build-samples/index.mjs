// One small program in each language, and a suite that they all pass.
import { readFileSync } from "node:fs";

const COMMANDS = {
  "marks.c": {},
  "marks.cpp": { build: "g++ -std=gnu++17 -Wall marks.cpp -o marks", run: "./marks" },
  "Marks.java": { build: "javac -encoding UTF-8 -d . Marks.java", run: "java Marks" },
  "marks.py": { run: "python3 marks.py" },
};

const tests = [
  { id: "three", stdin: "3\nAda 90\nBo 101\nCy 41\n", stdout: "Not a mark: 101\nAda D\nCy F\nAverage 65.5, best 90\n" },
  { id: "one", stdin: "1\nDee 50\n", stdout: "Dee P\nAverage 50.0, best 50\n" },
];

export function sampleOf(file) {
  return {
    source: readFileSync(new URL(file, import.meta.url), "utf8"),
    keys: { version: 1, name: "marks", files: [file], ...COMMANDS[file], stages: [{ id: "01", marks: 10, tests }] },
  };
}
