// A field that saves itself: after a pause in typing, on leaving it, and when the page goes away.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { typing } from "../outbox.ts";

const PAUSE_MS = 1200;

/** Where typing starts in a part: its one mark if that has been given, or else its first row. */
export const FIRST_MARK = ".typed .mark-row:last-child input, section:not(.typed) > .mark-row input";

interface Saving {
  value: string;
  /** Of the work on the screen. A save is given the one from when typing began, so it cannot hide another's edit. */
  seen: number;
  onSave(text: string, seen: number): void;
}

interface Draft {
  text: string;
  seen: number;
  saved: string;
}

interface FieldProps {
  value: string;
  "aria-invalid": boolean;
  onInput(event: { currentTarget: { value: string } }): void;
  onBlur(): void;
}

function useDraft(saving: Saving, isValid: (text: string) => boolean = () => true): FieldProps {
  const [, redraw] = useState({});
  const state = useRef<{ saving: Saving; draft?: Draft; timer?: number; counted?: boolean }>({ saving }).current;
  state.saving = saving;

  const count = (unsaved: boolean): void => {
    typing.value = typing.peek() + Number(unsaved) - Number(state.counted ?? false);
    state.counted = unsaved;
  };
  const commit = (): void => {
    clearTimeout(state.timer);
    const { draft } = state;
    if (!draft || !isValid(draft.text.trim())) return;
    if (draft.text.trim() !== draft.saved) state.saving.onSave(draft.text.trim(), draft.seen);
    draft.saved = draft.text.trim();
    count(false);
  };
  useLayoutEffect(() => {
    addEventListener("pagehide", commit);
    return (): void => {
      removeEventListener("pagehide", commit);
      commit();
      count(false);
    };
  }, []);

  const value = state.draft?.text ?? saving.value;
  return {
    value,
    "aria-invalid": state.draft !== undefined && !isValid(value.trim()),
    onInput({ currentTarget }): void {
      state.draft = { seen: saving.seen, saved: saving.value, ...state.draft, text: currentTarget.value };
      clearTimeout(state.timer);
      state.timer = window.setTimeout(commit, PAUSE_MS);
      count(true);
      redraw({});
    },
    onBlur(): void {
      commit();
      if (!state.counted) state.draft = undefined;
      redraw({});
    },
  };
}

/** A number as it is typed in any country. NaN if it is not one from 0 to `most`. */
export function readMark(text: string, most: number): number {
  const mark = /^(\d+[.,]?\d*|[.,]\d+)$/.test(text.trim()) ? Number(text.replace(",", ".")) : Number.NaN;
  return mark <= most ? mark : Number.NaN;
}

interface MarkProps extends Omit<Saving, "onSave"> {
  label: string;
  most: number;
  placeholder?: string;
  onSave(mark: number | undefined, seen: number): void;
}

export function MarkField({ label, most, placeholder, onSave, ...saving }: MarkProps): JSX.Element {
  const draft = useDraft(
    { ...saving, onSave: (text, seen): void => onSave(text ? readMark(text, most) : undefined, seen) },
    (text) => text === "" || readMark(text, most) >= 0,
  );
  const onKeyDown = ({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }): void => {
    if (key !== "Enter" || draft["aria-invalid"]) return;
    const row = currentTarget.closest(".mark-row");
    const next =
      row?.nextElementSibling?.querySelector<HTMLElement>(".rubric-mark input") ??
      row?.closest("section")?.nextElementSibling?.querySelector<HTMLElement>(FIRST_MARK);
    if (next) next.focus();
    else currentTarget.blur();
  };
  return (
    <>
      <span class="mark-field">
        <input
          {...draft}
          inputMode="decimal"
          autocomplete="off"
          aria-label={label}
          placeholder={placeholder}
          onKeyDown={onKeyDown}
          onFocus={({ currentTarget }): void => currentTarget.select()}
        />
        <span class="muted">/ {most}</span>
      </span>
      {draft["aria-invalid"] && (
        <span class="invalid" role="alert">
          Not saved: give a number from 0 to {most}.
        </span>
      )}
    </>
  );
}

interface TextProps extends Saving {
  label: string;
  id?: string;
  placeholder?: string;
  /** If given, the field takes the focus, and this is called when it loses it. */
  onDone?(): void;
}

export function TextField({ label, id, placeholder, onDone, ...saving }: TextProps): JSX.Element {
  const draft = useDraft(saving);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (onDone) field.current?.focus();
  }, []);
  return (
    <textarea
      {...draft}
      ref={field}
      id={id}
      rows={2}
      aria-label={label}
      placeholder={placeholder}
      onBlur={(): void => {
        draft.onBlur();
        // Looking something up in another window does not end the comment.
        if (document.hasFocus()) onDone?.();
      }}
      onKeyDown={(event): void => {
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
    />
  );
}
