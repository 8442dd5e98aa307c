import type { JSX } from "preact";
import { useState } from "preact/hooks";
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
  return (
    <div class="downloads">
      <div class="buttons">
        {downloads.map((name) => (
          <Button key={name} label={`Download ${name}`} onClick={(): void => get(name)}>
            ↓ {name}
          </Button>
        ))}
      </div>
      <p class="muted">
        {current ? "The folder's sheets and feedback are up to date." : "Writing the sheets and feedback…"}
      </p>
      {[...new Set([problem, ...notices])].filter(Boolean).map((notice) => (
        <p class="notice" key={notice}>
          {notice}
        </p>
      ))}
    </div>
  );
}
