import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { onKeyDown } from "./keys.ts";
import { send, typing, unsaved } from "./outbox.ts";
import { catchUp, desk, openStudent } from "./store.ts";
import "./styles/base.css";
import "./styles/class.css";
import "./styles/student.css";
import "./styles/source.css";
import "./styles/slips.css";

const NEWS_EVERY_MS = 1000;

async function keepUp(): Promise<void> {
  await catchUp();
  if (desk.peek()) await send();
  setTimeout(keepUp, NEWS_EVERY_MS);
}

// Other tutors are told at once which student this one has moved to.
let announced: string | undefined;
effect(() => {
  const id = openStudent.value?.id;
  if (id !== announced) void catchUp();
  announced = id;
});

addEventListener("keydown", onKeyDown);
addEventListener("beforeunload", (event) => {
  // Nothing would be lost, but nothing would be saved either until this browser next opens the desk.
  if (unsaved.value.length > 0 || typing.value > 0) event.preventDefault();
});
render(<App />, document.body);
void keepUp();
