import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import type { Mutant } from "../model/mutant.ts";
import type { Suite } from "../model/suite.ts";
import { notationOf } from "../suite/notation.ts";
import { testsOf } from "../suite/select.ts";
import { decodeText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import { kindOf } from "../test-kinds/find.ts";
import type { CatchingTest } from "./hunt-survivors.ts";
import type { Proposal, Survivor } from "./result.ts";

function indentAt(at: Position | undefined): string {
  const lines = at ? decodeText(readFileSync(at.file)).split("\n").slice(0, at.line) : [];
  return /^ */.exec(lines.findLast((line) => /^ *-(\s|$)/.test(line)) ?? "")?.[0] ?? "";
}

/** Each test as an entry of its stage's `tests`, in the suite's order and under an id that is not yet taken. */
export function proposalsFor(suite: Suite, catches: readonly CatchingTest[]): Proposal[] {
  const taken = new Set(testsOf(suite).map((test) => test.id));
  let number = 0;
  return suite.stages.flatMap((stage) =>
    catches
      .filter(({ test }) => test.stage === stage.id)
      .map(({ test: { input, weight }, mutants }) => {
        do number++;
        while (taken.has(`audit-${number}`));
        const { args, text } = input;
        const written = notationOf(suite, kindOf({ input })).write(text.toString(), stage);
        const keys = { args: args.length > 0 ? args : undefined, ...written };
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
