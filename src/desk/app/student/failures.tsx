import type { ComponentChildren, JSX } from "preact";
import { cellPairs } from "../../../explain/cells.ts";
import type { BoardDifference, Evidence, Failure } from "../../../model/failure.ts";
import { callChain, extrasOf, FOLDED_BOARD, markedText, NO_LINE, REPEATS, ruleLabel } from "../../../report/wording.ts";
import { plural } from "../../../support/text.ts";
import type { FailureView } from "../../protocol.ts";
import { Button, WithCode } from "../shared/bits.tsx";
import { closeDialog, Dialog } from "../shared/dialog.tsx";
import type { StudentContext } from "./context.ts";

const SIDES = [
  ["expected", "expected"],
  ["actual", "theirs"],
] as const;

type Line = [label: string | number, text: ComponentChildren, look?: string];
type Show = StudentContext["show"];

function Listing({ caption, lines }: { caption: string; lines: Line[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <table class="listing">
      <caption>{caption}</caption>
      {lines.map(([label, text, look]) => (
        <tr class={look}>
          <th scope="row">{label}</th>
          <td>{text}</td>
        </tr>
      ))}
    </table>
  );
}

function Boards({ difference }: { difference: BoardDifference }): JSX.Element[] {
  return SIDES.map(([side, caption]) => (
    <table class={`board ${side}`} key={side}>
      <caption>{caption}</caption>
      {cellPairs(difference).map((cells) => (
        <tr>
          {cells.map((cell) => (
            <td>{cell.differs ? <mark>{cell[side]}</mark> : cell[side]}</td>
          ))}
        </tr>
      ))}
    </table>
  ));
}

function sessionOf({ transcript, difference, repeating }: Evidence, show: Show): Line[] {
  const lines = transcript.map((line): Line => {
    if (line.kind === "board") return ["", FOLDED_BOARD, "muted"];
    return line.kind === "output"
      ? ["", show(line.text)]
      : ["input", [show(line.prompt ?? ""), <b>{show(line.text)}</b>]];
  });
  if (difference?.kind === "line") {
    for (const [side, label] of SIDES) {
      const spans = difference[side]?.map((it) => (it.marked ? <mark>{show(markedText(it))}</mark> : show(it.text)));
      lines.push([label, spans ?? NO_LINE[side], side]);
    }
  }
  return repeating ? [...lines, ["repeats", `${show(repeating.join("\n"))}\n… ${REPEATS}`, "actual"]] : lines;
}

function EvidenceView({ evidence, show }: { evidence: Evidence; show: Show }): JSX.Element {
  const { input, difference, messages } = evidence;
  const typed = input.lines.map((text, i): Line => [i + 1, show(text), i + 1 === input.failedAt ? "here" : ""]);
  if (input.count > typed.length) typed.push(["", `… ${plural(input.count - typed.length, "more line")}`, "muted"]);
  return (
    <div class="evidence">
      <Listing caption={input.kind === "calls" ? "calls" : "input"} lines={[...extrasOf(input), ...typed]} />
      <Listing caption="what led up to it" lines={sessionOf(evidence, show)} />
      {difference?.kind === "board" && (
        <div class="evidence">
          <Boards difference={difference} />
        </div>
      )}
      {messages && <Listing caption={messages.from} lines={[["", show(messages.lines.join("\n"))]]} />}
    </div>
  );
}

function FailureBody({ failure, marking }: { failure: Failure; marking: StudentContext }): JSX.Element {
  const { rule, evidence, location } = failure;
  const { show, moveTo } = marking;
  const goThere = (): void => {
    closeDialog();
    if (location) moveTo(location);
  };
  return (
    <>
      {rule && (
        <p class="rule">
          <b>{show(ruleLabel(failure))}:</b> <WithCode text={rule.statement} />
        </p>
      )}
      {evidence ? <EvidenceView {...{ evidence, show }} /> : <p class="muted">The test is hidden.</p>}
      {location && (
        <p>
          <Button onClick={goThere}>
            Go to {show(location.file)}:{location.line}
          </Button>{" "}
          {evidence && show(callChain(evidence))}
        </p>
      )}
    </>
  );
}

export function FailuresDialog({ marking, first }: { marking: StudentContext; first?: FailureView }): JSX.Element {
  const { work, show } = marking;
  const failures = first ? [first, ...work.failures.filter((other) => other !== first)] : work.failures;
  return (
    <Dialog title="What failed">
      <div class="failures">
        {failures.length === 0 && <p>No test failed.</p>}
        {failures.map(({ heading, failure }, index) => (
          <details key={heading} open={index === 0}>
            <summary>
              <WithCode text={show(failure.summary)} /> <span class="muted">{show(heading)}</span>
            </summary>
            <FailureBody failure={failure} marking={marking} />
          </details>
        ))}
      </div>
      <Button onClick={closeDialog}>Close</Button>
    </Dialog>
  );
}
