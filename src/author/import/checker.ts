import { readFileSync } from "node:fs";
import type { SuiteCommand } from "../../model/suite.ts";
import { assetPath } from "../../support/paths.ts";
import { shellWord } from "../../support/text.ts";

/** A checker that compares output as another system does. Its script is copied into the new suite. */
export function checkerLike(system: "autotest" | "kattis", args: readonly string[]): SuiteCommand {
  const [name, content] = [`${system}-compare.py`, readFileSync(assetPath(`author/import/${system}/compare.py`))];
  return { command: ["python3", name, ...args].map(shellWord).join(" "), files: [{ name, content }] };
}
