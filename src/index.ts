// The library: what the command line uses. The API for writing engines is "stagemark/engine".

export { type AuditOptions, auditSuite } from "./audit/audit.ts";
export type { Audit, AuditFinding } from "./audit/result.ts";
export { type Audience, type Bundle, bundleSuite, bundleWithReference } from "./author/bundle/bundle.ts";
export { type Imported, type ImportOptions, importSuite } from "./author/import/import.ts";
export { type InitOptions, initSuite, type NewSuite } from "./author/init/init.ts";
export type { Grader, GradeSettings } from "./class/grader.ts";
export { type History, readHistory } from "./class/history.ts";
export { type MarkOptions, markClass, type Progress } from "./class/mark-class.ts";
export { openMarks } from "./class/marks-folder.ts";
export { type MergeOptions, mergeFolders, mergeShards } from "./class/merge/merge.ts";
export type { ClassReport } from "./class/publish.ts";
export { type Release, releaseMarks } from "./class/release.ts";
export type { Row, RowFlag } from "./class/rows/row.ts";
export type { MarksFolder, StudentView } from "./class/views.ts";
export { firstDifference } from "./compare/difference.ts";
export type { TotalOptions } from "./course/options.ts";
export { type CourseTotals, totalCourse } from "./course/plain-totals.ts";
export { type FailureGroup, groupFailures } from "./explain/groups.ts";
export { examineMachine } from "./grade/doctor.ts";
export { type GradeOptions, gradeSubmission } from "./grade/grade.ts";
export { type Backup, keepBackup, listBackups } from "./handin/backups.ts";
export { restoreBackup } from "./handin/restore.ts";
export { type Submitted, submit } from "./handin/submit.ts";
export { type HuntOptions, type HuntResult, hunt } from "./hunt/hunt.ts";
export { openCohort } from "./intake/cohort.ts";
export type { Attempt, Cohort, Student } from "./intake/model.ts";
export type { Change, Entry } from "./marks/record/entry.ts";
export type { Failure } from "./model/failure.ts";
export { exercisesOf } from "./model/lab.ts";
export {
  type ExerciseResult,
  type Provenance,
  type Result,
  resultsOf,
  type StageResult,
  type TestResult,
} from "./model/result.ts";
export type { MarkingScheme, SlipRules } from "./model/scheme.ts";
export type { LineEdit, Slip, SuspectLine } from "./model/slip.ts";
export type { StyleReview } from "./model/style-review.ts";
export type { Submission } from "./model/submission.ts";
export type { CompareOptions, Limits, Stage, Suite, Test } from "./model/suite.ts";
export type { Check } from "./model/toolchain.ts";
export type { Difference, VerdictKind } from "./model/verdict.ts";
export { openQueueGrader, runWorker } from "./queue/on-demand.ts";
export type { QueueOptions } from "./queue/queue-grader.ts";
export type { WorkerOptions } from "./queue/worker.ts";
export type { Engine } from "./reference/engine.ts";
export { type GenerateOptions, type Generation, generateSuite } from "./reference/generate.ts";
export { loadEngine } from "./reference/load-engine.ts";
export { type Transcript, transcribe } from "./reference/transcript.ts";
export type { ReportContext } from "./report/context.ts";
export { FORMATS, type Format, renderReport } from "./report/formats.ts";
export { failureText } from "./report/text.ts";
export type { Comparison, Pair } from "./similarity/compare.ts";
export { compareClass, type SimilarityOptions } from "./similarity/compare-class.ts";
export { reviewStyle } from "./style/review.ts";
export { loadSuite } from "./suite/load.ts";
export { EXIT, HarnessError, StagemarkError, SuiteError, UsageError } from "./support/errors.ts";
export type { NamedFile } from "./support/files.ts";
export { VERSION } from "./support/version.ts";
export { type Machine, type MachineOptions, openMachine } from "./testing/machine.ts";
export { type LocalSubmission, readSubmission } from "./testing/read-submission.ts";
