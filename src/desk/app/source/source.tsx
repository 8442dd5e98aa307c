// A file, with whatever belongs under each line. It is all in the page, so the browser's own search and a screen reader
// find it; the browser lays out only the blocks that are in view.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { plural, printable } from "../../../support/text.ts";
import { Button } from "../shared/bits.tsx";
import type { HighlightedText } from "./highlight.ts";

const BLOCK = 50;
/** More lines than this are shown only when they are asked for. */
const PAGE = 4000;
const MAX_TOKEN = 5000;

interface SourceProps {
  lines: HighlightedText[][];
  cursor: number | undefined;
  /** For lines that have notes: a class for the line, and what goes under it. */
  notes: ReadonlyMap<number, { look: string; content: ComponentChildren }>;
  onPick(line: number, toComment: boolean): void;
}

function code(tokens: HighlightedText[]): JSX.Element {
  const shown = (text: string): string => printable(text.slice(0, MAX_TOKEN)) + (text.length > MAX_TOKEN ? " …" : "");
  return (
    <code>{tokens.map(({ kind, text }) => (kind ? <span data-kind={kind}>{shown(text)}</span> : shown(text)))}</code>
  );
}

function Block({ lines, cursor, notes, from }: Omit<SourceProps, "onPick"> & { from: number }): JSX.Element {
  const codes = useMemo(() => lines.slice(from, from + BLOCK).map(code), [lines, from]);
  return (
    <div class="block">
      {codes.map((code, index) => {
        const line = from + index + 1;
        const { look = "", content } = notes.get(line) ?? {};
        return (
          <div key={line} class={`line ${look}`} data-line={line} aria-current={line === cursor || undefined}>
            {code}
            {content && <div class="notes">{content}</div>}
          </div>
        );
      })}
    </div>
  );
}

export function Source({ onPick, ...props }: SourceProps): JSX.Element {
  const { lines, cursor } = props;
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const line = element.current?.querySelector("[aria-current]");
    const { top = 0 } = line?.getBoundingClientRect() ?? {};
    const far = top < -BLOCK || top > innerHeight;
    line?.scrollIntoView({ block: far ? "center" : "nearest" });
  }, [cursor, lines]);

  const onClick = (event: MouseEvent): void => {
    const target = event.target as HTMLElement;
    const line = target.closest<HTMLElement>(".line");
    // What is not code or a note is the line's number.
    if (line && getSelection()?.isCollapsed) onPick(Number(line.dataset.line), target === line);
  };
  const shown = Math.min(lines.length, PAGE * Math.ceil((cursor ?? 1) / PAGE));
  return (
    // biome-ignore lint/a11y: the screen's keys do the same
    <div class="source" ref={element} onClick={onClick}>
      {Array.from({ length: Math.ceil(shown / BLOCK) }, (_, index) => (
        <Block key={index} {...props} from={index * BLOCK} />
      ))}
      {shown < lines.length && (
        <Button onClick={(): void => onPick(shown + 1, false)}>Show more of {plural(lines.length, "line")}</Button>
      )}
    </div>
  );
}
