// The `forbid` key of a suite or a stage.
import { languageOf, languagesWith } from "../languages/find.ts";
import { FORBIDDABLE, kindOfEntry } from "../model/forbid.ts";
import type { Position } from "../support/errors.ts";
import { scalar } from "../support/yaml-scalars.ts";
import type { SuiteReader } from "./reader.ts";

const NAMED = /^(\w+((\.|::)\w+)*\(\)|<[\w./+-]+>|import( \w+(\.\w+)*)?)$/;
const EXAMPLES = { call: "a call such as sort()", header: "a header such as <string.h>", import: "import NAME" };

export const forbidEntry = scalar(
  { anyOf: [{ enum: FORBIDDABLE }, { type: "string", pattern: NAMED.source }] },
  (typed) => (NAMED.test(typed) ? typed : FORBIDDABLE.find((element) => element === typed.toLowerCase())),
  (typed) => [
    `"${typed}" is not something that can be forbidden`,
    `Write ${Object.values(EXAMPLES).join(", ")}, or one of: ${FORBIDDABLE.join(", ")}.`,
  ],
);

/** Complains of each entry that could never be found in the language. */
export function checkForbid(
  entries: readonly string[],
  language: string | undefined,
  at: Position,
  reader: SuiteReader,
): void {
  const { name, forbid } = languageOf({ language }) ?? {};
  if (!forbid) {
    if (entries.length > 0) reader.complain(at, `"forbid" is only for ${languagesWith("forbid")}`, "Remove it.");
    return;
  }
  const choices = forbid.kinds.map((kind) => EXAMPLES[kind as keyof typeof EXAMPLES] ?? kind);
  for (const entry of entries.filter((each) => !forbid.kinds.includes(kindOfEntry(each))))
    reader.complain(at, `"${entry}" means nothing in ${name}`, `Remove it. ${name} has: ${choices.join(", ")}.`);
}
