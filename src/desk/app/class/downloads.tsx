import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plural } from "../../../support/text.ts";
import { request } from "../server.ts";
import { Button } from "../shared/bits.tsx";
import { files } from "../store.ts";

/** A plain link could not carry the key. */
async function download(name: string): Promise<void> {
  const href = URL.createObjectURL(await (await request("download", { name })).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

export function Downloads(): JSX.Element {
  const { current, notices, downloads } = files.value;
  const [problem, setProblem] = useState("");
  const get = (name: string): void =>
    void download(name).then(
      () => setProblem(""),
      ({ message }) => setProblem(message),
    );
  const all = [...new Set([problem, ...notices])].filter(Boolean);
  return (
    <div class="downloads">
      <div class="buttons">
        {downloads.map((name) => (
          <Button key={name} label={`Download ${name}`} onClick={(): void => get(name)}>
            ↓ {name}
          </Button>
        ))}
      </div>
      <p class="muted">The folder's sheets and feedback {current ? "are up to date" : "have yet to catch up"}.</p>
      {all.length > 0 && (
        <details class="notice" open={problem !== "" || undefined}>
          <summary>{plural(all.length, "notice")}</summary>
          {all.map((notice) => (
            <p key={notice}>{notice}</p>
          ))}
        </details>
      )}
    </div>
  );
}
