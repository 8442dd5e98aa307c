// What a column of a sheet of extensions holds. Such a sheet is often a form's export, with several dates and lengths in
// a row, so a heading is believed only if every word of it is understood.
import { wordsOf } from "../../../intake/sheets/columns.ts";

export type Unit = "hours" | "days" | "weeks";

export type Meaning =
  /** An extension, as it was asked for, granted, or just given. "any" is a date, or a length with its unit. */
  | { role: "asked" | "granted" | "given"; holds: Unit | "date" | "clock" | "any" }
  /** The due time before any extension; when the row was made; a bare "Date" or "Time"; perhaps an extension; the rest. */
  | { role: "original" | "made" | "date" | "time" | "unclear" | "other"; holds?: undefined };

const anyOf = (words: string): RegExp => new RegExp(`\\b(${words.replaceAll(" ", "|")})\\b`);

const ASKED = "request requested requesting asked sought proposed wanted want need needed preferred like";
const GRANTED = "granted approved agreed given allowed awarded";
const ORIGINAL = "original old current previous standard normal usual";
const NEW = "new extended extension extensions revised adjusted extra additional";
const DUE = "due deadline until";
const UNITS = "days? hours? hrs weeks?";
const FILLERS =
  "by date time length duration number no of in at to for the a an s how many long what is do would you your are total calendar submission";

const KNOWN = new RegExp(
  `^((${[ASKED, GRANTED, ORIGINAL, NEW, DUE, UNITS, FILLERS].join(" ").replaceAll(" ", "|")})( |$))+$`,
);
const MADE =
  /^(time ?stamp|(start|completion) time|created( at| on)?|submitted( at| on)?|(date|time) (of )?(request(ed)?|submitted|applied|lodged|received)|request(ed)? (on|at)|request date)$/;
const DECIDED = /^(date (granted|approved|agreed|given)|(granted|approved) (on|at))$/;
const ELSEWHERE = anyOf(
  "late absent sick missed used left remaining reasons? why comments? notes? id ref reference (?<!extended.|due.)by on status",
);

export function meaningOf(heading: string): Meaning | undefined {
  const words = wordsOf(heading);
  const has = (some: string): boolean => anyOf(some).test(words);
  if (MADE.test(words)) return { role: "made" };
  if (words === "date" || words === "time") return { role: words };
  if (DECIDED.test(words) || ELSEWHERE.test(words)) return undefined;
  if (!KNOWN.test(words)) return has(`${NEW} ${DUE} ${UNITS} granted`) ? { role: "unclear" } : undefined;
  if (has(ORIGINAL)) return has(`${DUE} date`) && !has(NEW) ? { role: "original" } : undefined;
  // "Approved date" may be the day of the decision, and a lone "Approved" is a status.
  if (!has(`${NEW} ${DUE} ${UNITS} length duration`) && !/^(granted|requested( date)?)$/.test(words)) return undefined;
  const role = has(GRANTED) ? "granted" : has(ASKED) ? "asked" : "given";
  const units = (["hours", "days", "weeks"] as const).filter((unit) =>
    has(unit === "hours" ? "hours? hrs" : `${unit}?`),
  );
  if (units.length > 0) return { role, holds: (units.length === 1 && units[0]) || "any" };
  if (has("time") && has(DUE) && !has("date")) return { role, holds: "clock" };
  return { role, holds: has(`${DUE} date`) || /extended to/.test(words) ? "date" : "any" };
}
