import type { StyleSettings } from "../../../model/style-settings.ts";
import type { Place } from "../../../model/syntax.ts";
import type { Source } from "./source.ts";
import type { Authorship, CourseCode } from "./starter.ts";

/** What a rule looks at. */
export interface Subject extends Authorship {
  source: Source;
  /** All of the submission's C files, this one included. */
  submission: Source[];
  course: CourseCode;
  /** The functions in which the student only tries their work out. */
  trials: Set<string>;
  settings: StyleSettings;
}

export interface StyleRemark {
  at: Place;
  message: string;
  fix: string;
  /** How many findings it counts as, when not one. Infinity takes all of a row's marks. */
  weight?: number;
}

export type StyleRule = (subject: Subject) => StyleRemark[];
