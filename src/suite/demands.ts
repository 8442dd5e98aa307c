import { languageOf } from "../languages/find.ts";
import { kindOfEntry } from "../model/forbid.ts";
import type { SuiteKeys } from "./schema.ts";

type Demands = Pick<SuiteKeys, "forbid" | "require">;

/**
 * What of a suite's `forbid` and `require` applies to one of its programs. In a lab of several `languages`, each applies
 * where it means something. What means nothing anywhere is kept, to be refused.
 */
export function demandsOn(
  language: string | undefined,
  { forbid, require }: Demands,
  languages: readonly (string | undefined)[],
): Demands {
  const applies = (means: (language: string | undefined) => unknown): boolean =>
    Boolean(means(language)) || !languages.some(means);
  return {
    forbid: forbid?.filter((entry) =>
      applies((language) => languageOf({ language })?.forbid?.kinds.includes(kindOfEntry(entry))),
    ),
    require: applies((language) => languageOf({ language })?.checkMemory) ? require : undefined,
  };
}
