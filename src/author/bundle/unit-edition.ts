// A stage of unit tests, written afresh for the tests that are left in it.
import type { Stage } from "../../model/suite.ts";
import type { StageUnit } from "../../model/unit.ts";
import { RECORDINGS_FOLDER } from "../../suite/recordings.ts";
import { listingFile } from "../../suite/unit-listing.ts";
import type { NamedFile } from "../../support/files.ts";
import { commonest } from "../../support/group.ts";
import { idsOf } from "../../test-kinds/unit/ids.ts";
import { selectorOf } from "../../test-kinds/unit/protocol.ts";
import { ownSettings } from "../write-settings.ts";

/** The stage's keys, and the files that they need. Only a hidden test has the files whole. */
export function unitEdition(
  { id, tests }: Pick<Stage, "id" | "tests">,
  whole: StageUnit,
): { keys: object; files: NamedFile[] } {
  const files = (tests.find(({ hidden }) => hidden) ?? tests[0])?.input.files ?? [];
  const selected = tests.map(({ input }) => selectorOf(input.text).key);
  const cases = whole.cases.filter(({ key }) => selected.includes(key));
  const unit = { ...whole, files, cases, parts: cases.length === whole.cases.length ? whole.parts : [] };
  const limits = tests.map(({ limits }) => JSON.stringify(ownSettings({ limits, compare: {} }, {}).limits));
  const usual = commonest(limits) ?? "{}";
  const ids = idsOf(cases);
  const settings = tests.flatMap(({ hidden, weight, hint }, index) => {
    const own = limits[index] === usual ? undefined : JSON.parse(limits[index] ?? "");
    const keys = { hidden: hidden || undefined, weight: weight === 1 ? undefined : weight, hint, limits: own };
    return Object.values(keys).some((value) => value !== undefined) ? [[ids[index], keys]] : [];
  });
  const placed = files.map((file) => ({ ...file, name: `unit/${id}/${file.name}` }));
  const listing = listingFile(id, unit);
  return {
    keys: {
      limits: JSON.parse(usual),
      unit: placed.map(({ name }) => name),
      cases: settings.length > 0 ? Object.fromEntries(settings) : undefined,
      tests: undefined,
    },
    files: [...placed, { ...listing, name: `${RECORDINGS_FOLDER}/${listing.name}` }],
  };
}
