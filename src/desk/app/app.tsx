import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { ClassScreen } from "./class/class.tsx";
import { KeyStrip, showKeys } from "./key-list.tsx";
import { useKeys } from "./keys.ts";
import { inOrder, nameOf, namesHidden, paramsOf } from "./names.ts";
import { goToNextUnmarked, progressOf } from "./queue.ts";
import { adjust, go, hrefOf, route, type ScreenName } from "./route.ts";
import { Alerts, SaveStatus } from "./saving.tsx";
import { Button, Progress, Shortcut } from "./shared/bits.tsx";
import { dialog } from "./shared/dialog.tsx";
import { SlipsScreen } from "./slips/slips.tsx";
import { desk, openStudent } from "./store.ts";
import { StudentScreen } from "./student/student.tsx";

function toggleNames(): void {
  const open = openStudent.value;
  namesHidden.value = !namesHidden.value;
  adjust(open ? paramsOf(open) : { q: undefined });
}

function Tab({
  screen,
  children,
  shortcut,
}: {
  screen: ScreenName;
  children: ComponentChildren;
  shortcut: string;
}): JSX.Element {
  return (
    <a href={hrefOf(screen)} aria-current={route.value.screen === screen ? "page" : undefined}>
      {children} <Shortcut of={shortcut} />
    </a>
  );
}

function Bar(): JSX.Element {
  const { assignment, you, mistakesToDecide } = desk.value;
  return (
    <header class="bar">
      <b class="title">{assignment.title}</b>
      <nav aria-label="Screens">
        <Tab screen="class" shortcut="l">
          Class
        </Tab>
        <Tab screen="slips" shortcut="s">
          Slips {mistakesToDecide > 0 && <span class="chip warn spare">{mistakesToDecide} to decide</span>}
        </Tab>
      </nav>
      <Progress {...progressOf(inOrder.value)} label="Marked" />
      <SaveStatus />
      <Button pressed={namesHidden.value} shortcut="h" onClick={toggleNames}>
        Hide names
      </Button>
      <span class="you">{you}</span>
    </header>
  );
}

function CurrentScreen(): JSX.Element {
  const [{ screen }, student] = [route.value, openStudent.value];
  const title = `${student ? nameOf(student) : screen === "slips" ? "Slips" : "Class"} · ${desk.value.assignment.title}`;
  useEffect(() => {
    document.title = title;
  }, [title]);
  if (screen === "class") return <ClassScreen />;
  if (screen === "slips") return <SlipsScreen />;
  return student ? <StudentScreen student={student} /> : <main class="empty">There is no such student.</main>;
}

function OpenDesk(): JSX.Element {
  useKeys("Anywhere", [
    { keys: ["n"], does: "Next unmarked student", hint: "next unmarked", run: goToNextUnmarked },
    { keys: ["l"], does: "The class list", run: () => go(hrefOf("class")) },
    { keys: ["s"], does: "The slips", run: () => go(hrefOf("slips")) },
    { keys: ["h"], does: "Hide or show names", run: toggleNames },
    {
      keys: ["w"],
      does: "Go to what was not saved",
      run: () => document.querySelector<HTMLElement>(".alert button")?.focus(),
    },
    { keys: ["?"], does: "This list", run: showKeys },
  ]);
  return (
    <>
      <Bar />
      <Alerts />
      <CurrentScreen />
      <KeyStrip />
      {dialog.value}
    </>
  );
}

export function App(): JSX.Element {
  return desk.value ? <OpenDesk /> : <Alerts />;
}
