// The course file's `students`, which outranks all other evidence of who is who.
import { folded } from "../../intake/sheets/match.ts";
import { type Problem, SuiteError } from "../../support/errors.ts";
import { indexBy } from "../../support/group.ts";
import type { Course } from "../course-file.ts";
import { bearsOut } from "./likeness.ts";
import type { People } from "./people.ts";
import { describe, hasWork, keyOf, placeOf, type Sighting } from "./sighting.ts";

export function joinStated(
  people: People,
  sightings: readonly Sighting[],
  stated: Course["students"],
  notices: string[],
): void {
  const byPlace = indexBy(sightings, (it) => [folded(placeOf(it))]);
  const byId = indexBy(sightings, (it) => [keyOf(it.id), ...it.keys]);
  const problems: Problem[] = [];
  for (const { ids, at } of stated) {
    const found = ids.flatMap((id) => {
      const rows = byPlace.get(folded(id)) ?? byId.get(keyOf(id)) ?? [];
      if (rows.length === 0) notices.push(`${at.file}:${at.line}: "${id}" matches nobody.`);
      const other = rows.find((it) =>
        rows.some((row) => row !== it && (row.source === it.source || !bearsOut(keyOf(id), row, it))),
      );
      if (!other) return rows;
      const problem = `"${id}" could be ${rows.map(describe).join(" or ")}`;
      problems.push({ at, problem, remedy: `Write it with its folder, as "${placeOf(other)}".` });
      return [];
    });
    const twice = found.find((it) => people.of(it).stated);
    const rival = found.find((it) =>
      found.some((other) => other !== it && other.source === it.source && hasWork(other) && hasWork(it)),
    );
    if (twice)
      problems.push({ at, problem: `${describe(twice)} is in two lists`, remedy: "Keep one list for each person." });
    else if (rival) {
      const remedy = "Take one out of the list, or out of the download.";
      problems.push({ at, problem: `this person would have two hand-ins in ${rival.source}`, remedy });
    }
    const [first] = found.map((it) => people.of(it));
    if (!first) continue;
    for (const it of found) people.join(first, people.of(it));
    first.stated = true;
  }
  if (problems.length > 0) throw new SuiteError(problems);
}
