import { availableParallelism } from "node:os";
import { exercisesOf } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import { testsOf } from "../suite/select.ts";
import { UsageError } from "../support/errors.ts";
import { workFor } from "../testing/lab-work.ts";
import { type MachineOptions, machineFor, openMachine } from "../testing/machine.ts";
import { readSubmission } from "../testing/read-submission.ts";
import { acceptProposals } from "./accept.ts";
import { auditExercise } from "./exercise.ts";
import { labAudit } from "./lab.ts";
import { loadForAudit } from "./load.ts";
import type { Audit, Proposal } from "./result.ts";

export interface AuditOptions extends MachineOptions {
  /** A model solution's file or folder, in place of the suite's own. */
  model?: string;
  /** False leaves out mutation testing, and the hunt for better tests. */
  mutants?: boolean;
  /** The same seed gives the same audit. Default: 1. */
  seed?: number;
  /** How many inputs the hunt makes. */
  runs?: number;
  /** Adds the proposals to the suite, or those with these ids. */
  accept?: boolean | readonly string[];
  jobs?: number;
  /** Told what is happening during the slow parts. */
  progress?(message: string): void;
}

function idsBeside(suite: Suite): () => string {
  const taken = new Set(testsOf(suite).map((test) => test.id));
  let number = 0;
  return () => {
    do number++;
    while (taken.has(`audit-${number}`));
    return `audit-${number}`;
  };
}

function requireRecorder(suite: Suite): void {
  if (exercisesOf(suite).some(({ engine, model }) => engine || model)) return;
  const remedy = 'Name the model solution as "model" in the suite.';
  throw new UsageError(`${suite.name} has no "model" or "engine" to record new tests from`, remedy);
}

function chosen(proposals: readonly Proposal[], accept: true | readonly string[]): Proposal[] {
  const unknown = accept === true ? undefined : accept.find((id) => !proposals.some((proposal) => proposal.id === id));
  if (unknown === undefined) return proposals.filter(({ id }) => accept === true || accept.includes(id));
  const remedy = "Give ids from an audit of the suite as it is now, with the same options. Nothing was added.";
  throw new UsageError(`no test "${unknown}" is proposed`, remedy);
}

/** How good a suite is: its design, the marks that it gives away, and the mistakes that it misses. */
export async function auditSuite(nameOrPath: string, options: AuditOptions = {}): Promise<Audit> {
  const { seed = 1, runs, accept, jobs: lanes = availableParallelism(), progress = (): void => {} } = options;
  const { suite, findings } = await loadForAudit(nameOrPath);
  if (accept) requireRecorder(suite);
  const given = options.model === undefined ? undefined : readSubmission(suite, options.model);
  const machine = await openMachine(suite, options);
  if (machine.notice) progress(machine.notice);

  const shared = { quick: options.mutants === false, seed, runs, lanes, newId: idsBeside(suite), progress };
  const audits: Audit[] = [];
  for (const exercise of exercisesOf(suite)) {
    if (exercise.exercise) progress(`Exercise ${exercise.exercise.id}:`);
    const model = (given && workFor(exercise, suite, given)?.files) ?? exercise.model;
    const own = await auditExercise({ ...exercise, model }, machineFor(exercise, machine), shared);
    audits.push(audits.length === 0 ? { ...own, findings: [...findings, ...own.findings] } : own);
  }
  const audit = suite.exercises ? labAudit(suite.name, audits) : (audits[0] as Audit);
  if (!accept) return audit;
  const accepted = chosen(audit.proposals, accept);
  if (accepted.length > 0) await acceptProposals(nameOrPath, accepted, { sandbox: options.sandbox });
  const ids = accepted.map(({ id }) => id);
  const settled = (part: Audit): Audit => ({
    ...part,
    findings: part.findings.filter(({ proposal }) => proposal === undefined || !ids.includes(proposal)),
    exercises: part.exercises?.map(settled),
  });
  return { ...settled(audit), accepted: ids };
}
