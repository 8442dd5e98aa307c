// A team hands in one piece of work, but each member has a mark of their own.
import type { JSX } from "preact";
import { type Change, subjectOf } from "../../../marks/record/entry.ts";

import { isHandMarking } from "../../protocol.ts";
import { inOrder, linkTo, nameOf } from "../names.ts";
import { save } from "../outbox.ts";
import { Button } from "../shared/bits.tsx";
import { workOf } from "../store.ts";
import { markOr } from "../words.ts";
import type { StudentContext } from "./context.ts";

export function Team({ marking: { student, standing } }: { marking: StudentContext }): JSX.Element | null {
  const mates = student.team ? inOrder.value.filter((it) => it.team === student.team && it !== student) : [];
  if (mates.length === 0) return null;
  const works = mates.flatMap((mate) => workOf(mate) ?? []);
  const copy = (): void => {
    for (const { row, seen, standing: theirs } of works) {
      const copies = standing.filter(isHandMarking).map((entry) => ({ ...entry, student: row.id }) as Change);
      const others = theirs.filter(
        (it) => isHandMarking(it) && !copies.some((copy) => subjectOf(copy) === subjectOf(it)),
      );
      save([...copies, ...others.map(({ id }): Change => ({ kind: "withdraw", entry: id }))], seen);
    }
  };
  return (
    <section>
      <header>
        <h2>Team</h2>
        {works.length === mates.length && standing.some(isHandMarking) && (
          <Button look="link" onClick={copy}>
            Give all the same marks and comments
          </Button>
        )}
      </header>
      {mates.map((mate) => (
        <div class="item" key={mate.id}>
          <a href={linkTo(mate)}>{nameOf(mate)}</a>
          <span class="muted">final {markOr(mate.final)}</span>
        </div>
      ))}
    </section>
  );
}
