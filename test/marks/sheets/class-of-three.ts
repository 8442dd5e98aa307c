import { join } from "node:path";
import { readClassList } from "../../../src/class/rows/class-list.ts";
import { markingSchema } from "../../../src/suite/scheme-schema.ts";
import { folderWith } from "../../support/cli.ts";

const MARKING = {
  tests: "80",
  manual: [{ id: "style", marks: "20" }],
  due: "2026-03-30 18:00",
  time_zone: "Australia/Sydney",
};

/** Reads sheets, each a text or a list of texts, for ann, who is a day late, and bo and cy, who are on time. */
export function read(sheets, marking = {}) {
  const texts = Object.entries(sheets).flatMap(([option, some]) =>
    [some].flat().map((text, i) => [option, `${option}${i + 1}.csv`, text]),
  );
  const folder = folderWith(Object.fromEntries(texts.map(([, name, text]) => [name, text])));
  const options = {};
  for (const [option, name] of texts) options[option] = [...(options[option] ?? []), join(folder, name)];
  const students = Object.entries({ ann: "31", bo: "29", cy: "29" }).map(([id, day]) => ({
    id,
    name: "",
    identifiers: [],
    flags: [],
    attempts: [{ time: { kind: "instant", epochMs: Date.parse(`2026-03-${day}T12:00+11:00`) } }],
  }));
  const scheme = markingSchema.parse({ ...MARKING, ...marking });
  const list = readClassList(students, { name: "lab1", title: "Lab 1", autoMax: 100, scheme }, options);
  return { ...list, ann: list.members[0], columnsUsed: list.columnsUsed.map((line) => line.replace(`${folder}/`, "")) };
}
