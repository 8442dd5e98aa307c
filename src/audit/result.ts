// What an audit finds. It is also the `json` report, so it holds only JSON.

import type { Test } from "../model/suite.ts";
import type { Unfairness } from "../reference/fairness.ts";
import type { Position } from "../support/errors.ts";

export const AUDIT_VERSION = 1;

export type FindingKind =
  | Unfairness["kind"]
  | "stale"
  | "duplicate"
  | "unreached-rule"
  | "empty-program-scores"
  | "starter-scores"
  | "model-fails"
  | "missed-mutant";

export interface AuditFinding {
  kind: FindingKind;
  at?: Position;
  problem: string;
  remedy: string;
  /** The id of the proposed test that would settle it. */
  proposal?: string;
}

export function findingOn(test: Test, kind: FindingKind, problem: string, remedy: string): AuditFinding {
  return { kind, at: test.at, problem: `test "${test.id}": ${problem}`, remedy };
}

/** A planted mistake that passed every test. */
export interface Survivor extends Position {
  change: string;
}

/** A test that the suite lacks. */
export interface Proposal {
  id: string;
  stage: string;
  /** Where the stage's last test starts. */
  at?: Position;
  /** An entry for the stage's `tests`, indented to go just above that line. */
  yaml: string;
  catches: Survivor[];
  /** The rules, and the model's lines, that no test of the suite reaches and this one does. */
  rules: string[];
  lines: Position[];
  /** In a longer test that is for none of those: how many things it does that no other test does. */
  combinations?: number;
  /** It has a word of the model's that no test has, and nothing could check how that is written. */
  unusual?: true;
}

export interface Mutation {
  /** Mutants that compile. */
  planted: number;
  caught: number;
  /** Survivors that one of the proposals catches. */
  missed: number;
  /** Those of the audit's that catch a mutant. */
  proposals: Proposal[];
  /** Survivors that behaved like the model on every input that was tried. Most are no mistake at all. */
  indistinguishable: Survivor[];
  /** How many inputs the hunt had to choose from. */
  inputs: number;
  /** As in `Audit`. */
  guessed: boolean;
}

export interface Audit {
  version: typeof AUDIT_VERSION;
  suite: string;
  /** The suite is clean if there are none. */
  findings: AuditFinding[];
  tests: number;
  /** Absent without an engine, or a model that is staged or has markers. */
  rules?: { reached: number; total: number };
  /** Of the model's lines on which a statement starts. Absent unless it can be traced, and passes every test. */
  lines?: { reached: number; total: number; unreached: Position[] };
  /** Over all tests, hidden ones included. */
  scores: { max: number; empty: number; starter?: number };
  mutation: Mutation | { skipped: string };
  /** In the suite's order. */
  proposals: Proposal[];
  /** The suite has no engine, generator, validator or `@unspecified`, so nothing says that the handout allows them. */
  guessed: boolean;
  /** The ids of the proposals that were added to the suite, if that was asked for. */
  accepted?: string[];
  /** In a lab, each exercise's own audit. The rest is their sum. */
  exercises?: Audit[];
}
