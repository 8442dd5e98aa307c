import fc from "fast-check";
import { expect, test } from "vitest";
import { rounded } from "../../src/course/add-up.ts";
import { whyNoTotal } from "../../src/course/summary.ts";
import { totalsOf } from "../../src/course/totals.ts";

const row = (id, name, final, ...identifiers) => ({ id, name, identifiers, final, hasPage: true, flags: [] });
const moodle = (id, name, final, ...more) => row(id, name, final, `Participant ${id}`, ...more);
const flagged = (it, kind, more = {}) => ({ ...it, flags: [{ kind, reason: kind }], ...more });

/** The folders are "a", "b" and so on, each out of 10, and the one part is worth 10 for each that counts. */
function totals(folders, { best = folders.length, zeroMissing = true, roster, students = [], outOf = 10 } = {}) {
  const assignments = folders.map((rows, i) => ({ label: "abcdef"[i], outOf, rows }));
  const course = {
    parts: [{ id: "labs", weight: 10 * best, best, assignments }],
    assignments,
    students: students.map((ids, i) => ({ ids, at: { file: "course.yaml", line: i + 1 } })),
  };
  const lists = { roster: roster?.map(([name, ...ids], row) => ({ ids, name, row })) };
  return totalsOf(course, lists, zeroMissing);
}

const marks = (...given) => totals(...given).students.map(({ id, value }) => `${id} ${value ? rounded(value) : "?"}`);

const [ABSENT, EMPTY, HELD] = [
  [],
  [flagged(row("ann", ""), "no-submission", { hasPage: false })],
  [flagged(row("ann", ""), "manual-missing", { auto: 1 })],
];

test.each([
  ["the best two", [8, 5, 9], false, "17"],
  ["a missing mark that could count", [8, 9, ABSENT], false, "?"],
  ["one that could not", [10, ABSENT, 10], false, "20"],
  ["a missing mark as 0", [8, ABSENT, EMPTY], true, "8"],
  ["a listed student with no work", [8, 9, EMPTY], false, "?"],
  ["a withheld mark, which is never 0", [8, 9, HELD], true, "?"],
  ["one that could not count", [10, 10, HELD], true, "20"],
  [
    "an upload that cannot be read",
    [8, 9, [{ ...EMPTY[0], flags: [...EMPTY[0].flags, { kind: "unreadable" }] }]],
    true,
    "?",
  ],
  ["the work of an unknown team", [8, 9, [flagged(row("team", ""), "team-unknown")]], true, "?"],
])("with %s", (_, finals, zeroMissing, total) => {
  const folders = finals.map((it) => [row("bo", "", 1), ...(Array.isArray(it) ? it : [row("ann", "", it)])]);
  expect(marks(folders, { best: 2, zeroMissing })[0]).toBe(`ann ${total}`);
});

test("the sum is exact, and is rounded once", () => {
  const each = (...finals) => finals.map((final) => [row("ann", "", final)]);
  expect(marks(each(1, 1, 1), { outOf: 3 })).toEqual(["ann 10"]);
  expect(marks(each(10.05), { outOf: 100 })).toEqual(["ann 1.01"]);
});

const ANNS = [
  [moodle("1", "Ann Lee", 1), moodle("2", "Ann Lee", 2)],
  [moodle("7", "Ann Lee", 4), moodle("8", "Ann Lee", 8)],
];

