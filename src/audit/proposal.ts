import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import type { FunctionSpec } from "../languages/c/calls/notation/spec.ts";
import type { Mutant } from "../languages/c/mutants/mutant.ts";
import type { Stage, Suite } from "../model/suite.ts";
import { testsOf } from "../suite/select.ts";
import { decodeText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import type { Catch } from "./hunt-survivors.ts";
import type { Proposal, Survivor } from "./result.ts";

const DEFINITION = /^#define (\w+) (.*)\n/gm;

/** A function test's input starts with every constant; only those that its stage might not have are written. */
function callsOf({ constants }: FunctionSpec, stage: Stage, text: string): object {
  const changed = [...text.matchAll(DEFINITION)].filter(([line, name = "", value]) => {
    return constants[name] !== value || stage.tests.some((test) => !test.input.stdin.includes(line));
  });
  const define = Object.fromEntries(changed.map(([, name, value]) => [name, value]));
  return { define: changed.length > 0 ? define : undefined, calls: text.replace(DEFINITION, "") };
}

function indentAt(at: Position | undefined): string {
  const lines = at ? decodeText(readFileSync(at.file)).split("\n").slice(0, at.line) : [];
  return /^ */.exec(lines.findLast((line) => /^ *-(\s|$)/.test(line)) ?? "")?.[0] ?? "";
}

/** Each test as an entry of its stage's `tests`, in the suite's order and under an id that is not yet taken. */
export function proposalsFor(suite: Suite, catches: readonly Catch[]): Proposal[] {
  const taken = new Set(testsOf(suite).map((test) => test.id));
  let number = 0;
  return suite.stages.flatMap((stage) =>
    catches
      .filter(({ test }) => test.stage === stage.id)
      .map(({ test: { input, weight }, mutants }) => {
        do number++;
        while (taken.has(`audit-${number}`));
        const { args, stdin } = input;
        const keys = suite.functions
          ? callsOf(suite.functions, stage, stdin.toString())
          : { args: args.length > 0 ? args : undefined, stdin: stdin.length > 0 ? stdin.toString() : undefined };
        const yaml = stringify([{ id: `audit-${number}`, weight: weight === 0 ? "0" : undefined, ...keys }], {
          schema: "failsafe",
          blockQuote: "literal",
          lineWidth: 0,
        });
        const at = stage.tests.at(-1)?.at;
        return { stage: stage.id, at, yaml: yaml.replace(/^(?=.)/gm, indentAt(at)), catches: mutants.map(survivorOf) };
      }),
  );
}

export function survivorOf({ file, line, change }: Mutant): Survivor {
  return { file, line, change };
}
