import type { ComponentChildren, JSX } from "preact";
import { reasonOf } from "../../../report/slips-wording.ts";
import { type StandingEntry, save, withdraw } from "../outbox.ts";
import { Button, WithCode } from "../shared/bits.tsx";
import { openDialog } from "../shared/dialog.tsx";
import { Diff } from "../shared/diff.tsx";
import { TextField } from "../shared/field.tsx";
import { SlipChoice, Stakes } from "../shared/slip-choice.tsx";
import { desk } from "../store.ts";
import { markOr } from "../words.ts";
import { isAt, type StudentContext } from "./context.ts";
import { FailuresDialog } from "./failures.tsx";
import { acceptFindings, type SourceNote } from "./notes.ts";

interface Props<Kind = SourceNote["kind"]> {
  marking: StudentContext;
  note: Extract<SourceNote, { kind: Kind }>;
}

interface FrameProps {
  look: string;
  tag: string;
  children: ComponentChildren;
  actions?: ComponentChildren;
}

function Frame({ look, tag, children, actions }: FrameProps): JSX.Element {
  return (
    <div class={`note ${look}`}>
      <span class="tag">{tag}</span>
      <div class="note-text">{children}</div>
      {actions && <span class="actions">{actions}</span>}
    </div>
  );
}

function Remove({ marking, entry }: { marking: StudentContext; entry: StandingEntry }): JSX.Element {
  return (
    <Button look="link" onClick={(): void => withdraw([entry], marking.work.seen)}>
      Remove
    </Button>
  );
}

function Comment({ marking, note: { at, note, entry } }: Props<"comment">): JSX.Element {
  const { work, writing, write, show } = marking;
  if (writing?.note !== note) {
    const edit = (
      <Button look="link" onClick={(): void => write({ note, at })}>
        Edit
      </Button>
    );
    return (
      <Frame look="given" tag={entry?.who ?? ""} actions={entry && [edit, <Remove {...{ marking, entry }} />]}>
        {show(entry?.text ?? "")}
      </Frame>
    );
  }
  const onSave = (text: string, seen: number): void => {
    if (text) save([{ kind: "line-comment", student: work.row.id, note, at, text }], seen);
    else if (entry) withdraw([entry], seen);
  };
  return (
    <div class="note given writing">
      <TextField
        label={`Comment on line ${at.line}`}
        placeholder="The student will read this. Enter ends it; Shift+Enter starts a new line."
        value={entry?.text ?? ""}
        seen={work.seen}
        onSave={onSave}
        onDone={(): void => write(undefined)}
      />
    </div>
  );
}

function Finding({ marking, note }: Props<"finding">): JSX.Element {
  const { rule, text, fix, entry, at } = note;
  const accept = (
    <Button shortcut={isAt(at, marking.cursor) && "a"} onClick={(): void => acceptFindings(marking, [note])}>
      Accept
    </Button>
  );
  return (
    <Frame
      look={entry ? "given" : "finding"}
      tag={entry ? `✓ ${rule}` : rule}
      actions={entry ? <Remove {...{ marking, entry }} /> : accept}
    >
      <WithCode text={marking.show(text)} />.{" "}
      <span class="muted">{entry ? `Accepted by ${entry.who}.` : <WithCode text={marking.show(fix ?? "")} />}</span>
    </Frame>
  );
}

function Slip({ marking: { work, show, cursor }, note: { slip, at } }: Props<"slip">): JSX.Element {
  return (
    <div class="note slip">
      <span class="tag">{slip.kind} slip</span>
      <div class="note-text">
        <WithCode text={show(slip.summary)} />
      </div>
      <div class="wide">
        <Diff edits={slip.edits} show={show} />
        <Stakes {...slip} />
        <SlipChoice work={work} slip={slip} keys={isAt(at, cursor)} />
      </div>
    </div>
  );
}

export function NoteView({ marking, note }: Props): JSX.Element {
  switch (note.kind) {
    case "comment":
      return <Comment marking={marking} note={note} />;
    case "finding":
      return <Finding marking={marking} note={note} />;
    case "slip":
      return <Slip marking={marking} note={note} />;
    case "suspect":
      return (
        <Frame look="failure" tag="suspect">
          {reasonOf(note.suspect) ?? "the failing tests point to this line"}
        </Frame>
      );
    case "failure": {
      const open = (): void => openDialog(<FailuresDialog marking={marking} first={note.failure} />);
      return (
        <Frame
          look="failure"
          tag="failure"
          actions={
            <Button look="link" onClick={open}>
              Details
            </Button>
          }
        >
          <WithCode text={marking.show(note.failure.failure.summary)} />
        </Frame>
      );
    }
    case "deduct": {
      const { title = "A new deduction", marks } =
        desk.value.deductions.find((it) => it.deduction === note.entry.deduction) ?? {};
      return (
        <Frame look="given" tag={`−${markOr(marks, "")}`} actions={<Remove marking={marking} entry={note.entry} />}>
          {title} <span class="muted">{note.entry.who}</span>
        </Frame>
      );
    }
  }
}
