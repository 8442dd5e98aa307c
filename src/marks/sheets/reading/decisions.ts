// Whether a row was approved. A form's export holds every request, whatever became of it.
import { badCell, type Cell, cellAt, disagreement, filledCell } from "../../../intake/sheets/cells.ts";
import { type Column, wordsOf } from "../../../intake/sheets/columns.ts";
import { dataRows, type Table } from "../../../intake/sheets/table.ts";

export interface Decision {
  outcome: "approved" | "declined" | "undecided";
  cell: Cell;
}

const YES = /^(y|yes|true|ok|okay)$/;
const NO = /^(n|no|false|none|nil)$/;
const APPROVED = /^(extension |request )?(approved?|granted|grant|accept(ed)?|agreed|allowed|confirmed|upheld)$/;
const TURNED_DOWN =
  "declined?|reject(ed)?|denied|deny|refused|revoked|cancell?ed|withdrawn|unapproved|ineligible|void|superseded|not (approved|granted|accepted|upheld)";
const WAITING =
  "pending|undecided|awaiting|under review|in review|on hold|in progress|tb[acd]|to ?do|draft|provisional";
const DECLINED = new RegExp(`^(extension |request )?(${TURNED_DOWN})$`);
const DOUBTFUL = new RegExp(`^(extension |request )?(${TURNED_DOWN}|${WAITING})$`);
/** "Withdrawn by email" and "request was denied", but not "flight cancelled". */
const MENTIONS_DOUBT = new RegExp(
  `(^|\\b(extension|request|application|appeal) (was |is )?)(${TURNED_DOWN}|pending)\\b|\\b(declined|rejected|revoked|awaiting approval|not (yet )?(approved|granted))\\b`,
);

/** These ask for a decision only as a whole heading, which "Valid until" is not. */
const BARE_QUESTION =
  /^((is|extension|request|appeal) )?(eligible|valid|ok|allowed|agreed|upheld|authori[sz]ed|successful)$/;
const STATUS = /\b(status|state|decision|outcome|verdict|approv(al|ed|e)|granted|accepted|confirmed)\b|^result$/;
const NOT_STATUS =
  /\b(enrol\w*|student|visa|submission|reasons?|comments?|notes?|why|id|number|days?|hours?|mark|score|grade)\b/;
/** "No" under any other heading, such as "Outcome sent", may answer another question. */
const ASKS_APPROVAL =
  /^((extension|request|application|appeal|final|course|coordinator|convenor|lecturer|tutor|staff|is|was|it|status|decision|outcome|approv(al|ed|e)|granted|accepted)( |$))+$/;
/** "Approved by" and "Date approved" hold a name or a date once there is a decision. */
const SIGNED = /\b(by|on|at|date|approver)\b/;

export function outcomeOf(text: string): Decision["outcome"] | undefined {
  const words = wordsOf(text);
  if (YES.test(words) || APPROVED.test(words) || /^[✓✔☑✅]\ufe0f?$/u.test(text)) return "approved";
  if (NO.test(words) || DECLINED.test(words) || /^[✗✘❌]$/u.test(text)) return "declined";
  return DOUBTFUL.test(words) ? "undecided" : undefined;
}

export interface DecisionColumns {
  columns: Column[];
  /** Every decision that the row holds. */
  of(row: number): Decision[];
}

/**
 * Looks among the columns that hold nothing else of use. Where rows are `requests`, a status must be understood;
 * elsewhere it may be about anything, such as a tutor's progress, and only doubt matters.
 */
export function decisionsIn(table: Table, spare: readonly Column[], requests: boolean): DecisionColumns {
  const rows = dataRows(table);
  const cellsOf = ({ index }: Column): Cell[] => rows.flatMap((row) => filledCell(table, row, index) ?? []);
  const isStatus = ({ words }: Column): boolean =>
    (STATUS.test(words) && !NOT_STATUS.test(words)) || (requests && BARE_QUESTION.test(words));
  const statuses = spare.filter((column) => isStatus(column) && !SIGNED.test(column.words));
  const refusals = spare.filter(({ words }) => DECLINED.test(words));
  const settled = statuses.length > 0;
  const signatures = spare.filter((it) => requests && !settled && isStatus(it) && cellsOf(it).length > 0);

  const statusIn = (row: number, column: Column): Decision[] => {
    const cell = filledCell(table, row, column.index);
    const outcome = cell && (outcomeOf(cell.text) ?? { 1: "approved" as const, 0: "declined" as const }[cell.text]);
    const asksApproval = ASKS_APPROVAL.test(column.words) || BARE_QUESTION.test(column.words);
    const isVague = outcome === "declined" && !asksApproval && !DECLINED.test(wordsOf(cell?.text ?? ""));
    if (requests)
      return [
        { outcome: (isVague ? undefined : outcome) ?? "undecided", cell: cell ?? cellAt(table, row, column.index) },
      ];
    return cell && outcome && outcome !== "approved" ? [{ outcome: "undecided", cell }] : [];
  };
  const refusalIn = (row: number, { index }: Column): Decision[] => {
    const cell = filledCell(table, row, index);
    if (!cell || NO.test(wordsOf(cell.text)) || cell.text === "0") return [];
    return [{ outcome: requests && YES.test(wordsOf(cell.text)) ? "declined" : "undecided", cell }];
  };
  const signatureIn = (row: number, { index }: Column): Decision[] => {
    const cell = filledCell(table, row, index);
    return [{ outcome: cell ? (outcomeOf(cell.text) ?? "approved") : "undecided", cell: cellAt(table, row, index) }];
  };
  const notes = spare.filter((column) => ![...statuses, ...refusals, ...signatures].includes(column));
  const doubtIn = (row: number, { index }: Column): Decision[] => {
    const cell = filledCell(table, row, index);
    // A reason such as "my visa was denied" casts no doubt on a row that has a status of its own.
    const doubtful = cell && requests && (settled ? DECLINED : MENTIONS_DOUBT).test(wordsOf(cell.text));
    return doubtful ? [{ outcome: "undecided", cell }] : [];
  };
  return {
    columns: requests ? [...statuses, ...refusals, ...signatures] : [],
    of: (row: number): Decision[] => [
      ...statuses.flatMap((column) => statusIn(row, column)),
      ...refusals.flatMap((column) => refusalIn(row, column)),
      ...signatures.flatMap((column) => signatureIn(row, column)),
      ...notes.flatMap((column) => doubtIn(row, column)),
    ],
  };
}

/** The one decision that these amount to, if there are any. */
export function settle(decisions: readonly Decision[]): Decision | undefined {
  const [approved, declined, undecided] = ["approved", "declined", "undecided"].map((outcome) =>
    decisions.find((it) => it.outcome === outcome),
  );
  if (approved && declined) throw disagreement(declined.cell, approved.cell);
  if (declined || !undecided) return declined ?? approved;
  const remedy = "Write Approved or Declined in a column headed status, or remove the row.";
  throw badCell(undecided.cell, "leaves it open whether this row counts", remedy);
}
