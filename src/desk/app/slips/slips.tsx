// The class's slips, by mistake: one decision is then the same for all who made it.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { SlipGroup } from "../../../class/views.ts";
import { formatMark, plural } from "../../../support/text.ts";
import { awaitsDecision, type Slips, type WorkView } from "../../protocol.ts";
import { useKeys } from "../keys.ts";
import { inOrder, linkTo, shownFor } from "../names.ts";
import { save, withdraw } from "../outbox.ts";
import { adjust, go, hrefOf, route } from "../route.ts";
import { ask, connection } from "../server.ts";
import { Button, step, WithCode } from "../shared/bits.tsx";
import { decideSlip, undecideSlip } from "../shared/slip-choice.tsx";
import { load, students, version } from "../store.ts";
import { SlipCard } from "./slip-card.tsx";

const PAGE = 8;

const slips = signal<Slips | undefined>(undefined);

function stakeOf(group: SlipGroup): number {
  return group.students.reduce((sum, { ifAccepted, ifRefused }) => sum + ifAccepted - ifRefused, 0);
}

function summaryOf(group: SlipGroup): JSX.Element {
  const first = students.value.get(group.students[0]?.id ?? "");
  return <WithCode text={first ? shownFor(first)(group.summary) : group.summary} />;
}

/** It is quiet where only the scheme has spoken. */
function Verdict({ group }: { group: SlipGroup }): JSX.Element {
  const count = group.students.filter(({ accepted }) => accepted).length;
  const [all, decided] = [group.students.length, group.students.some(({ decidedBy }) => decidedBy !== "scheme")];
  if (awaitsDecision(group)) return <span class="chip warn">to decide</span>;
  if (count > 0 && count < all) return <span class="chip">{`${count} of ${all} accepted`}</span>;
  if (!decided) return <span class="chip">scheme accepts</span>;
  return count > 0 ? <span class="chip good">accepted</span> : <span class="chip bad">refused</span>;
}

function Mistake({ group, seen }: { group: SlipGroup; seen: number }): JSX.Element {
  const { key, decision } = group;
  const ids = new Set(group.students.map(({ id }) => id));
  const makers = inOrder.value.filter(({ id }) => ids.has(id));
  const [chosen, choose] = useState<{ id?: string; byKey?: true }>({});
  const [wanted, setWanted] = useState(PAGE);
  const current = makers.find(({ id }) => id === chosen.id) ?? makers[0];
  const shown = Math.max(wanted, current ? makers.indexOf(current) + 2 : 0);

  const forAll = (accepted: boolean) => (): void => save([{ kind: "slip", key, accepted }], seen);
  const undoAll = (): void => withdraw(decision ? [decision] : [], seen);
  const forOne = (act: (work: WorkView) => void) => (): void =>
    void (current && load(current).then((it) => it && act(it)));
  const move = (by: number) => (): void => choose({ id: step(makers, current, by)?.id, byKey: true });
  useKeys("This mistake", [
    { keys: ["ArrowRight", "J"], label: "→", does: "Next student", hint: "student", run: move(1) },
    { keys: ["ArrowLeft", "K"], label: "←", does: "Previous student", run: move(-1) },
    { keys: ["a"], does: "Accept for this student", hint: "accept", run: forOne((it) => decideSlip(it, key, true)) },
    { keys: ["r"], does: "Refuse for this student", hint: "refuse", run: forOne((it) => decideSlip(it, key, false)) },
    { keys: ["u"], does: "Undo this student's decision", run: forOne((it) => undecideSlip(it, key)) },
    { keys: ["A"], does: "Accept for all who made it", hint: "accept for all", run: forAll(true) },
    { keys: ["R"], does: "Refuse for all who made it", hint: "refuse for all", run: forAll(false) },
    { keys: ["U"], does: "Undo the decision for all", run: undoAll },
    {
      keys: ["Enter"],
      does: "Open the student at this line",
      run: () => current && go(linkTo(current, { slip: key })),
    },
  ]);

  const apart = group.students.filter(({ decidedBy }) => decidedBy === "student").length;
  const whom = ["anyone who makes it", "both"][makers.length - 1] ?? `all ${makers.length}`;
  return (
    <section class="mistake" aria-labelledby="mistake">
      <header>
        <p class="kind">{group.kind} slip</p>
        <h2 id="mistake">{summaryOf(group)}</h2>
        <p class="muted">
          Made by {plural(makers.length, "student")}, with <b>{formatMark(stakeOf(group))} test marks</b> at stake. Each
          correction was proved by running it. If it is accepted, it is charged once, and not for every test that it
          fails.
        </p>
        <div class="slip-choice">
          <span class="choices">
            <Button look="accept" pressed={decision?.accepted === true} shortcut="A" onClick={forAll(true)}>
              Accept for {whom}
            </Button>
            <Button look="refuse" pressed={decision?.accepted === false} shortcut="R" onClick={forAll(false)}>
              Refuse for {whom}
            </Button>
          </span>
          <span class="muted">
            {decision && `${decision.accepted ? "Accepted" : "Refused"} by ${decision.who}. `}
            {apart > 0 && `${plural(apart, "student keeps a decision", "students keep decisions")} of their own.`}
          </span>
          {decision && (
            <Button look="link" label="Undo for all" onClick={undoAll}>
              Undo
            </Button>
          )}
        </div>
      </header>
      {makers.slice(0, shown).map((student) => (
        <SlipCard
          key={student.id}
          student={student}
          slipKey={key}
          current={student === current}
          chosen={student === current && chosen.byKey === true}
          onPick={(): void => choose({ id: student.id })}
        />
      ))}
      {shown < makers.length && (
        <Button onClick={(): void => setWanted(shown + PAGE)}>Show more of the other {makers.length - shown}</Button>
      )}
    </section>
  );
}

