import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { zipOf } from "../intake/downloads.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "./tiny-class.ts";

const STARTER = "# Double the number.\n";
const MARKS = new Map([
  [RIGHT, 10],
  [SQUARES, 2],
]);
const CLUTTER = { "env/pyvenv.cfg": "", "env/bin/double.sh": "echo 0", "__MACOSX/._double.sh": "", "notes.pdf": "" };
const TEAMS = ["Red", "Owls", "Blue"];

const teamArbitrary = fc.record({
  size: fc.integer({ min: 1, max: 2 }),
  source: fc.constantFrom(RIGHT, SQUARES),
  name: fc.constantFrom("double.sh", "double (1).sh", "Double.SH"),
  packing: fc.constantFrom("loose", "zip", "cluttered zip"),
  starter: fc.boolean(),
  resubmitted: fc.boolean(),
});

/** What a team uploaded, oldest first. The first of two uploads would earn the other mark. */
function uploadsOf({ source, name, packing, starter, resubmitted }) {
  const files = { ...(starter && name.includes("(") && { "double.sh": STARTER }), [name]: source };
  const last = packing === "loose" ? files : { "lab.zip": zipOf({ ...files, ...(packing !== "zip" && CLUTTER) }) };
  return resubmitted ? [{ "double.sh": source === RIGHT ? SQUARES : RIGHT }, last] : [last];
}

const under = (prefix, files) => Object.entries(files).map(([name, content]) => [prefix + name, content]);
const submitters = (ids) => ids.map((id) => `  - :sid: '${id}'\n`).join("");

const DOWNLOADS = {
  folders: (teams) => teams.flatMap(({ team, uploads }) => under(`${team}/`, uploads.at(-1))),
  // A group's id is also the id of a student in another team.
  moodle: (teams) =>
    teams.flatMap(({ team, uploads }, i) =>
      under(`${team}_${teams.at(i - 1).ids[0]}_assignsubmission_file/`, uploads.at(-1)),
    ),
  canvas: (teams) =>
    teams.flatMap(({ team, ids, uploads }) =>
      uploads.flatMap((files, n) => under(`${team.toLowerCase()}_${ids[0]}_${9000 + n}_`, files)),
    ),
  blackboard: (teams) =>
    teams.flatMap(({ ids, uploads }) =>
      uploads.flatMap((files, n) => under(`Lab 1_${ids.at(-n)}_attempt_2026-03-0${n + 1}-12-00-00_`, files)),
    ),
  gradescope: (teams) => [
    ...teams.flatMap(({ uploads }, i) => under(`submission_${i}/`, uploads.at(-1))),
    [
      "submission_metadata.yml",
      teams.map(({ ids }, i) => `submission_${i}:\n  :submitters:\n${submitters(ids)}`).join(""),
    ],
  ],
};

test("a class gets the same marks through every kind of download", async () => {
  const classes = fc.array(teamArbitrary, { minLength: 2, maxLength: TEAMS.length });
  const property = fc.asyncProperty(classes, fc.boolean(), async (drawn, zipped) => {
    const teams = drawn.map((it, i) => ({
      team: TEAMS[i],
      ids: [10 + 2 * i, 11 + 2 * i].slice(0, it.size),
      uploads: uploadsOf(it),
      mark: MARKS.get(it.source),
    }));
    const members = teams.flatMap(({ ids, ...team }) => ids.map((id) => ({ id, ...team })));
    const it = tinyClass(
      {},
      {
        "suite.yaml": `starter: starter\n${SUITE}`,
        "starter/double.sh": STARTER,
        "groups.csv": ["student,group", ...members.map(({ id, team }) => `${id},${team}`)].join("\n"),
      },
    );
    for (const [kind, download] of Object.entries(DOWNLOADS)) {
      rmSync(it.path("class"), { recursive: true, force: true });
      const files = Object.fromEntries(download(teams));
      for (const [path, content] of zipped ? [["class", zipOf(files)]] : under("class/", files)) {
        mkdirSync(dirname(it.path(path)), { recursive: true });
        writeFileSync(it.path(path), content);
      }
      const { rows } = await it.mark({ slips: false, groups: it.path("groups.csv"), out: it.path(kind) });
      const finals = rows.map(({ id, final }) => `${id}: ${final}`);
      expect(finals, kind).toEqual(members.map(({ id, mark }) => `${id}: ${mark}`));
    }
  });
  await fc.assert(property, { seed: 16, numRuns: 8, endOnFailure: true });
}, 120_000);
