// Deciding one student's slip, on their own screen or on the slips screen.
import type { JSX } from "preact";
import type { SlipView } from "../../../class/views.ts";
import { formatMark, plural } from "../../../support/text.ts";
import type { WorkView } from "../../protocol.ts";
import { type StandingEntry, save, standingOf, withdraw } from "../outbox.ts";
import { desk } from "../store.ts";
import { signed } from "../words.ts";
import { Button } from "./bits.tsx";

/** Where the student has no entry on this slip. */
const DECIDED_BY = { scheme: "by the scheme", class: "for all who made it", student: "by an override" };

export function decideSlip({ row, seen }: WorkView, key: string, accepted: boolean): void {
  save([{ kind: "slip", student: row.id, key, accepted }], seen);
}

function ownDecisions(work: WorkView, key: string): (StandingEntry & { kind: "slip" })[] {
  return standingOf(work).flatMap((entry) =>
    entry.kind === "slip" && entry.key === key && entry.student ? entry : [],
  );
}

export function undecideSlip(work: WorkView, key: string): void {
  withdraw(ownDecisions(work, key), work.seen);
}

export function Stakes({ ifAccepted, ifRefused, accepted }: Omit<SlipView, "edits">): JSX.Element {
  const { autoMax } = desk.value.assignment;
  const width = (marks: number): { width: string } => ({ width: `${(100 * Math.max(0, marks)) / autoMax}%` });
  return (
    <div class={`stakes ${accepted ? "accepted" : "refused"}`}>
      <span class="if-refused">
        <b>{formatMark(ifRefused)}</b> if refused
      </span>
      <span class="bar" aria-hidden="true">
        <span class="kept" style={width(ifRefused)} />
        <span class="at-stake" style={width(ifAccepted - ifRefused)} />
      </span>
      <span class="if-accepted">
        <b>{formatMark(ifAccepted)}</b> if accepted
      </span>
      <b class="difference">{signed(ifAccepted - ifRefused)}</b>
    </div>
  );
}

function tiesOf({ blocked, neededBy, accepted }: SlipView): string {
  if (blocked) return ". It earns nothing while a slip that it needs is refused.";
  if (neededBy === 0) return "";
  return `. ${accepted ? "Refusing it also forfeits" : "That also forfeits"} ${plural(neededBy, "other slip")}.`;
}

export function SlipChoice({ work, slip, keys }: { work: WorkView; slip: SlipView; keys: boolean }): JSX.Element {
  const own = ownDecisions(work, slip.key).at(-1);
  const accepted = own?.accepted ?? slip.accepted;
  const by = own ? `by ${own.who}` : DECIDED_BY[slip.decidedBy];
  const choose = (accept: boolean) => (): void => decideSlip(work, slip.key, accept);
  return (
    <div class="slip-choice">
      <span class="choices">
        <Button look="accept" pressed={accepted} shortcut={keys && "a"} onClick={choose(true)}>
          Accept
        </Button>
        <Button look="refuse" pressed={!accepted} shortcut={keys && "r"} onClick={choose(false)}>
          Refuse
        </Button>
      </span>
      <span class="muted">
        {accepted ? "Accepted" : "Refused"} {by}
        {tiesOf(slip)}
      </span>
      {own && (
        <Button look="link" onClick={(): void => undecideSlip(work, slip.key)}>
          Undo
        </Button>
      )}
    </div>
  );
}
