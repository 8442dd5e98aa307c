// Says whether everything is saved, and shows what is not until the tutor has dealt with it.
import type { JSX } from "preact";
import { type Entry, subjectOf } from "../../marks/record/entry.ts";
import { plural, printable } from "../../support/text.ts";
import { linkTo, nameOf, shownFor } from "./names.ts";
import { discard, insist, isStuck, savedAt, typing, type Unsaved, unsaved } from "./outbox.ts";
import { connection } from "./server.ts";
import { Button } from "./shared/bits.tsx";
import { students, trouble } from "./store.ts";
import { inWords } from "./words.ts";

function status(): [look: string, text: string] {
  const waiting = unsaved.value;
  if (waiting.some(isStuck) || (waiting.length > 0 && connection.value !== "up")) {
    return ["bad", `${plural(waiting.length, "change")} not saved`];
  }
  if (connection.value !== "up") return ["bad", "Not connected"];
  if (waiting.length > 0) return ["muted", "Saving…"];
  if (typing.value > 0) return ["muted", "Typing…"];
  return ["good", savedAt.value ? `Saved ${savedAt.value.toLocaleTimeString()}` : "Saved"];
}

export function SaveStatus(): JSX.Element {
  const [look, text] = status();
  return (
    <span id="saved" class={look} role="status">
      {text}
    </span>
  );
}

function headline(theirs: Entry | undefined): string {
  if (!theirs) return "This was not saved";
  return theirs.kind === "marked" ? "The source changed while you were marking" : `${theirs.who} changed this first`;
}

function Stuck({ edit }: { edit: Unsaved }): JSX.Element {
  const { conflict, refusal, changes, words } = edit;
  const student = students.value.get(edit.student ?? "");
  const show = student ? shownFor(student) : printable;
  const clashing = conflict?.theirs.filter((entry) => changes.some((it) => subjectOf(it) === subjectOf(entry)));
  const theirs = (clashing?.length ? clashing : conflict?.theirs)?.at(-1);
  return (
    <div class="alert">
      <div>
        <p>
          <b>{headline(theirs)}</b>
          {student && [", for ", <a href={linkTo(student)}>{nameOf(student)}</a>]}. {refusal && show(refusal)}
        </p>
        {theirs && theirs.kind !== "marked" && <p>Theirs: {show(inWords([theirs]))}</p>}
        <p>Yours: {show(words)}</p>
      </div>
      <Button onClick={(): void => insist(edit)}>{conflict ? "Use mine" : "Try again"}</Button>
      <Button onClick={(): void => discard(edit)}>
        {theirs && theirs.kind !== "marked" ? "Keep theirs" : "Discard mine"}
      </Button>
    </div>
  );
}

const OUT_OF_REACH = {
  down: "The desk cannot be reached. What you change is kept in this browser, and is saved when the desk is back.",
  "no-key": "This needs your own link, as stagemark desk printed it. Open that, or ask whoever runs the desk for it.",
};

export function Alerts(): JSX.Element {
  const notice = connection.value === "up" ? trouble.value : OUT_OF_REACH[connection.value];
  return (
    <div class="alerts" role="alert">
      {notice && <p class="alert">{notice}</p>}
      {students.value.size > 0 && unsaved.value.filter(isStuck).map((edit) => <Stuck key={edit.id} edit={edit} />)}
    </div>
  );
}