export function SlipsScreen(): JSX.Element {
  useEffect(() => {
    let wanted = true;
    // A failure shows in the bar, and this runs again when the desk is back.
    ask<Slips>("slips").then(
      (fresh) => {
        if (wanted) slips.value = fresh;
      },
      () => {},
    );
    return (): void => {
      wanted = false;
    };
  }, [version.value, connection.value]);
  const { groups = [], seen = 0 } = slips.value ?? {};
  const group = groups.find(({ key }) => key === route.value.params.key) ?? groups[0];
  const move = (by: number) => (): void => adjust({ key: step(groups, group, by)?.key });
  useKeys("Mistakes", [
    { keys: ["j", "ArrowDown"], does: "Next mistake", hint: "next mistake", run: move(1) },
    { keys: ["k", "ArrowUp"], does: "Previous mistake", run: move(-1) },
  ]);
  useLayoutEffect(
    () => document.querySelector(".mistakes [aria-current]")?.scrollIntoView({ block: "nearest" }),
    [group?.key],
  );

  if (!group) {
    return (
      <main class="empty">{slips.value && "No slips were found. A slip is a small mistake that fails tests."}</main>
    );
  }
  const most = Math.max(...groups.map(stakeOf)) || 1;
  return (
    <main class="slips">
      <nav class="mistakes" aria-label="Mistakes">
        <h1>{plural(groups.length, "mistake")}, the commonest first</h1>
        {groups.map((it) => (
          <a key={it.key} href={hrefOf("slips", { key: it.key })} aria-current={it === group || undefined}>
            <span class="summary">{summaryOf(it)}</span>
            <span class="muted">
              {plural(it.students.length, "student")} · {formatMark(stakeOf(it))} marks
            </span>
            <Verdict group={it} />
            <span class="weight" style={{ width: `${(100 * stakeOf(it)) / most}%` }} />
          </a>
        ))}
      </nav>
      <Mistake key={group.key} group={group} seen={seen} />
    </main>
  );
}
