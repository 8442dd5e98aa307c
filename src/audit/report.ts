import { formatProblem } from "../support/errors.ts";
import { groupsOf } from "../support/group.ts";
import { firstFew, formatMark, plural, printable } from "../support/text.ts";
import type { Audit, Proposal, Survivor } from "./result.ts";

const MAX_CATCHES_SHOWN = 3;
const MAX_CHANGE_CHARACTERS = 150;

function survivorText({ file, line, change }: Survivor): string {
  return `${file}:${line}: ${change.length > MAX_CHANGE_CHARACTERS ? `${change.slice(0, MAX_CHANGE_CHARACTERS)}...` : change}`;
}

function gapsText({ catches, rules, lines }: Proposal): string[] {
  const mutants = catches.slice(0, MAX_CATCHES_SHOWN).map((survivor) => `  ${survivorText(survivor)}`);
  if (catches.length > mutants.length) mutants.push(`  ... and ${catches.length - mutants.length} more`);
  const places =
    rules.length > 0 ? rules.map((id) => `rule "${id}"`) : lines.map(({ file, line }) => `${file}:${line}`);
  return [
    ...(places.length > 0 ? [`No test reaches ${firstFew(places, MAX_CATCHES_SHOWN)}.`] : []),
    ...(mutants.length > 0 ? ["No test notices if:", ...mutants] : []),
  ];
}

/** What a test catches quotes the model, so it stays outside the text that is pasted into a suite. */
function proposalText(proposal: Proposal): string {
  const { stage, at, yaml, unusual } = proposal;
  const where = at ? `, just above ${at.file}:${at.line}` : "";
  const doubt = unusual
    ? ["  None of your tests has a word that this one has, so check that it is written as the handout says."]
    : [];
  return [...gapsText(proposal), ...doubt, `  Add this test to stage ${stage}${where}:`, yaml.trimEnd()].join("\n");
}

/** They would fill pages, so they are only named. */
function longTestsText(proposals: readonly Proposal[]): string[] {
  const rows = groupsOf(proposals, ({ stage }) => stage).map(
    (alike) => `  stage ${alike[0].stage}: ${alike.map(({ id }) => id).join(", ")}`,
  );
  const heading = `Also proposed: ${plural(proposals.length, "longer test")}, in which the model's branches follow each other in new ways. --format json shows them.`;
  return rows.length > 0 ? [[heading, ...rows].join("\n")] : [];
}

function untoldMutants({ mutation }: Audit): string[] {
  if ("skipped" in mutation || mutation.indistinguishable.length === 0) return [];
  const tried = `none of ${plural(mutation.inputs, "other input")} told these mutants from the model`;
  const heading = mutation.guessed ? `Check by eye: no test notices, and ${tried}.` : `Not findings: ${tried}.`;
  return [[heading, ...mutation.indistinguishable.map((survivor) => `  ${survivorText(survivor)}`)].join("\n")];
}

function nextSteps({ proposals, guessed, accepted }: Audit, command: string): string[] {
  if (accepted && accepted.length > 0)
    return [
      `Added ${plural(accepted.length, "test")} to the suite, with expected output. The figures below are from before.`,
    ];
  if (proposals.length === 0) return [];
  const doubt =
    "These inputs may be outside the handout, so read each before you accept it.\n" +
    '  To rule such inputs out, mark the model with "@unspecified", or give the suite a "validator".';
  const [all, some] = [`${command} --accept`, `${command} --accept=${proposals[0]?.id},...`];
  const how =
    proposals.length > 1
      ? `To add them all and record their output: ${all}\n  For only some: ${some}`
      : `To add it and record its output: ${all}`;
  return [...(guessed ? [doubt] : []), how];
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

function heading(text: string): string {
  return `${text}\n${"-".repeat(text.length)}`;
}

/** What matters most comes last, where a terminal leaves it in view. `command` repeats the audit. */
export function renderAudit(audit: Audit, command = "stagemark audit SUITE"): string {
  const isShown = ({ id }: Proposal): boolean => !audit.accepted?.includes(id);
  const details = (audit.exercises ?? [audit]).flatMap((part) => [
    ...(part === audit ? [] : [heading(part.suite)]),
    ...unreachedLines(part),
    ...untoldMutants(part),
    ...longTestsText(part.proposals.filter((one) => isShown(one) && one.combinations)),
    ...part.proposals.filter((one) => isShown(one) && !one.combinations).map(proposalText),
    ...part.findings.filter(({ kind }) => kind !== "missed-mutant").map(formatProblem),
    ...(part === audit ? [] : [summary(part)]),
  ]);
  if (audit.exercises) details.push(heading("The whole lab"));
  return printable(`${[...details, ...nextSteps(audit, command), summary(audit)].join("\n\n")}\n`);
}
