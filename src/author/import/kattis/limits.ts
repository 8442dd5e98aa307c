// What a solution may use under Kattis, and how it is compiled there.

import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { languageOfSource } from "../../../languages/find.ts";
import type { Commands } from "../../../model/language.ts";
import type { Limits } from "../../../model/suite.ts";
import { decodeText } from "../../../support/encoding.ts";
import { shellWord } from "../../../support/text.ts";
import { exists } from "../../new-folder.ts";
import type { Remark } from "../conversion.ts";
import { stackStep } from "../stack.ts";
import type { Package } from "./cases.ts";

const MB = 2 ** 20;
const ASSUMED_SECONDS = 10;

/** Before the format had a key for it, judging systems kept the limit in files of their own. */
function statedSeconds({ root, problem }: Package): number | undefined {
  const read = (name: string): string => (exists(join(root, name)) ? decodeText(readFileSync(join(root, name))) : "");
  const [, inIni] = /^\s*timelimit\s*=\s*["']?([\d.]+)/m.exec(read("domjudge-problem.ini")) ?? [];
  return problem.limit("time_limit") ?? [read(".timelimit"), inIni].map(Number).find((seconds) => seconds > 0);
}

export function limitsOf(from: Package, remarks: Remark[]): Omit<Limits, "wallMs"> {
  const { problem } = from;
  const seconds = statedSeconds(from);
  if (seconds === undefined) {
    const text = `no time limit is stated, so it is ${ASSUMED_SECONDS} seconds; to fail slow solutions, lower "cpu"`;
    remarks.push({ kind: "note", file: problem.file, text, tests: [] });
  }
  return {
    cpuMs: Math.ceil(1000 * Math.min(seconds ?? ASSUMED_SECONDS, 3600)),
    memoryBytes: MB * Math.ceil(Math.min(problem.limit("memory") ?? 2048, 65_536)),
    outputBytes: MB * Math.ceil(Math.min(problem.limit("output") ?? 8, 256)),
  };
}

/** A time limit assumes optimised code, and the stack is limited only as memory is. */
export function asKattisRuns(file: string, { build, run }: Commands, memoryBytes: number): object {
  if (file.endsWith(".java")) return { run: `java -Xss64m ${shellWord(basename(file, ".java"))}` };
  const compiledC = languageOfSource(file)?.startsQuickly;
  if (!compiledC && run !== "./program") return { build, run };
  return {
    flags: compiledC ? ["-O2"] : undefined,
    build: build?.replace(/^ghc /, "ghc -O2 ").replace(/^rustc /, "rustc -O "),
    run: `${stackStep(memoryBytes)}; exec ./program`,
  };
}
