// What only a tutor can settle, each with a reason: flags, extensions, hand-in times, files and overrides.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { FlagView } from "../../../class/views.ts";
import { type Change, subjectOf } from "../../../marks/record/entry.ts";
import { groupBy } from "../../../support/group.ts";
import { formatMark } from "../../../support/text.ts";
import { type StandingEntry, save, withdraw } from "../outbox.ts";
import { ask } from "../server.ts";
import { Button } from "../shared/bits.tsx";
import { FormDialog, openDialog } from "../shared/dialog.tsx";
import { readMark } from "../shared/field.tsx";
import { desk } from "../store.ts";
import { clockOf, inWords } from "../words.ts";
import { type StudentContext, standingOfKind } from "./context.ts";

const TITLES = {
  extension: "Give an extension",
  time: "Set the hand-in time",
  file: "Choose the file",
  override: "Override a mark",
};
type Kind = keyof typeof TITLES;
type Values = Record<string, string>;

function Reason({ forStudent = false }: { forStudent?: boolean }): JSX.Element {
  return (
    <label>
      Reason, {forStudent ? "which the student will read" : "for the record only"}
      <input name="why" required pattern=".*\S.*" />
    </label>
  );
}

function Fields({ marking, kind }: { marking: StudentContext; kind: Kind }): JSX.Element {
  const { row, candidates } = marking.work;
  const { due, timeZone, total, autoMax } = desk.value.assignment;
  if (kind === "file") {
    return (
      <label>
        File to mark
        <select name="file">
          {candidates.map(({ file, mark }) => (
            <option key={file} value={file}>
              {marking.show(file)}
              {mark !== undefined && `: ${formatMark(mark)} of ${formatMark(autoMax)} for the tests`}
            </option>
          ))}
        </select>
      </label>
    );
  }
  if (kind === "override") {
    const { auto = "", final = "" } = standingOfKind(marking, "override").at(-1) ?? {};
    return (
      <>
        <label>
          Test mark, out of {formatMark(autoMax)}
          <input name="auto" inputMode="decimal" defaultValue={String(auto)} />
        </label>
        <label>
          Or final mark, out of {formatMark(total)}, whatever the lateness
          <input name="final" inputMode="decimal" defaultValue={String(final)} />
        </label>
      </>
    );
  }
  const known = kind === "time" ? row.submittedAt : (row.extendedTo ?? due);
  return (
    <label>
      {kind === "time" ? "Handed in at" : "New due time"} ({timeZone})
      <input name="time" required placeholder="2026-03-30 18:00" defaultValue={known && clockOf(known)} />
    </label>
  );
}

async function changeOf(marking: StudentContext, kind: Kind, values: Values): Promise<Change> {
  const student = marking.work.row.id;
  if (kind === "file") return { kind, student, file: values.file ?? "" };
  if (kind === "override") {
    const { autoMax, total } = desk.value.assignment;
    const auto = values.auto ? readMark(values.auto, autoMax) : undefined;
    const final = values.final ? readMark(values.final, total) : undefined;
    if (Number.isNaN(auto) || Number.isNaN(final) || (auto ?? final) === undefined) {
      throw new Error(`Give a test mark from 0 to ${autoMax}, or a final mark from 0 to ${total}.`);
    }
    return { kind, student, auto, final, allSlips: standingOfKind(marking, "override").at(-1)?.allSlips };
  }
  const time = await ask<number>("time", { text: values.time ?? "" });
  return kind === "time" ? { kind, student, handedIn: time } : { kind, student, due: time };
}

function DecisionDialog({ marking, first }: { marking: StudentContext; first?: Kind }): JSX.Element {
  const { candidates, seen } = marking.work;
  const offered: Record<Kind, unknown> = {
    extension: desk.value.assignment.due,
    time: desk.value.assignment.due,
    file: candidates.length > 0,
    override: true,
  };
  const kinds = (Object.keys(TITLES) as Kind[]).filter((kind) => offered[kind]);
  const [kind, setKind] = useState(first ?? kinds[0] ?? "override");
  const onSubmit = async (values: Values): Promise<void> =>
    save([await changeOf(marking, kind, values)], seen, values.why);
  return (
    <FormDialog title={first ? TITLES[first] : "Make an exception"} submit="Save" onSubmit={onSubmit}>
      {!first && (
        <label>
          What
          <select value={kind} onChange={({ currentTarget }): void => setKind(currentTarget.value as Kind)}>
            {kinds.map((kind) => (
              <option key={kind} value={kind}>
                {TITLES[kind]}
              </option>
            ))}
          </select>
        </label>
      )}
      <Fields key={kind} marking={marking} kind={kind} />
      <Reason forStudent={kind === "override" || kind === "file"} />
    </FormDialog>
  );
}

