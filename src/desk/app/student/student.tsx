import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { SourceLine } from "../../../model/slip.ts";
import { groupBy } from "../../../support/group.ts";
import type { Listed, WorkView } from "../../protocol.ts";
import { useKeys } from "../keys.ts";
import { inOrder, linkTo, shownFor } from "../names.ts";
import { standingOf } from "../outbox.ts";
import { lastOpened, nextUnmarked } from "../queue.ts";
import { go, route } from "../route.ts";
import { Button, step } from "../shared/bits.tsx";
import { linesOf } from "../source/lines.ts";
import { Source } from "../source/source.tsx";
import { load, unreadable, workOf } from "../store.ts";
import type { StudentContext } from "./context.ts";
import { Heading } from "./heading.tsx";
import { NoteView } from "./note-view.tsx";
import { notesOf, type SourceNote } from "./notes.ts";
import { Panel } from "./panel.tsx";
import { commentOn, markKeys, type SourcePosition, sourceKeys } from "./student-keys.tsx";

/** A narrow screen shows one of these at a time. */
type Side = "source" | "marks";

function noteViews(marking: StudentContext, notes: SourceNote[]): JSX.Element[] {
  // A comment keeps its place and its focus while it is saved, and while others' notes arrive around it.
  const keyOf = (note: SourceNote, index: number): string | number => (note.kind === "comment" ? note.note : index);
  return notes.map((note, index) => <NoteView key={keyOf(note, index)} marking={marking} note={note} />);
}

function whyNoSource({ row, files }: WorkView): string {
  if (files.length > 0) return "This file is not text, or is too large to show.";
  if (!row.tests) return "There is no work to show.";
  return "This folder does not hold the source. Run stagemark mark again to add it; every mark and comment is kept.";
}

function Student({ student, work }: { student: Listed; work: WorkView }): JSX.Element {
  const linked = work.slips.find(({ key }) => key === route.value.params.slip)?.at;
  const [place, setPlace] = useState<Partial<SourceLine>>(linked ?? {});
  const [writing, write] = useState<StudentContext["writing"]>(undefined);
  const [side, setSide] = useState<Side>("source");

  const file = work.files.find(({ name }) => name === place.file) ?? work.files[0];
  const lines = file?.text === undefined ? [] : linesOf(student, file);
  const cursor = file && place.line && file.name === place.file ? { file: file.name, line: place.line } : undefined;
  const moveTo = ({ file, line }: Partial<SourceLine>): void => {
    setPlace({ file, line });
    setSide("source");
  };
  const show = shownFor(student);
  const marking: StudentContext = { student, work, standing: standingOf(work), show, cursor, moveTo, writing, write };
  const notes = notesOf(marking);
  const reading: SourcePosition = {
    file: lines.length > 0 ? file?.name : undefined,
    lineCount: lines.length,
    notes,
    nextFile: (): void => moveTo({ file: (file && work.files[work.files.indexOf(file) + 1])?.name }),
    focusInPanel(selector): void {
      const focus = (): void => document.querySelector<HTMLElement>(selector)?.focus();
      setSide("marks");
      focus();
      queueMicrotask(focus);
    },
  };
  useKeys("In the source", sourceKeys(marking, reading));
  useKeys("Marking", markKeys(marking, reading));

  const inFile = notes.filter(({ at }) => at.file === file?.name && at.line <= lines.length);
  const elsewhere = (note: SourceNote): boolean =>
    work.files.some(({ name }) => name !== file?.name && name === note.at.file);
  const adrift = notes.filter((note) => !inFile.includes(note) && !elsewhere(note));
  const byLine = [...groupBy(inFile, ({ at }) => at.line)].map(
    ([line, found]) => [line, { look: `has-${found[0].kind}`, content: noteViews(marking, found) }] as const,
  );
  const onPick = (line: number, toComment: boolean): void => {
    const at = { file: file?.name ?? "", line };
    if (toComment) commentOn(marking, at);
    else moveTo(at);
  };
  return (
    <main class={`student showing-${side}`}>
      <Heading student={student} work={work} />
      <div class="sides">
        <Button pressed={side === "source"} onClick={(): void => setSide("source")}>
          Source
        </Button>
        <Button pressed={side === "marks"} onClick={(): void => setSide("marks")}>
          Marks
        </Button>
      </div>
      <div class="files">
        {work.files.map(({ name }) => (
          <Button key={name} pressed={name === file?.name} onClick={(): void => moveTo({ file: name })}>
            {show(name)} <span class="count">{notes.filter(({ at }) => at.file === name).length || ""}</span>
          </Button>
        ))}
      </div>
      <section class="reading" aria-label="Source" key={file?.name}>
        {lines.length === 0 && <p class="empty">{whyNoSource(work)}</p>}
        {[...groupBy(adrift, ({ at }) => `${at.file}:${at.line}`)].map(([place, found]) => (
          <div class="adrift" key={place}>
            <code>{show(place)}</code>
            {noteViews(marking, found)}
          </div>
        ))}
        <Source lines={lines} cursor={cursor?.line} notes={new Map(byLine)} onPick={onPick} />
      </section>
      <Panel marking={marking} notes={notes} />
      <p class="unseen" role="status">
        {cursor && `Line ${cursor.line}: ${lines[cursor.line - 1]?.map(({ text }) => text).join("")}`}
      </p>
    </main>
  );
}

export function StudentScreen({ student }: { student: Listed }): JSX.Element {
  const [work, next] = [workOf(student), nextUnmarked()];
  const turn = (by: number) => (): void => go(linkTo(step(inOrder.value, student, by) ?? student));
  useKeys("Students", [
    { keys: ["]"], does: "Next student in the class", run: turn(1) },
    { keys: ["["], does: "Previous student", run: turn(-1) },
  ]);
  useEffect(() => {
    lastOpened.value = student.id;
    if (work && next) void load(next).then((ahead) => ahead?.files[0] && linesOf(next, ahead.files[0]));
  }, [student.id, work !== undefined, next]);
  if (work) return <Student key={student.id} student={student} work={work} />;
  const { id, problem } = unreadable.value;
  return <main class="empty">{id === student.id && problem}</main>;
}
