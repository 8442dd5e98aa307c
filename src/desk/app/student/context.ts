import type { SourceLine } from "../../../model/slip.ts";
import type { Listed, Work } from "../../protocol.ts";
import type { Standing } from "../outbox.ts";

/** What every part of a student's screen is given. */
export interface Marking {
  student: Listed;
  work: Work;
  standing: Standing[];
  /** Makes their text fit to show. */
  show(text: string): string;
  cursor: SourceLine | undefined;
  moveTo(at: SourceLine): void;
  /** The line comment that is being written. */
  writing: { note: string; at: SourceLine } | undefined;
  write(comment: Marking["writing"]): void;
}

export type StandingOf<Kind> = Extract<Standing, { kind: Kind }>;

export function standingOfKind<Kind extends Standing["kind"]>({ standing }: Marking, kind: Kind): StandingOf<Kind>[] {
  return standing.filter((entry): entry is StandingOf<Kind> => entry.kind === kind);
}

export function isAt(a: SourceLine | undefined, b: SourceLine | undefined): boolean {
  return a !== undefined && a.file === b?.file && a.line === b.line;
}
