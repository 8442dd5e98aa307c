import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Change } from "../../../marks/record/entry.ts";
import { formatMark } from "../../../support/text.ts";
import type { AssignmentView } from "../../protocol.ts";
import { save, withdraw } from "../outbox.ts";
import { Button } from "../shared/bits.tsx";
import { MarkField } from "../shared/field.tsx";
import { desk } from "../store.ts";
import { markOr } from "../words.ts";
import { type StandingOf, type StudentContext, standingOfKind } from "./context.ts";

type Part = AssignmentView["parts"][number];

function rowEntries(marking: StudentContext, part: Part, row: string): StandingOf<"rubric">[] {
  return standingOfKind(marking, "rubric").filter((entry) => entry.part === part.id && entry.row === row);
}

function suggestionFor({ work }: StudentContext, part: Part, row: string): number | undefined {
  return part.rubric ? undefined : work.row.style?.rows[row];
}

/** Gives each empty row the style check's suggestion, or full marks if there is no check for it. */
export function fillRubric(marking: StudentContext, parts: Part[] = desk.value.assignment.parts): void {
  const [{ row, seen }, typed] = [marking.work, standingOfKind(marking, "mark")];
  const changes = parts
    .filter(({ id }) => !typed.some(({ part }) => part === id))
    .flatMap((part): Change[] => {
      if (part.rows.length === 0) return [{ kind: "mark", student: row.id, part: part.id, mark: part.outOf }];
      return part.rows.flatMap(({ id, marks }) => {
        const mark = part.rubric ? marks : suggestionFor(marking, part, id);
        if (mark === undefined || rowEntries(marking, part, id).length > 0) return [];
        return { kind: "rubric", student: row.id, part: part.id, row: id, mark };
      });
    });
  save(changes, seen);
}

export function Rubric({ marking, part, index }: { marking: StudentContext; part: Part; index: number }): JSX.Element {
  const { row, seen, review } = marking.work;
  const typed = standingOfKind(marking, "mark").filter((entry) => entry.part === part.id);
  const given = row.manual[index];
  const about = { student: row.id, part: part.id };
  const checked = !part.rubric && part.rows.length > 0;
  // Rows do not fold away under a tutor who is typing.
  const [cameTyped] = useState(typed.length > 0);
  const rows = cameTyped && typed.length > 0 ? [] : part.rows;
  const by = typed.at(-1)?.who ?? row.marker;
  return (
    <section class={typed.length > 0 ? "typed" : ""}>
      <header>
        <h2>{part.title}</h2>
        {!given || given.suggested ? (
          <Button look="link" shortcut="g" onClick={(): void => fillRubric(marking, [part])}>
            {checked ? "Take the suggestions" : "Give full marks"}
          </Button>
        ) : (
          <span class="muted">
            {by && `by ${by}`}
            {given.start !== undefined && given.start !== given.mark && ` · ${formatMark(given.start)} less deductions`}{" "}
            <b class="part-mark">{formatMark(given.mark)}</b> / {part.outOf}
          </span>
        )}
      </header>
      {rows.map(({ id, title, marks }) => {
        const entries = rowEntries(marking, part, id);
        const suggested = suggestionFor(marking, part, id);
        const findings = checked && review?.rows.find((it) => it.id === id)?.findings;
        return (
          <div class="mark-row rubric-mark" key={id}>
            <span>{title}</span>
            <span class="muted hint">
              {findings ? `${findings} found · ` : ""}
              {suggested !== undefined && `suggests ${formatMark(suggested)}`}
            </span>
            <MarkField
              label={`${part.title}: ${title}`}
              most={marks}
              value={String(entries.at(-1)?.mark ?? "")}
              seen={seen}
              onSave={(mark, seen): void =>
                mark === undefined ? withdraw(entries, seen) : save([{ kind: "rubric", ...about, row: id, mark }], seen)
              }
            />
          </div>
        );
      })}
      <div class="mark-row">
        <span>{rows.length > 0 ? "Or one mark" : "Mark"}</span>
        <span class="muted hint">
          {given?.suggested && `${markOr(given.mark)} counts meanwhile`}
          {typed.length > 0 &&
            part.rows.length > 0 &&
            (rows.length > 0 ? "in place of the rows" : "empty it to use the rubric")}
        </span>
        <MarkField
          label={`${part.title} mark`}
          most={part.outOf}
          value={String(typed.at(-1)?.mark ?? "")}
          seen={seen}
          onSave={(mark, seen): void =>
            mark === undefined ? withdraw(typed, seen) : save([{ kind: "mark", ...about, mark }], seen)
          }
        />
      </div>
    </section>
  );
}
