// What stands beside the source.
import type { JSX } from "preact";
import { authorOf } from "../../../marks/record/words.ts";
import { groupBy } from "../../../support/group.ts";
import { sumBy } from "../../../support/sum.ts";
import { formatMark, plural } from "../../../support/text.ts";
import { save, withdraw } from "../outbox.ts";
import { hrefOf } from "../route.ts";
import { Button, Shortcut, WithCode } from "../shared/bits.tsx";
import { openDialog } from "../shared/dialog.tsx";
import { TextField } from "../shared/field.tsx";
import { desk } from "../store.ts";
import { moment, signed } from "../words.ts";
import { type StudentContext, standingOfKind } from "./context.ts";
import { Exceptions, Flags } from "./decisions.tsx";
import { Deductions } from "./deductions.tsx";
import { FailuresDialog } from "./failures.tsx";
import type { SourceNote } from "./notes.ts";
import { Rubric } from "./rubric.tsx";
import { Team } from "./team.tsx";

const MAX_FAILURES = 2;

type Props = { marking: StudentContext };

function OverallComment({ marking }: Props): JSX.Element {
  const { row, seen } = marking.work;
  const entries = standingOfKind(marking, "comment");
  // Sheets and copies may each have one. The student reads them all, and an edit replaces them all.
  const text = entries.length > 1 ? (row.comment ?? "") : (entries[0]?.text ?? "");
  return (
    <section>
      <header>
        <h2>Comment</h2>
        <Shortcut of="o" />
      </header>
      <TextField
        id="overall"
        label="Overall comment"
        placeholder="For the student, on the work as a whole"
        value={text}
        seen={seen}
        onSave={(text, seen): void =>
          text ? save([{ kind: "comment", student: row.id, text }], seen) : withdraw(entries, seen)
        }
      />
    </section>
  );
}

function Tests({ marking }: Props): JSX.Element | null {
  const { work, show, moveTo } = marking;
  const { stages, failures, slips } = work;
  if (stages.length === 0) return null;
  const sum = (key: "passed" | "total"): number => sumBy(stages, (stage) => stage[key]);
  const open = (first = failures[0]): void => openDialog(<FailuresDialog marking={marking} first={first} />);
  return (
    <section>
      <header>
        <h2>Tests</h2>
        <span class="muted">
          {sum("passed")} of {sum("total")} pass as handed in
        </span>
      </header>
      <ul class="stages" aria-label="Stages with failures">
        {(sum("passed") === 0 ? [] : stages.filter(({ passed, total }) => passed < total)).map(
          ({ id, title, passed, total }) => (
            <li key={id} class={passed > 0 ? "some" : "none"} title={title}>
              {id} {passed}/{total}
            </li>
          ),
        )}
      </ul>
      {slips.map(({ key, at, summary, accepted, ifAccepted, ifRefused }) => (
        <div class="item" key={key}>
          <Button look="plain" onClick={(): void => at && moveTo(at)}>
            <b class="slip-word">Slip</b> <WithCode text={show(summary)} />{" "}
            <span class="muted">
              {signed(ifAccepted - ifRefused)}, {accepted ? "accepted" : "refused"}
            </span>
          </Button>
          <a href={hrefOf("slips", { key })}>Who else</a>
        </div>
      ))}
      {failures.slice(0, MAX_FAILURES).map((view, index) => (
        <div class="item" key={view.heading}>
          <Button look="plain" onClick={(): void => open(view)}>
            <span class="brief">
              <b class="bad">✗</b> <WithCode text={show(view.failure.summary)} />
            </span>
          </Button>
          {index === 0 && <Shortcut of="t" />}
        </div>
      ))}
      {failures.length > MAX_FAILURES && (
        <Button look="link" onClick={open}>
          All {failures.length} causes
        </Button>
      )}
    </section>
  );
}

function Findings({ marking, notes }: Props & { notes: SourceNote[] }): JSX.Element | null {
  const { work, show, cursor, moveTo } = marking;
  const { review } = work;
  if (!review) return null;
  const findings = notes.filter((note) => note.kind === "finding");
  return (
    <section>
      <header>
        <h2>Style findings</h2>
        <span class="muted">
          {findings.length === 0
            ? "none"
            : `${findings.filter(({ entry }) => entry).length} of ${findings.length} accepted`}
        </span>
      </header>
      <div class="buttons">
        {[...groupBy(findings, ({ rule }) => rule)].map(([rule, found]) => {
          const next = found.find(({ at }) => at.file === cursor?.file && at.line > cursor.line) ?? found[0];
          return (
            <Button key={rule} onClick={(): void => moveTo(next.at)}>
              {rule} <span class="muted">{found.length}</span>
            </Button>
          );
        })}
      </div>
      {review.cap !== undefined && <p>An illegal element caps the suggestion at {formatMark(review.cap)}.</p>}
      {review.notes.map((note) => (
        <p class="muted" key={note}>
          {show(note)}
        </p>
      ))}
    </section>
  );
}

function History({ marking: { work, show } }: Props): JSX.Element {
  return (
    <details class="history">
      <summary>
        History <span class="muted">{plural(work.history.length, "entry", "entries")}</span>
      </summary>
      <ol>
        {work.history.toReversed().map((entry) => (
          <li key={entry.id}>
            {show(entry.words)}
            {entry.why && <i> {show(entry.why)}</i>}
            <br />
            <span class="muted">
              {authorOf(entry)}, {moment(entry.when)}
            </span>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function Panel({ marking, notes }: Props & { notes: SourceNote[] }): JSX.Element {
  const { parts } = desk.value.assignment;
  return (
    <aside class="panel" aria-label="Marks">
      <Flags marking={marking} />
      <Tests marking={marking} />
      {parts.map((part, index) => (
        <Rubric key={part.id} {...{ marking, part, index }} />
      ))}
      {parts.length > 0 && <Deductions marking={marking} />}
      <OverallComment marking={marking} />
      <Team marking={marking} />
      <Findings marking={marking} notes={notes} />
      <Exceptions marking={marking} />
      <History marking={marking} />
    </aside>
  );
}
