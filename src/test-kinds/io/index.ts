// A whole program: the text is typed to it, and the output is what it prints.

import type { Job } from "../../model/job.ts";
import type { Program, Trial } from "../../model/program.ts";
import type { Suite } from "../../model/suite.ts";
import type { Notation, TestKind } from "../../model/test-kind.ts";
import type { Executable } from "../../model/toolchain.ts";
import { commandLine } from "../../sandbox/command.ts";
import { lineOf, shown } from "../../support/lines.ts";

const NOTATION: Notation = {
  read: ({ stream }) => ({ text: stream("stdin") ?? Buffer.alloc(0), output: stream("stdout") }),
  write: (text) => ({ stdin: text || undefined }),
};

function jobOf(trial: Trial, { run }: Suite, executable: Executable): Job {
  const { input, flush, limits, collect, stopAfterLines } = trial;
  const command = input.command ?? run;
  const argv = command === undefined ? [...executable.argv, ...input.args] : commandLine(command, input.args);
  const env = flush ? { ...input.env, STAGEMARK_FLUSH: flush } : input.env;
  return {
    limits,
    collect,
    stopAfterLines,
    argv,
    env,
    stdin: input.text,
    shared: executable.files,
    files: input.files,
  };
}

export const io: TestKind = {
  id: "io",
  keys: [],
  cumulative: true,
  outputOnlyGrows: true,
  notation: () => NOTATION,
  async prepare(suite, own, toolchain, box, mode): Promise<Program> {
    const executable = await toolchain.build(own, box, mode);
    return {
      build: executable,
      run: (trials) => executable.box.run(trials.map((trial) => jobOf(trial, suite, executable))),
    };
  },
  wording: {
    shownAs: "typed",
    subject: "program",
    startsUnprompted: true,
    startOfStep: (_, line) => line,
    when: (text, first, last) =>
      first < last
        ? `After one of input lines ${first} to ${last}`
        : `After "${shown(lineOf(text, last).trim(), 30)}" (input line ${last})`,
  },
};
