import { availableParallelism } from "node:os";
import { languageOf, languagesWith } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import { loadEngine } from "../reference/load-engine.ts";
import { testsOf } from "../suite/select.ts";
import { type MachineOptions, openMachine, withBox } from "../testing/machine.ts";
import { readSubmission } from "../testing/read-submission.ts";
import { linesReached, modelChecks, traceModel } from "./coverage.ts";
import { buildNoWork, freeMarks } from "./free-marks.ts";
import { loadForAudit } from "./load.ts";
import { testMutants } from "./mutation.ts";
import { AUDIT_VERSION, type Audit } from "./result.ts";
import { duplicateTests, unfairTests, unreachedRules } from "./static-checks.ts";

const DEFAULT_RUNS = 3000;
/** The model must answer each input, and an interpreter takes tens of times as long to start. */
const DEFAULT_SLOW_RUNS = 300;

export interface AuditOptions extends MachineOptions {
  /** A model solution's file or folder, in place of the suite's own. */
  model?: string;
  /** False leaves out mutation testing. */
  mutants?: boolean;
  /** The same seed gives the same audit. Default: 1. */
  seed?: number;
  /** How many inputs the hunt makes. */
  runs?: number;
  jobs?: number;
  /** Told what is happening during the slow parts. */
  progress?(message: string): void;
}

function whyNoMutants(suite: Suite, wanted = true): string | undefined {
  if (!wanted) return "--no-mutants was given.";
  if (!languageOf(suite)?.loadSlips) return `mistakes can be planted only in ${languagesWith("loadSlips")}.`;
  return suite.model
    ? undefined
    : 'there is no model solution. Give one with --model FILE, or as "model" in the suite.';
}

/** How good a suite is: its design, the marks that it gives away, and the mistakes that it misses. */
export async function auditSuite(nameOrPath: string, options: AuditOptions = {}): Promise<Audit> {
  const { seed = 1, jobs: lanes = availableParallelism(), progress = (): void => {} } = options;
  const loaded = await loadForAudit(nameOrPath);
  const model = options.model === undefined ? loaded.suite.model : readSubmission(loaded.suite, options.model).files;
  const suite = { ...loaded.suite, model };
  const runs = options.runs ?? (languageOf(suite)?.startsQuickly ? DEFAULT_RUNS : DEFAULT_SLOW_RUNS);
  const [engine, machine] = await Promise.all([loadEngine(suite), openMachine(suite, options)]);
  if (machine.notice) progress(machine.notice);

  const tests = testsOf(suite);
  const unreached = engine ? unreachedRules(engine, tests) : [];
  const total = Object.keys(engine?.rules ?? {}).length;
  const design = [...(engine ? unfairTests(engine, tests) : []), ...duplicateTests(tests), ...unreached];
  return withBox(machine, lanes, async (box): Promise<Audit> => {
    const context = { suite, engine, machine, box, lanes };
    const noWork = await buildNoWork(context);
    const free = await freeMarks(context, noWork);
    const checks = await modelChecks(context);
    const coverage = await traceModel(context);
    const skipped = whyNoMutants(suite, options.mutants);
    const { mutation, findings } = skipped
      ? { mutation: { skipped }, findings: [] }
      : await testMutants(context, noWork, coverage, { seed, runs, progress });
    return {
      version: AUDIT_VERSION,
      suite: suite.name,
      findings: [...loaded.findings, ...design, ...(checks?.findings ?? []), ...free.findings, ...findings],
      tests: tests.length,
      rules: engine ? { reached: total - unreached.length, total } : checks?.rules,
      lines: checks ? checks.lines : await linesReached(context, coverage),
      scores: free.scores,
      mutation,
    };
  });
}
