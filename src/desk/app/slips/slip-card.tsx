import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatMark, plural } from "../../../support/text.ts";
import type { Listed } from "../../protocol.ts";
import { idOf, linkTo, nameOf, shownFor } from "../names.ts";
import { Diff, Withheld } from "../shared/diff.tsx";
import { SlipChoice, Stakes } from "../shared/slip-choice.tsx";
import { workOf } from "../store.ts";
import { markOr } from "../words.ts";

interface CardProps {
  student: Listed;
  slipKey: string;
  current: boolean;
  /** Whether a key has moved to it, so that it should come into view. Under a pointer it must stay still. */
  chosen: boolean;
  onPick(): void;
}

export function SlipCard({ student, slipKey, current, chosen, onPick }: CardProps): JSX.Element {
  const [work, show] = [workOf(student), shownFor(student)];
  const slip = work?.slips.find(({ key }) => key === slipKey);
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (chosen) card.current?.scrollIntoView({ block: "nearest" });
  }, [chosen, slip !== undefined]);
  const facts = slip && [
    slip.tests > 0 && `fails ${plural(slip.tests, "test")}`,
    slip.accepted && slip.cost > 0 && `charged ${formatMark(slip.cost)}`,
    work && work.slips.length > 1 && plural(work.slips.length - 1, "other slip"),
    `final ${markOr(student.final, "not known yet")}`,
  ];
  return (
    <article
      class="card"
      ref={card}
      aria-current={current || undefined}
      aria-label={nameOf(student)}
      onPointerDown={onPick}
      onFocusIn={onPick}
    >
      <header>
        <h3>
          <a href={linkTo(student, { slip: slipKey })}>{nameOf(student)}</a> <span class="muted">{idOf(student)}</span>
        </h3>
        <span class="muted">{facts?.filter(Boolean).join(" · ")}</span>
      </header>
      {work && slip && (
        <>
          <Diff edits={slip.edits} files={work.files} show={show} />
          {slip.withheld && slip.at && <Withheld at={slip.at} files={work.files} show={show} />}
          <footer>
            <Stakes {...slip} />
            <SlipChoice work={work} slip={slip} keys={current} />
          </footer>
        </>
      )}
    </article>
  );
}