export function makeException(marking: StudentContext, first?: Kind): void {
  openDialog(<DecisionDialog marking={marking} first={first} />);
}

function settle({ work, show }: StudentContext, flag: FlagView): void {
  const onSubmit = ({ why }: Values): void =>
    save([{ kind: "settle", student: work.row.id, flag: flag.kind }], work.seen, why);
  openDialog(
    <FormDialog title={flag.settle ?? ""} submit="Save" onSubmit={onSubmit}>
      <p class="muted">{show(flag.reason)}</p>
      <Reason />
    </FormDialog>,
  );
}

function takeBack({ work, show }: StudentContext, entry: StandingEntry): void {
  openDialog(
    <FormDialog
      title="Withdraw an exception"
      submit="Withdraw"
      onSubmit={({ why }): void => withdraw([entry], work.seen, why)}
    >
      <p class="muted">{show(inWords([entry]))}</p>
      <Reason />
    </FormDialog>,
  );
}

/** Entries that stand side by side, as after a merge. Saying one again ends the others. */
function Rivals({ marking: { standing, work, show } }: { marking: StudentContext }): JSX.Element[] {
  const rivals = [...groupBy(standing, subjectOf).values()].filter(({ length }) => length > 1).flat();
  return rivals.map((entry) => (
    <Button key={entry.id} onClick={(): void => save([entry as Change], work.seen, entry.why)}>
      Keep {entry.who}'s {show(inWords([entry]))}
    </Button>
  ));
}

/** A field that is typed over with the same mark saves nothing, so this is how one is given again on a new scale. */
function Rescaled({ marking }: { marking: StudentContext }): JSX.Element[] {
  return [...standingOfKind(marking, "mark"), ...standingOfKind(marking, "rubric")].flatMap((entry) => {
    const part = desk.value.assignment.parts.find(({ id }) => id === entry.part);
    const outOf = entry.kind === "mark" ? part?.outOf : part?.rows.find(({ id }) => id === entry.row)?.marks;
    if (outOf === undefined || outOf === (entry.outOf ?? outOf) || entry.mark > outOf) return [];
    const again = { ...entry, outOf };
    return (
      <Button key={entry.id} onClick={(): void => save([again], marking.work.seen)}>
        Make it {inWords([again])}
      </Button>
    );
  });
}

export function Flags({ marking }: { marking: StudentContext }): JSX.Element | null {
  const flags = marking.work.flags.filter(({ kind }) => kind !== "manual-missing" && kind !== "overridden");
  if (flags.length === 0) return null;
  const isOffered = (kind: string): kind is Kind =>
    kind in TITLES && (kind !== "file" || marking.work.candidates.length > 0);
  return (
    <section class="flags">
      <h2>To look at</h2>
      {flags.map((flag) => (
        <div class="flag" key={flag.kind + flag.reason}>
          <p>
            <b>{flag.kind}</b> {marking.show(flag.reason)}
          </p>
          <div class="buttons">
            {flag.kind === "conflict" && <Rivals marking={marking} />}
            {flag.kind === "conflict" && <Rescaled marking={marking} />}
            {flag.settle && <Button onClick={(): void => settle(marking, flag)}>{flag.settle}</Button>}
            {flag.changes.filter(isOffered).map((kind) => (
              <Button key={kind} onClick={(): void => makeException(marking, kind)}>
                {TITLES[kind]}
              </Button>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}

export function Exceptions({ marking }: { marking: StudentContext }): JSX.Element {
  const { standing, show } = marking;
  const isException = ({ kind }: StandingEntry): boolean => kind in TITLES || kind === "settle";
  return (
    <section>
      <header>
        <h2>Exceptions</h2>
        <Button look="link" shortcut="e" onClick={(): void => makeException(marking)}>
          Extend or override
        </Button>
      </header>
      {standing.filter(isException).map((entry) => (
        <div class="exception" key={entry.id}>
          <p>
            {show(inWords([entry]))}
            <br />
            <span class="muted">{[entry.who, entry.why && show(entry.why)].filter(Boolean).join(": ")}</span>
          </p>
          <Button look="link" onClick={(): void => takeBack(marking, entry)}>
            Withdraw
          </Button>
        </div>
      ))}
    </section>
  );
}
