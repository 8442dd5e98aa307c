import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Listed } from "../../protocol.ts";
import { useKeys } from "../keys.ts";
import { idOf, inOrder, linkTo, nameOf } from "../names.ts";
import { goToNextUnmarked, lastOpened, nextUnmarked, progressOf } from "../queue.ts";
import { adjust, go, route } from "../route.ts";
import { Button, step } from "../shared/bits.tsx";
import { desk, present } from "../store.ts";
import { markOr } from "../words.ts";
import { Downloads } from "./downloads.tsx";
import { Tutors } from "./tutors.tsx";

/** Rows are added in this many, as the end comes into view. */
const PAGE = 50;

const FILTERS: { id?: string; title: string; keeps(student: Listed): boolean }[] = [
  { title: "All", keeps: () => true },
  { id: "mine", title: "My share", keeps: ({ share }) => share === desk.value.you },
  { id: "unmarked", title: "Unmarked", keeps: ({ state }) => state === "unmarked" },
  { id: "flagged", title: "Flagged", keeps: ({ flags }) => flags.length > 0 },
  { id: "waiting", title: "No final", keeps: ({ final }) => final === undefined },
];

function searchable(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

function StudentRow({ student, current }: { student: Listed; current: boolean }): JSX.Element {
  const { state, marker, share, flags, daysLate, manual, id } = student;
  const here = present.value.find((it) => it.student === id)?.tutor;
  return (
    <tr aria-current={current || undefined}>
      <th scope="row">
        <span class={`dot ${state}`} role="img" aria-label={state === "nothing" ? "nothing to mark" : state} />
        <a href={linkTo(student)}>{nameOf(student)}</a> <span class="muted">{idOf(student)}</span>
      </th>
      <td class="spare">
        {marker ?? (state === "unmarked" && <span class="muted">for {share}</span>)}{" "}
        {here && <span class="chip warn">{here} is here</span>}
      </td>
      <td class="number">{markOr(student.testMark)}</td>
      {manual.map((given) => (
        <td class={`number ${given?.suggested ? "muted" : ""}`}>{markOr(given?.mark)}</td>
      ))}
      <td class="number">
        <b>{markOr(student.final)}</b>
      </td>
      <td class="spare">
        {!!daysLate && <span class="chip">{daysLate} d late</span>}
        {[...new Set(flags)].map((flag) => (
          <span class="chip warn" key={flag}>
            {flag}
          </span>
        ))}
      </td>
    </tr>
  );
}

export function ClassScreen(): JSX.Element {
  const { show, q = "" } = route.value.params;
  const [all, { parts }] = [inOrder.value, desk.value.assignment];
  const filter = FILTERS.find(({ id }) => id === show) ?? (FILTERS[0] as (typeof FILTERS)[0]);
  const words = searchable(q).split(/\s+/).filter(Boolean);
  const textOf = (it: Listed): string => searchable([nameOf(it), idOf(it), it.marker, ...it.flags].join(" "));
  const listed = all.filter(
    (student) => filter.keeps(student) && words.every((word) => textOf(student).includes(word)),
  );
  const current = listed.find(({ id }) => id === lastOpened.value);

  const [wanted, setWanted] = useState(PAGE);
  const shown = Math.max(wanted, current ? listed.indexOf(current) + PAGE / 2 : 0);
  const [end, search] = [useRef<HTMLParagraphElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => {
    const observer = new IntersectionObserver(([it]) => it?.isIntersecting && setWanted(shown + PAGE));
    if (end.current && shown < listed.length) observer.observe(end.current);
    return (): void => observer.disconnect();
  }, [shown, listed.length]);
  useLayoutEffect(() => {
    if (document.activeElement !== search.current) document.querySelector<HTMLElement>("tr[aria-current] a")?.focus();
  }, [current?.id]);

  const move = (by: number) => (): void => {
    lastOpened.value = step(listed, current, by)?.id ?? "";
  };
  const open = (student = current ?? listed[0]): void => student && go(linkTo(student));
  const nextFilter = (): void => adjust({ show: FILTERS[FILTERS.indexOf(filter) + 1]?.id });
  useKeys("In the list", [
    { keys: ["j", "ArrowDown"], does: "Down", hint: "down", run: move(1) },
    { keys: ["k", "ArrowUp"], does: "Up", hint: "up", run: move(-1) },
    { keys: ["Enter"], does: "Open the student", hint: "open", run: () => open() },
    { keys: ["/"], does: "Search", hint: "search", run: () => search.current?.select() },
    { keys: ["f"], does: "Next filter", hint: "filter", run: nextFilter },
  ]);

  const { done, of } = progressOf(all);
  return (
    <main class="class">
      <div class="overview">
        <div>
          <h1>{done === of ? "Everybody is marked" : `${of - done} to mark`}</h1>
          <p class="muted">
            {all.filter(({ final }) => final !== undefined).length} of {all.length} have a final mark.
          </p>
          {nextUnmarked() && (
            <Button look="primary" shortcut="n" onClick={goToNextUnmarked}>
              Next unmarked
            </Button>
          )}
          <Downloads />
        </div>
        {parts.length > 0 && <Tutors all={all} />}
      </div>
      <div class="filters">
        <input
          ref={search}
          type="search"
          aria-label="Search"
          placeholder="Name, id, tutor or flag"
          value={q}
          onInput={({ currentTarget }): void => adjust({ q: currentTarget.value })}
          onKeyDown={({ key }): void => void (key === "Enter" && open(listed[0]))}
        />
        {FILTERS.map((it) => (
          <Button key={it.title} pressed={it === filter} onClick={(): void => adjust({ show: it.id })}>
            {it.title} <span class="count">{all.filter(it.keeps).length}</span>
          </Button>
        ))}
      </div>
      <table class="students">
        <thead>
          <tr>
            <th>Student</th>
            <th class="spare">Marked by</th>
            <th class="number">Tests</th>
            {parts.map(({ id, title }) => (
              <th class="number" key={id}>
                {title}
              </th>
            ))}
            <th class="number">Final</th>
            <th class="spare">Flags</th>
          </tr>
        </thead>
        <tbody>
          {listed.slice(0, shown).map((student) => (
            <StudentRow key={student.id} student={student} current={student === current} />
          ))}
        </tbody>
      </table>
      <p ref={end} class="empty">
        {listed.length === 0 && "Nobody matches."}
      </p>
    </main>
  );
}
