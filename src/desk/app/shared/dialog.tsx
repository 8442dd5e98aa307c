import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The dialog that is open. */
export const dialog = signal<JSX.Element | undefined>(undefined);

export function openDialog(element: JSX.Element): void {
  dialog.value = element;
}

export function closeDialog(): void {
  document.querySelector("dialog")?.close();
  dialog.value = undefined;
}

addEventListener("hashchange", closeDialog);

interface DialogProps {
  title: string;
  children: ComponentChildren;
}

export function Dialog({ title, children }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onCancel={closeDialog}>
      <h2 id="dialog-title">{title}</h2>
      {children}
    </dialog>
  );
}

interface FormProps extends DialogProps {
  submit: string;
  /** What it throws is shown, and the dialog stays open. */
  onSubmit(values: Record<string, string>): void | Promise<void>;
  extra?: ComponentChildren;
}

export function FormDialog({ title, children, submit, onSubmit, extra }: FormProps): JSX.Element {
  const [problem, setProblem] = useState("");
  const handle = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const values = [...new FormData(event.target as HTMLFormElement)].map(([key, text]) => [key, String(text).trim()]);
    try {
      await onSubmit(Object.fromEntries(values));
      closeDialog();
    } catch (error) {
      setProblem((error as Error).message);
    }
  };
  return (
    <Dialog title={title}>
      <form onSubmit={handle} autocomplete="off">
        {children}
        <p class="invalid" role="alert">
          {problem}
        </p>
        <div class="buttons">
          <button type="submit" class="primary">
            {submit}
          </button>
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          {extra}
        </div>
      </form>
    </Dialog>
  );
}
