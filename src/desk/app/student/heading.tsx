import type { JSX } from "preact";
import { formatMark, plural } from "../../../support/text.ts";
import type { Listed, WorkView } from "../../protocol.ts";
import { idOf, nameOf, namesHidden } from "../names.ts";
import { goToNextUnmarked, nextUnmarked } from "../queue.ts";
import { Button } from "../shared/bits.tsx";
import { desk, present } from "../store.ts";
import { clockOf, markOr } from "../words.ts";

function Figure({ label, mark, of }: { label: string; mark?: number; of: number }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        <b>{markOr(mark)}</b> <span class="muted">/ {formatMark(of)}</span>
      </dd>
    </div>
  );
}

function factsOf({ share }: Listed, { row }: WorkView): (string | false | undefined)[] {
  const { you, tutors, assignment } = desk.value;
  const { submittedAt, daysLate = 0, ceiling = assignment.total, deduction = 0, released, team } = row;
  return [
    team && !namesHidden.value && `team ${team}`,
    submittedAt && `handed in ${clockOf(submittedAt)}`,
    daysLate > 0 && `${plural(daysLate, "day")} late`,
    ceiling < assignment.total && `at most ${formatMark(ceiling)}`,
    deduction > 0 && `${formatMark(deduction)} off`,
    released !== undefined && `${formatMark(released)} was released`,
    tutors.length > 1 && (share === you ? "your share" : `${share}'s share`),
  ];
}

export function Heading({ student, work }: { student: Listed; work: WorkView }): JSX.Element {
  const { autoMax, parts, total } = desk.value.assignment;
  const others = present.value.filter((it) => it.student === student.id).map(({ tutor }) => tutor);
  return (
    <div class="heading">
      <div class="who">
        <h1>{nameOf(student)}</h1>
        <span role="status">{others.length > 0 && <span class="chip warn">{others.join(", ")} also here</span>}</span>
        <p class="muted">{[idOf(student), ...factsOf(student, work)].filter(Boolean).join(" · ")}</p>
      </div>
      <dl class="figures">
        <Figure label="Tests" mark={student.testMark} of={autoMax} />
        {parts.map(({ id, title, outOf }, index) => (
          <Figure key={id} label={title} mark={student.manual[index]?.mark} of={outOf} />
        ))}
        <Figure label="Final" mark={student.final} of={total} />
      </dl>
      <Button look={student.state === "unmarked" ? "" : "primary"} shortcut="n" onClick={goToNextUnmarked}>
        {nextUnmarked() ? "Next unmarked" : "Back to the class"}
      </Button>
    </div>
  );
}
