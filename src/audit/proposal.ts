import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { candidateOf } from "../hunt/cases.ts";
import type { Mutant } from "../model/mutant.ts";
import { notationOf } from "../suite/notation.ts";
import { decodeText } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import { kindOf } from "../test-kinds/find.ts";
import { ruleKey } from "./candidates.ts";
import { placeKey } from "./coverage.ts";
import type { Filling, NewTest } from "./fill-gaps.ts";
import type { Proposal, Survivor } from "./result.ts";

function indentAt(at: Position | undefined): string {
  const lines = at ? decodeText(readFileSync(at.file)).split("\n").slice(0, at.line) : [];
  return /^ */.exec(lines.findLast((line) => /^ *-(\s|$)/.test(line)) ?? "")?.[0] ?? "";
}

/** Each test as an entry of its stage's `tests`, in the suite's order. `unreached` is what the suite's own tests miss. */
export function proposalsFor(
  { suite, cases, editor }: Filling,
  tests: readonly NewTest[],
  unreached: { rules: readonly string[]; lines: readonly Position[] },
  newId: () => string,
): Proposal[] {
  return suite.stages.flatMap((stage) =>
    tests
      .filter(({ test }) => test.stage === stage.id)
      .map(({ test, mutants, places, combinations }): Proposal => {
        const [id, { args, text }] = [newId(), test.input];
        const isHidden = test.hidden || stage.tests.every(({ hidden }) => hidden);
        const keys = {
          id,
          hidden: isHidden ? "true" : undefined,
          weight: test.weight === 0 ? "0" : undefined,
          exit_code: test.expected.exitCode === "any" ? "any" : undefined,
          args: args.length > 0 ? args : undefined,
          ...notationOf(suite, kindOf(test)).write(text.toString(), stage),
        };
        const yaml = stringify([keys], { schema: "failsafe", blockQuote: "literal", lineWidth: 0 });
        const at = stage.tests.at(-1)?.at;
        const isUnusual = cases.guard !== "checked" && !editor.isLikelyAllowed(candidateOf(test));
        return {
          id,
          stage: stage.id,
          at,
          yaml: yaml.replace(/^(?=.)/gm, indentAt(at)),
          catches: mutants.map(survivorOf),
          rules: unreached.rules.filter((rule) => places.includes(ruleKey(rule))),
          lines: unreached.lines.filter((line) => places.includes(placeKey(line))),
          combinations,
          ...(isUnusual && { unusual: true }),
        };
      }),
  );
}

export function survivorOf({ file, line, change }: Mutant): Survivor {
  return { file, line, change };
}
