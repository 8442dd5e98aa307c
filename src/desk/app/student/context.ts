import type { SourceLine } from "../../../model/slip.ts";
import type { Listed, WorkView } from "../../protocol.ts";
import type { StandingEntry } from "../outbox.ts";

/** What every part of a student's screen is given. */
export interface StudentContext {
  student: Listed;
  work: WorkView;
  standing: StandingEntry[];
  /** Makes their text fit to show. */
  show(text: string): string;
  cursor: SourceLine | undefined;
  moveTo(at: SourceLine): void;
  /** The line comment that is being written. */
  writing: { note: string; at: SourceLine } | undefined;
  write(comment: StudentContext["writing"]): void;
}

export type StandingOf<Kind> = Extract<StandingEntry, { kind: Kind }>;

export function standingOfKind<Kind extends StandingEntry["kind"]>(
  { standing }: StudentContext,
  kind: Kind,
): StandingOf<Kind>[] {
  return standing.filter((entry): entry is StandingOf<Kind> => entry.kind === kind);
}

export function isAt(a: SourceLine | undefined, b: SourceLine | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}
