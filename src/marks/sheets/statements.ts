// What each sheet says, as changes for the record.
import { type Scale, totalMarks } from "../final.ts";
import { GRADEBOOK, type Said, type SheetStatement, sheetName } from "../record/from-sheets.ts";
import type { ClassFacts, Facts } from "./reading/facts.ts";

/** For each option, what each of its files says. */
export type FactsByFile = Record<Said["option"] | "gradebook", Map<string, ClassFacts>>;

export function factsByFile(): FactsByFile {
  return { manual: new Map(), overrides: new Map(), extensions: new Map(), times: new Map(), gradebook: new Map() };
}

function statementsIn(option: Said["option"], student: string, facts: Facts, scale: Scale): SheetStatement[] {
  const given = (key: string): number[] => [facts.get(key) ?? []].flat();
  const { remarks } = facts;
  if (option === "extensions")
    return given("due").map((due) => ({ kind: "extension", student, due, length: facts.lengthOf("due") }));
  if (option === "times") return given("submitted").map((handedIn) => ({ kind: "time", student, handedIn }));
  if (option === "manual") {
    const marks = scale.scheme.manual.flatMap(({ id: part, outOf }) =>
      given(part).map((mark): SheetStatement => ({ kind: "mark", student, part, mark, outOf })),
    );
    return remarks ? [...marks, { kind: "comment", student, text: remarks }] : marks;
  }
  const [final, auto, file] = [facts.get("final"), facts.get("auto"), facts.text("file")];
  const allSlips = facts.get("slips") ? true : undefined;
  const outOf = final !== undefined ? totalMarks(scale) : auto !== undefined ? scale.autoMax : undefined;
  const override: SheetStatement = { kind: "override", student, final, auto, allSlips, outOf, why: remarks };
  const chosen: SheetStatement[] = file ? [{ kind: "file", student, file, why: remarks }] : [];
  return outOf !== undefined || allSlips ? [override, ...chosen] : chosen;
}

export function statementsOf(byFile: FactsByFile, scale: Scale, out: string): Said[] {
  return Object.entries(byFile).flatMap(([given, files]) =>
    [...files].map(([file, students]): Said => {
      const option = given === "gradebook" ? "extensions" : (given as Said["option"]);
      const name = given === "gradebook" ? GRADEBOOK : sheetName(out, file);
      const statements = [...students].flatMap(([id, facts]) => statementsIn(option, id, facts, scale));
      return { sheet: name, option, statements };
    }),
  );
}
