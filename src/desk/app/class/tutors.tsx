import type { JSX } from "preact";
import { sum } from "../../../support/sum.ts";
import type { Listed } from "../../protocol.ts";
import { progressOf } from "../queue.ts";
import { Progress } from "../shared/bits.tsx";
import { desk } from "../store.ts";
import { markOr, signed } from "../words.ts";

function meanOf(marks: (number | undefined)[]): number | undefined {
  const known = marks.filter((mark) => mark !== undefined);
  return known.length > 0 ? sum(known) / known.length : undefined;
}

/** Each tutor's means beside the others'. The tests' mean shows whether their students were simply stronger. */
export function Tutors({ all }: { all: Listed[] }): JSX.Element {
  const { tutors, you, assignment } = desk.value;
  const marked = all.filter(({ state, marker }) => state === "marked" && marker);
  const names = [...new Set([...tutors, ...marked.flatMap(({ marker }) => marker ?? [])])];
  const rowOf = (tutor: string): JSX.Element => {
    const own = marked.filter(({ marker }) => marker === tutor);
    const others = marked.filter(({ marker }) => marker !== tutor);
    const compared = (markOf: (student: Listed) => number | undefined): JSX.Element => {
      const [mean, theirs] = [own, others].map((some) => meanOf(some.map(markOf)));
      return (
        <td class="number">
          {markOr(mean)}{" "}
          {mean !== undefined && theirs !== undefined && <span class="muted">({signed(mean - theirs)})</span>}
        </td>
      );
    };
    return (
      <tr key={tutor}>
        <th scope="row">
          {tutor} {tutor === you && <span class="muted">you</span>}
        </th>
        <td>
          {tutors.includes(tutor) && (
            <Progress {...progressOf(all.filter(({ share }) => share === tutor))} label={`${tutor}'s share`} />
          )}
        </td>
        <td class="number spare">{own.length}</td>
        {assignment.parts.map((_, index) => compared(({ manual }) => manual[index]?.mark))}
        {compared(({ testMark }) => testMark)}
      </tr>
    );
  };
  return (
    <table class="tutors">
      <caption>
        Means are of the students whom each tutor marked. In brackets is the gap to the other tutors' mean.
      </caption>
      <thead>
        <tr>
          <th>Tutor</th>
          <th>Share done</th>
          <th class="number spare">Marked</th>
          {assignment.parts.map(({ id, title }) => (
            <th class="number" key={id}>
              Mean {title.toLowerCase()}
            </th>
          ))}
          <th class="number">Mean tests</th>
        </tr>
      </thead>
      <tbody>{names.map(rowOf)}</tbody>
    </table>
  );
}
