import { formatProblem } from "../support/errors.ts";
import { groupsOf } from "../support/group.ts";
import { formatMark, plural, printable } from "../support/text.ts";
import type { Audit, Mutation, Proposal, Survivor } from "./result.ts";

const MAX_CATCHES_SHOWN = 3;
const MAX_CHANGE_CHARACTERS = 150;

function survivorText({ file, line, change }: Survivor): string {
  return `${file}:${line}: ${change.length > MAX_CHANGE_CHARACTERS ? `${change.slice(0, MAX_CHANGE_CHARACTERS)}...` : change}`;
}

/** What a test catches quotes the model, so it stays outside the text that is pasted into a suite. */
function proposalText({ stage, at, yaml, catches }: Proposal): string {
  const lines = catches.slice(0, MAX_CATCHES_SHOWN).map((survivor) => `  ${survivorText(survivor)}`);
  if (catches.length > lines.length) lines.push(`  ... and ${catches.length - lines.length} more`);
  const where = at ? `, just above ${at.file}:${at.line}` : "";
  return ["No test notices if:", ...lines, `  Add this test to stage ${stage}${where}:`, yaml.trimEnd()].join("\n");
}

function mutationSections({ proposals, indistinguishable, inputs, guessed }: Mutation): string[] {
  const sections = proposals.map(proposalText);
  if (proposals.length > 0) {
    sections.push('Then run "stagemark generate", which needs a "model" or an "engine" in the suite.');
  }
  if (indistinguishable.length > 0) {
    const tried = `none of ${plural(inputs, "other input")} told these mutants from the model`;
    const heading = guessed ? `Check by eye: no test notices, and ${tried}.` : `Not findings: ${tried}.`;
    sections.unshift([heading, ...indistinguishable.map((survivor) => `  ${survivorText(survivor)}`)].join("\n"));
  }
  if (guessed && sections.length > 0) {
    sections.push(
      "The hunt could only vary the numbers in your tests, so it misses other gaps, and may propose what is not allowed.\n" +
        '  Give the suite a "generator" or an "engine" for a wider hunt that makes only valid inputs.',
    );
  }
  return sections;
}

function unreachedLines({ lines }: Audit): string[] {
  const files = groupsOf(lines?.unreached ?? [], ({ file }) => file);
  const rows = files.map((places) => `  ${places[0].file}: ${places.map(({ line }) => line).join(", ")}`);
  return rows.length > 0 ? [["No test reaches these lines of the model:", ...rows].join("\n")] : [];
}

/** Rounded down, so that 100% means all. */
function caughtOf(caught: number, total: number): string {
  return `${caught} of ${total} caught${total > 0 ? ` (${Math.floor((1000 * caught) / total) / 10}%)` : ""}`;
}

function mutationSummary(mutation: Audit["mutation"]): string {
  if ("skipped" in mutation) return `not tested: ${mutation.skipped}`;
  const { planted, caught, missed, indistinguishable, guessed } = mutation;
  const untold = indistinguishable.length;
  if (untold === 0) return caughtOf(caught, planted);
  // So narrow a hunt is no evidence that a survivor is harmless.
  if (guessed) return `${caughtOf(caught, planted)}; ${untold} of the rest may be harmless, or gaps in the tests`;
  return `${caughtOf(caught, caught + missed)}; ${untold} more of the ${planted} planted could not be told from the model`;
}

function summary({ suite, findings, tests, rules, lines, scores, mutation }: Audit): string {
  const outOf = (score: number): string => `scores ${formatMark(score)} of ${formatMark(scores.max)}`;
  const rows = [
    ["Tests", String(tests)],
    [
      "Rules",
      rules
        ? `${rules.reached} of ${rules.total} reached`
        : "not checked, nor is fairness: the suite has no engine, and its model no stages or rules",
    ],
    ...(lines ? [["Model's lines", `${lines.reached} of ${lines.total} reached`]] : []),
    ["Empty program", outOf(scores.empty)],
    ...(scores.starter === undefined ? [] : [["Starter code", outOf(scores.starter)]]),
    ["Mutants", mutationSummary(mutation)],
  ];
  const verdict = findings.length === 0 ? "no findings" : plural(findings.length, "finding");
  return [...rows.map(([label = "", value]) => `${label.padEnd(15)}${value}`), "", `${suite}: ${verdict}.`].join("\n");
}

/** What matters most comes last, where a terminal leaves it in view. */
export function renderAudit(audit: Audit): string {
  const others = audit.findings.filter(({ kind }) => kind !== "missed-mutant").map(formatProblem);
  const mutants = "skipped" in audit.mutation ? [] : mutationSections(audit.mutation);
  return printable(`${[...unreachedLines(audit), ...mutants, ...others, summary(audit)].join("\n\n")}\n`);
}
