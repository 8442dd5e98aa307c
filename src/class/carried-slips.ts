// A slip of logic, or of hidden text, is known by the tests that it fails. When those change, so does its key, though
// the student's source and the tutor's decision have not.
import type { Entry } from "../marks/record/entry.ts";
import { stamp } from "../marks/record/stamp.ts";
import type { Slip } from "../model/slip.ts";
import type { ClassMarks } from "./class-marks.ts";

const placeOf = ({ kind, at }: Slip): string => `${kind} ${at?.file}:${at?.line}`;

/** Each such decision, said again of the new key. */
export function carriedSlipDecisions(before: ClassMarks, now: ClassMarks): Entry[] {
  return now.found.students.flatMap((basis) => {
    const earlier = before.basisOf(basis.id);
    if (!earlier) return [];
    const [was, is] = [before.assessed(earlier).work, now.assessed(basis).work];
    if (was.source !== is.source || !was.slips?.slips?.length) return [];
    const [decided, standing] = [before.decisionsFor(earlier).slips, now.decisionsFor(basis).slips];
    const keys = new Map(was.slips.slips.map((slip) => [placeOf(slip), slip.key ?? ""]));
    const known = was.slips.slips.map(({ key }) => key);
    return (is.slips?.slips ?? []).flatMap((slip): Entry[] => {
      const { key = "", summary: quote } = slip;
      const decision = decided.get(keys.get(placeOf(slip)) ?? "");
      if (!decision || known.includes(key) || standing.get(key)?.student) return [];
      const { who, accepted } = decision;
      const why = "as it was decided before the tests changed";
      return [{ kind: "slip", student: basis.id, key, accepted, ...stamp({ who, why }), source: is.source, quote }];
    });
  });
}
