import type { SourceLine } from "../../../model/slip.ts";
import type { Key } from "../keys.ts";
import { newId, withdraw } from "../outbox.ts";
import { openDialog } from "../shared/dialog.tsx";
import { FIRST_MARK } from "../shared/field.tsx";
import { desk } from "../store.ts";
import { isAt, type StudentContext } from "./context.ts";
import { makeException } from "./decisions.tsx";
import { editDeduction, toggleDeduction } from "./deductions.tsx";
import { FailuresDialog } from "./failures.tsx";
import { acceptFindings, decide, type SourceNote } from "./notes.ts";
import { fillRubric } from "./rubric.tsx";

export interface SourcePosition {
  file: string | undefined;
  lineCount: number;
  notes: SourceNote[];
  nextFile(): void;
  focusInPanel(selector: string): void;
}

export function commentOn({ moveTo, write }: StudentContext, at: SourceLine): void {
  moveTo(at);
  write({ note: newId(), at });
}

/** The cursor starts at the first line in view. */
function firstInView(): number {
  const { top = 0 } = document.querySelector(".reading")?.getBoundingClientRect() ?? {};
  const block = [...document.querySelectorAll(".block")].find((it) => it.getBoundingClientRect().bottom > top);
  const line = [...(block?.children ?? [])].find((it) => it.getBoundingClientRect().bottom > top);
  return Number(line?.getAttribute("data-line") ?? 1);
}

export function sourceKeys(marking: StudentContext, { file, lineCount, notes, nextFile }: SourcePosition): Key[] {
  const { cursor, moveTo, work, write } = marking;
  const here = notes.filter(({ at }) => isAt(at, cursor));
  const move = (by: number) => (): void => {
    const line = cursor ? cursor.line + by : firstInView();
    if (file) moveTo({ file, line: Math.max(1, Math.min(lineCount, line)) });
  };
  const jump = (by: 1 | -1) => (): void => {
    const order = (name = ""): number => work.files.findIndex((it) => it.name === name);
    const beyond = ({ at }: SourceNote): boolean =>
      by * (order(at.file) - order(file) || at.line - (cursor?.line ?? 0)) > 0;
    const ordered = (by === 1 ? notes : notes.toReversed()).filter(({ at }) => order(at.file) >= 0);
    const next = ordered.find(beyond) ?? ordered[0];
    if (next) moveTo(next.at);
  };
  const comment = (): void => {
    const own = here.find((note) => note.kind === "comment" && note.entry?.who === desk.value.you);
    if (own?.kind === "comment") write(own);
    else if (file) commentOn(marking, cursor ?? { file, line: firstInView() });
  };
  const acceptRule = (): void => {
    const rules = here.flatMap((note) => (note.kind === "finding" ? note.rule : []));
    acceptFindings(
      marking,
      notes.filter((note) => note.kind === "finding" && rules.includes(note.rule)),
    );
  };
  const remove = (): void =>
    withdraw(here.flatMap((note) => ("entry" in note && note.entry) || []).slice(-1), work.seen);
  return [
    { keys: ["j", "ArrowDown"], does: "Down a line", hint: "down", run: move(1) },
    { keys: ["k", "ArrowUp"], does: "Up a line", hint: "up", run: move(-1) },
    { keys: ["J", "PageDown"], does: "Down 20 lines", run: move(20) },
    { keys: ["K", "PageUp"], does: "Up 20 lines", run: move(-20) },
    { keys: ["."], does: "Next finding, slip or comment", hint: "next finding", run: jump(1) },
    { keys: [","], does: "Previous one", run: jump(-1) },
    {
      keys: ["a"],
      does: "Accept this line's slip or findings",
      hint: "accept",
      run: () => decide(marking, here, true),
    },
    { keys: ["A"], does: "Accept every finding of this rule", run: acceptRule },
    { keys: ["r"], does: "Refuse this line's slip or findings", run: () => decide(marking, here, false) },
    { keys: ["c"], does: "Comment on this line", hint: "comment", run: comment },
    { keys: ["x"], does: "Remove this line's last comment or deduction", run: remove },
    { keys: ["f"], does: "Next file", hint: work.files.length > 1 ? "file" : undefined, run: nextFile },
  ];
}

export function markKeys(marking: StudentContext, { focusInPanel }: SourcePosition): Key[] {
  const deduct = (digit: string): void => {
    const chosen = desk.value.deductions[Number(digit) - 1];
    if (chosen) toggleDeduction(marking, chosen.deduction);
  };
  return [
    { keys: ["m"], does: "Type the marks; Enter goes to the next", hint: "marks", run: () => focusInPanel(FIRST_MARK) },
    { keys: ["g"], does: "Fill the empty rows: as suggested, or in full", run: () => fillRubric(marking) },
    { keys: [..."123456789"], label: "1–9", does: "Give or take back a deduction", hint: "deduct", run: deduct },
    { keys: ["d"], does: "New deduction", run: () => editDeduction({ marking }) },
    { keys: ["o"], does: "Overall comment", run: () => focusInPanel("#overall") },
    { keys: ["t"], does: "What failed", run: () => openDialog(<FailuresDialog marking={marking} />) },
    { keys: ["e"], does: "Extension, hand-in time or override", run: () => makeException(marking) },
    { keys: ["!"], does: "Settle a flag", run: () => focusInPanel(".flags button") },
  ];
}
