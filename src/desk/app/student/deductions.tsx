import type { JSX } from "preact";
import type { DeductionView } from "../../../class/views.ts";
import type { Change } from "../../../marks/record/entry.ts";
import { formatMark, plural } from "../../../support/text.ts";
import { newId, save, withdraw } from "../outbox.ts";
import { Button, Shortcut } from "../shared/bits.tsx";
import { closeDialog, FormDialog, openDialog } from "../shared/dialog.tsx";
import { readMark } from "../shared/field.tsx";
import { desk } from "../store.ts";
import { type StudentContext, standingOfKind } from "./context.ts";

export function toggleDeduction(marking: StudentContext, deduction: string): void {
  const { work, cursor } = marking;
  const given = standingOfKind(marking, "deduct").filter((entry) => entry.deduction === deduction);
  if (given.length > 0) withdraw(given, work.seen);
  else save([{ kind: "deduct", student: work.row.id, deduction, at: cursor }], work.seen);
}

interface DialogProps {
  marking: StudentContext;
  /** Absent for a new one, which this student is then given. */
  old?: DeductionView;
}

function DeductionDialog({ marking: { work, cursor }, old, seen }: DialogProps & { seen: number }): JSX.Element {
  const { parts } = desk.value.assignment;
  const onSubmit = ({ title = "", marks: typed = "", part = parts[0]?.id ?? "" }: Record<string, string>): void => {
    const most = parts.find(({ id }) => id === part)?.outOf ?? 0;
    const [deduction, marks] = [old?.deduction ?? newId(), readMark(typed.replace(/^[-−]/, ""), most)];
    if (Number.isNaN(marks)) throw new Error(`Give a number of marks from 0 to ${most}.`);
    const given: Change[] = old ? [] : [{ kind: "deduct", student: work.row.id, deduction, at: cursor }];
    save([{ kind: "deduction", deduction, part, title, marks }, ...given], seen);
  };
  const remove = old && (
    <Button
      look="danger"
      onClick={(): void => {
        withdraw([{ ...old, kind: "deduction", id: old.entry, who: "", when: "" }], seen);
        closeDialog();
      }}
    >
      Delete for everybody
    </Button>
  );
  return (
    <FormDialog
      title={old ? "Change a deduction" : "New deduction"}
      submit={old ? `Change it for ${plural(old.students, "student")}` : "Give it to this student"}
      onSubmit={onSubmit}
      extra={remove}
    >
      <label>
        What the student is told
        <input name="title" required pattern=".*\S.*" defaultValue={old?.title} />
      </label>
      <label>
        Marks off
        <input name="marks" required inputMode="decimal" defaultValue={String(old?.marks ?? "")} />
      </label>
      {parts.length > 1 && (
        <label>
          Part
          <select name="part">
            {parts.map(({ id, title }) => (
              <option key={id} value={id} selected={id === old?.part}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      <p class="muted">Every tutor can use it. Changing it changes the mark of everybody who has it.</p>
    </FormDialog>
  );
}

export function editDeduction(props: DialogProps): void {
  if (desk.value.assignment.parts.length > 0) openDialog(<DeductionDialog {...props} seen={desk.value.seen} />);
}

export function Deductions({ marking }: { marking: StudentContext }): JSX.Element {
  const { deductions, assignment } = desk.value;
  const given = new Set(standingOfKind(marking, "deduct").map(({ deduction }) => deduction));
  const partOf = ({ part }: DeductionView): string | undefined => assignment.parts.find(({ id }) => id === part)?.title;
  return (
    <section>
      <header>
        <h2>Deductions</h2>
        <Button look="link" shortcut="d" onClick={(): void => editDeduction({ marking })}>
          New deduction
        </Button>
      </header>
      {deductions.length === 0 && <p class="muted">Written once, then given with one key.</p>}
      {deductions.map((old, index) => (
        <div class="deduction" key={old.deduction}>
          <label>
            <input
              type="checkbox"
              checked={given.has(old.deduction)}
              onChange={(): void => toggleDeduction(marking, old.deduction)}
            />
            {index < 9 && <Shortcut of={String(index + 1)} />}
            <b class="number">−{formatMark(old.marks)}</b>
            <span>
              {old.title} {assignment.parts.length > 1 && <span class="muted">{partOf(old)}</span>}
            </span>
          </label>
          <span class="muted number" title={`Given to ${plural(old.students, "student")}`}>
            ×{old.students}
          </span>
          <Button look="link" label={`Edit ${old.title}`} onClick={(): void => editDeduction({ marking, old })}>
            Edit
          </Button>
        </div>
      ))}
    </section>
  );
}
