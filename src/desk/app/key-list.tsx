import type { JSX } from "preact";
import { type Key, keyGroups } from "./keys.ts";
import { Button } from "./shared/bits.tsx";
import { closeDialog, Dialog, openDialog } from "./shared/dialog.tsx";

function Cap({ of: { label, keys } }: { of: Key }): JSX.Element {
  return <kbd>{label ?? keys[0]}</kbd>;
}

export function showKeys(): void {
  openDialog(
    <Dialog title="Keys">
      <div class="key-list">
        {keyGroups.value.map(({ title, keys }) => (
          <section key={title}>
            <h3>{title}</h3>
            {keys.map((key) => (
              <p key={key.does}>
                <Cap of={key} /> {key.does}
              </p>
            ))}
          </section>
        ))}
        <section class="muted">
          <kbd>Tab</kbd> reaches every button.
          <br />
          <kbd>Esc</kbd> leaves a field, or closes a box.
        </section>
      </div>
      <Button onClick={closeDialog}>Close</Button>
    </Dialog>,
  );
}

export function KeyStrip(): JSX.Element {
  const hinted = keyGroups.value.flatMap(({ keys }) => keys).filter(({ hint }) => hint);
  return (
    <footer class="key-strip">
      <Button look="link" shortcut="?" onClick={showKeys}>
        All keys
      </Button>
      {hinted.map((key) => (
        <span key={key.does}>
          <Cap of={key} /> {key.hint}
        </span>
      ))}
    </footer>
  );
}
