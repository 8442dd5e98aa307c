import type { ComponentChildren, JSX } from "preact";

interface ButtonProps {
  children: ComponentChildren;
  onClick(): void;
  /** The key that does the same. */
  shortcut?: string | false;
  look?: string;
  label?: string;
  pressed?: boolean;
}

export function Button({ children, onClick, shortcut, look, label, pressed }: ButtonProps): JSX.Element {
  return (
    <button type="button" class={look} onClick={(): void => onClick()} aria-label={label} aria-pressed={pressed}>
      {children}
      {shortcut && <Shortcut of={shortcut} />}
    </button>
  );
}

/** For the eye only: a screen reader has the list of keys. */
export function Shortcut({ of }: { of: string }): JSX.Element {
  return (
    <span class="shortcut" aria-hidden="true">
      {of}
    </span>
  );
}

/** Text in which `this` is code. */
export function WithCode({ text }: { text: string }): JSX.Element {
  return <>{text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <code>{part}</code> : part))}</>;
}

export function Progress({ done, of, label }: { done: number; of: number; label: string }): JSX.Element {
  return (
    <span class="progress">
      <progress value={done} max={of || 1} aria-label={label} />
      <span class="number">
        {done} of {of}
      </span>
    </span>
  );
}

/** The item `by` places on from `current`, stopping at the ends. */
export function step<T>(items: readonly T[], current: T | undefined, by: number): T | undefined {
  const index = current === undefined ? -1 : items.indexOf(current);
  return items[Math.max(0, Math.min(items.length - 1, index + by))];
}
