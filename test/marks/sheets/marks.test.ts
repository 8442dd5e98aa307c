import { expect, test } from "vitest";
import { read } from "./class-of-three.ts";

test("tutors may share the students and the parts among their sheets", () => {
  const manual = ["student,style,comment\nann,15,Neat.\nbo,9,", "student,style,design,comment\nann,,4,Short.\nbo,9,3,"];
  const { members } = read(
    { manual },
    {
      manual: [
        { id: "style", marks: "15" },
        { id: "design", marks: "5" },
      ],
    },
  );
  expect(members.map((member) => member.manual)).toEqual([
    { marks: [15, 4], comment: "Neat.\nShort." },
    { marks: [9, 3] },
    undefined,
  ]);
});

test.each([
  ["student,final,reason\nann,85%,appeal", 85],
  ["student,Final (%),reason\nann,85,appeal", 85],
  ["student,final,reason,status\nann,85,appeal,Upheld", 85],
  ["student,final,reason,status\nann,85,appeal,Rejected", undefined],
  [["student,final,reason\nann,85,appeal", "student,final,reason\nbo,1,copied"], 85],
])("the override %j gives %s", (overrides, final) => {
  expect(read({ overrides }).ann.override?.final).toBe(final);
});

test.each([
  [{ manual: "student,Style (/10)\nann,8" }, /B1: .* is out of 10, but the mark is out of 20/],
  [{ manual: "student,Style %\nann,15" }, /B1: .* is out of 100/],
  [{ manual: "student,style\nann,15%" }, /B2: "15%" is a percentage/],
  [{ manual: "student,style,Out of\nann,8,10" }, /C2: "10" is not what the mark is out of/],
  [{ manual: "student,style,Style (moderated)\nann,8,12" }, /C2: "12" disagrees with "8" .*B2/],
  [{ manual: "student,style,style mark\nann,8,12" }, /C2: .*B2/],
  [{ manual: "student,style,status\nbo,8,Done\nann,8,Draft" }, /C3: "Draft" leaves it open/],
  [{ manual: "student,name,style\nann,Bo Wu,8", roster: "student,name\nbo,Bo Wu" }, /B2: .* another student .*A2/],
  [{ manual: ["student,style\nann,8", "student,style\n\nann,9"] }, /manual2.csv, cell B3: .*manual1.csv, cell B2/],
  [{ overrides: "student,final,override,reason\nann,50,70,appeal" }, /C2: .*B2/],
  [{ overrides: "student,mark,new mark,reason\nann,50,70,appeal" }, /C2: .*B2/],
  [{ overrides: "student,final,reason\nann,+5,bonus" }, /B2: .* marks to add/],
  [{ overrides: "student,final,reason\nnan,50,appeal" }, /A2: "nan" matches no student/],
  [{ overrides: "student,final,auto,reason\nann,50,,a\nann,,50,b" }, /C3: .*B2/],
  [{ times: ["student,submitted_at\nann,2026-03-30 10:00", "student,submitted_at\nann,2026-03-31 10:00"] }, /B2: .*B2/],
  [{ times: "student,submitted_at\nann,26-03-30 10:00" }, /B2: .* more than 300 days after/],
  [{ times: "student,submitted_at\nanne,2026-03-30 10:00" }, /A2: "anne" matches no student/],
  [{ times: "Timestamp,student,Date\n2026-04-02 10:00,ann,2026-03-30 10:00" }, /C2: .*A2/],
  [
    { roster: ["student,name\nann,Ann Lee", "student,name\nann,Bo Wu"] },
    /roster2.csv, cell B2: .*roster1.csv, cell B2/,
  ],
  [{ gradebook: "Student,ID,SIS Login ID,Quiz (5)\nPoints Possible,,,10\nA,1,ann,7" }, /cannot tell which column/],
])("%j is refused", (sheets, message) => {
  expect(() => read(sheets)).toThrow(message);
});

test("a mistyped id is refused where the style check's suggestion would count instead", () => {
  const sheets = { manual: "student,style\nanne,20" };
  expect(read(sheets).ann.manual).toBeUndefined();
  const marking = { manual: [{ id: "style", marks: "20", use_style_suggestion: "true" }] };
  expect(() => read(sheets, marking)).toThrow('"anne" matches no student');
});

test("each roster may list a part of the class", () => {
  const { members } = read({ roster: ["student,name\nann,Ann Lee\ndi,Di", 'student,name\nbo,Bo\nann,"Lee, Ann"'] });
  expect(members.map(({ id, missingFrom }) => [id, ...missingFrom])).toEqual([
    ["ann"],
    ["bo"],
    ["cy", "the roster"],
    ["di"],
  ]);
});

test("two manual parts may not share a column", () => {
  const manual = ["code_style", "Code-style"].map((id) => ({ id, marks: "10" }));
  expect(() => read({ manual: "student,code_style\nann,8" }, { manual })).toThrow("already the name of a column");
});