test.each([
  [
    "Moodle's numbers, which are other people's next time",
    [
      [moodle("1", "Ann Lee", 1), moodle("2", "Bo Lee", 2)],
      [moodle("1", "Bo Lee", 4), moodle("2", "Ann Lee", 8)],
    ],
    ["Ann Lee 9", "Bo Lee 6"],
  ],
  [
    "the numbers of a Moodle team's members",
    [
      [row("1", "Ann Lee", 1, "a@u.example"), row("2", "Bo Lee", 2, "b@u.example")],
      [row("1", "Bo Lee", 4, "b@u.example"), row("2", "Ann Lee", 8, "a@u.example")],
    ],
    ["1 9", "2 6"],
  ],
  ["anonymous Moodle", [[moodle("1", "", 1)], [moodle("1", "", 2)]], ["a:1 ?", "b:1 ?"]],
  ["namesakes", ANNS, ["a:1 ?", "a:2 ?", "b:7 ?", "b:8 ?"]],
  [
    "namesakes who are told apart",
    ANNS,
    ["a:1 9", "a:2 6"],
    {
      students: [
        ["a:1", "b:8"],
        ["2", "7"],
      ],
    },
  ],
  [
    "namesakes with emails",
    [
      [moodle("1", "Ann Lee", 1, "x@u.example"), moodle("2", "Ann Lee", 2, "y@u.example")],
      [moodle("1", "Ann Lee", 4, "Y@U.example")],
    ],
    ["x@u.example 1", "y@u.example 6"],
  ],
  [
    "a namesake whom only the roster shows",
    [[moodle("1", "Ann Lee", 1)], [moodle("2", "Ann Lee", 2)]],
    ["a:1 ?", "b:2 ?", "z1 ?", "z2 ?"],
    {
      roster: [
        ["Ann Lee", "z1"],
        ["Ann Lee", "z2"],
      ],
    },
  ],
  [
    "names in other forms",
    [[row("71", "leezoe", 1)], [moodle("5", "Zoë Lee", 2)], [row("z5", "Lee, Zoe", 4)]],
    ["71 7"],
  ],
  [
    "ids in other forms",
    [
      [row("Z012", "", 1), row("0034", "", 1)],
      [row("z012@u.example", "", 2), row("34", "", 4)],
    ],
    ["0034 5", "Z012 3"],
  ],
  [
    "one username at two hosts",
    [[row("al@x.example", "", 1)], [row("al@y.example", "", 2)]],
    ["al@x.example ?", "al@y.example ?"],
  ],
  [
    "Brightspace's ids",
    [
      [row("11-500", "Ann Lee", 1), row("12-500", "Ann Lee", 2)],
      [row("11-501", "Ann Lee", 4), row("12-501", "Ann Lee", 8)],
    ],
    ["brightspace-11 5", "brightspace-12 10"],
  ],
  [
    "one id under two names",
    [[row("z1234567", "Ann Lee", 1)], [row("z1234567", "Bo Kim", 2)]],
    ["a:z1234567 ?", "b:z1234567 ?"],
  ],
  ["one name under two ids", [[row("z1", "Ann Lee", 1)], [row("z2", "Ann Lee", 2)]], ["z1 ?", "z2 ?"]],
  [
    "the same, when the roster has both",
    [[row("z1", "Ann Lee", 1)], [row("z2", "Ann Lee", 2)]],
    ["z1 1", "z2 2"],
    {
      roster: [
        ["Ann Lee", "z1"],
        ["Ann Lee", "z2"],
      ],
    },
  ],
  [
    "a name that may have changed",
    [[moodle("1", "Bob Lee", 1), moodle("2", "Cy Wu", 1)], [moodle("3", "Robert Lee", 2)]],
    ["Bob Lee ?", "Cy Wu 1", "Robert Lee ?"],
  ],
  ["ids that nothing links", [[row("z1", "Ann Lee", 1)], [row("octo", "", 2)]], ["octo ?", "z1 ?"]],
  [
    "a roster that links them",
    [[row("z1", "", 1)], [row("octo", "", 2)]],
    ["z1 3", "z2 0"],
    {
      roster: [
        ["Ann Lee", "z1", "octo"],
        ["Bo", "z2"],
      ],
    },
  ],
  [
    "an id that has lost its letter",
    [
      [row("z1234567", "", 1), row("z2", "", 1)],
      [row("1234567", "", 2), row("z2", "", 1)],
    ],
    ["1234567 ?", "z1234567 ?", "z2 2"],
  ],
  [
    "two folders of one name",
    [[row("ann", "", 1), row("ann~2", "", 2, "ann")], [row("ann", "", 4)]],
    ["a:ann ?", "a:ann~2 ?", "b:ann ?"],
  ],
])("matching %s", (_, folders, expected, options) => {
  expect(marks(folders, options)).toEqual(expected);
});

test("a doubt names the other row, and a wrong list of ids its line", () => {
  expect(whyNoTotal(totals(ANNS).students[0], true)).toEqual(["b: may be b:7 (Ann Lee) or b:8 (Ann Lee)"]);
  expect(() => totals(ANNS, { students: [["a:1", "a:2"]] })).toThrow(
    "course.yaml:1: this person would have two hand-ins in a",
  );
  expect(() => totals(ANNS, { students: [["a:1"], ["1"]] })).toThrow("course.yaml:2: a:1 (Ann Lee) is in two lists");
  expect(totals(ANNS, { students: [["zz"]] }).notices).toContain('course.yaml:1: "zz" matches nobody.');
});

test("with a roster, every total that is given is one person's whole sum, whatever the downloads", () => {
  const forms = [
    ({ id }) => row(id, ""),
    ({ id, name }) => row(`${id}@u.example`, name),
    ({ name }, place) => moodle(`${place + 1}`, name),
    ({ id, name }, place) => moodle(`${place + 1}`, name, undefined, `${id}@u.example`),
    ({ canvas, name }) => row(canvas, name.toLowerCase().split(" ").reverse().join("")),
  ];
  const names = fc.array(fc.constantFrom("Ann Lee", "Lee Ann", "Bo Lee", "Cy Wu", "Di Roy"), {
    minLength: 4,
    maxLength: 4,
  });
  const download = fc.tuple(fc.constantFrom(...forms), fc.shuffledSubarray([0, 1, 2, 3]));
  let given = 0;
  const property = fc.property(names, fc.array(download, { minLength: 2, maxLength: 3 }), (names, downloads) => {
    const people = names.map((name, i) => ({ name, id: `z500000${i}`, canvas: `${i + 1}` }));
    const finalOf = (who, folder) => (2 ** folder * 8 ** who) / 100;
    const folders = downloads.map(([form, present], folder) =>
      present.map((who, place) => ({ ...form(people[who], place), final: finalOf(who, folder) })),
    );
    const { students } = totals(folders, { outOf: 100, roster: people.map(({ name, id }) => [name, id]) });
    for (const [who, { id }] of people.entries()) {
      const value = students.find((it) => it.id === id)?.value;
      const sum = downloads.reduce(
        (sum, [, present], folder) => sum + (present.includes(who) ? finalOf(who, folder) : 0),
        0,
      );
      if (value) expect(value.valueOf() * 10).toBeCloseTo(sum, 9);
      if (value) given++;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(given).toBeGreaterThan(600);
});
