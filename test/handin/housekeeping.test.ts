import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { mergeShards } from "../../src/class/merge/merge.ts";
import { submit } from "../../src/handin/submit.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "../class/tiny-class.ts";
import { stagemark } from "../support/cli.ts";
import { has, SANDBOX_FLAGS } from "../support/tools.ts";

// Only root can become other users. Anyone else has a class of one.
const IS_ROOT = process.getuid() === 0;
const UIDS = IS_ROOT ? [61001, 61002, 61003] : [process.getuid()];
const [ANN, BOB, CAT] = IS_ROOT ? UIDS.map((uid) => `uid${uid}`) : [userInfo().username];
const WORK = [RIGHT, SQUARES, RIGHT];
const EARNED = ["10", "2", "10"].slice(0, UIDS.length);
const WITHHELD = UIDS.map(() => "");
const MARKING = "marking: { due: 2020-01-01 00:00, time_zone: UTC, late: { cutoff: 0 days } }\n";

const nextYear = `${new Date().getFullYear() + 1}-06-01 00:00`;

const HOUSEKEEPING = [
  { does: "chmod -R g+rX class", cause: /chmod -R/ },
  { does: "find class -exec touch {} +", cause: /touch/ },
  { does: "cp -al class snapshot", cause: /cp -al/ },
  { does: "mv class old && cp -r old class", cause: /copied/ },
  { does: "mv class old && cp -a old class", cause: /copied/ },
  { does: "tar cf all.tar class && mv class old && tar xf all.tar", cause: /restored/ },
  { does: "tar cf all.tar class && rm -rf class/* && tar xf all.tar", cause: /a restore/ },
  { does: "d=$(mktemp -d -p /dev/shm) && mv class $d && mv $d/class . && rmdir $d", cause: /another disk|a restore/ },
  { does: "mv class old && rsync -a old/ class", cause: /rsync/, needs: "rsync" },
  ...(IS_ROOT
    ? [
        { does: "chown -R root class", cause: /chown -R/ },
        { does: "chown -R 61050 class/*", cause: /chown -R/ },
      ]
    : []),
];

async function handIn(course, uid, source) {
  process.seteuid(uid);
  try {
    return await submit(
      { name: "double" },
      [{ name: "double.sh", content: Buffer.from(source) }],
      course.path("class"),
    );
  } finally {
    process.seteuid(process.getuid());
  }
}

// The classes hand in first, so that one wait puts them all past the cut-off.
const classes = [];
let due: string;
beforeAll(async () => {
  for (let i = 0; i < 2 * HOUSEKEEPING.length + 16; i++) {
    const course = tinyClass({}, { "suite.yaml": SUITE + MARKING });
    mkdirSync(course.path("class"));
    chmodSync(course.folder, 0o755);
    chmodSync(course.path("class"), 0o1733);
    for (const [n, uid] of UIDS.entries()) await handIn(course, uid, WORK[n]);
    classes.push(course);
  }
  due = `${new Date().toISOString().slice(0, 19)}Z`;
  await sleep(2100);
});

function pastTheCutOff() {
  const course = classes.pop();
  const finalsIn = (out) => course.marks(out).map(({ final }) => final);
  return {
    ...course,
    finalsIn,
    run: (script) => execa("sh", ["-ec", script], { cwd: course.folder }),
    async finals(options = {}) {
      await course.mark({ due, ...options });
      return finalsIn();
    },
    flagsOf: (id) => course.marks().find(({ student }) => student === id).flags,
    /** Hands in now, with a receipt that says otherwise. */
    async forge(uid, source, fields = { time: due }) {
      const { path, receipt } = await handIn(course, uid, source);
      writeFileSync(`${path}/stagemark-receipt.json`, JSON.stringify({ ...receipt, ...fields }));
    },
  };
}

describe.for(HOUSEKEEPING)("after $does", ({ does, cause, needs = "sh" }) => {
  test.runIf(has(needs))("finals are withheld, the cause is named, and one step settles it for good", async () => {
    const course = pastTheCutOff();
    await course.run(does);
    const { notices } = await course.mark({ due });
    expect(notices).toEqual([expect.stringMatching(cause)]);
    expect(course.finalsIn()).toEqual(WITHHELD);
    expect(await course.finals({ trustReceipts: true })).toEqual(EARNED);
    expect(await course.finals()).toEqual(EARNED);
  });

  test.runIf(has(needs))("hand-ins that were seen before are flagged, and lose nothing", async () => {
    const course = pastTheCutOff();
    expect(await course.finals()).toEqual(EARNED);
    await course.run(does);
    expect(await course.finals()).toEqual(EARNED);
    expect(course.flagsOf(ANN)).toMatch(/^changed: /);
  });
});

test("a withheld mark is in neither the feedback nor the gradebook, and the summary gives the step", async () => {
  const course = pastTheCutOff();
  const gradebook = `Student,ID,SIS Login ID,double (7)\nPoints Possible,,,10\n"Lee, Ann",1,${ANN},\n`;
  writeFileSync(course.path("canvas.csv"), gradebook);
  await course.run("chmod -R g+rX class");
  const command = ["mark", ".", "class", "--out", "out", "--due", due, "--gradebook", "canvas.csv", ...SANDBOX_FLAGS];
  const mark = (...more) => stagemark([...command, ...more], { cwd: course.folder });
  expect((await mark()).stderr).toMatch(/chmod -R.*give --trust-receipts/s);
  expect(course.read("out/gradebook-filled.csv")).toMatch(new RegExp(`${ANN},\\s*$`));
  expect(course.read("out/students", ANN, "feedback.html")).toMatch(/Final.*not marked yet.*waiting for your tutor/s);
  await mark("--trust-receipts");
  expect(course.read("out/gradebook-filled.csv")).toContain(`${ANN},10`);
});

test("a doubt that changes no mark withholds nothing", async () => {
  const course = pastTheCutOff();
  await course.run("chmod -R g+rX class");
  expect(await course.finals({ due: nextYear })).toEqual(EARNED);
  writeFileSync(course.path("suite.yaml"), SUITE + MARKING.replace("cutoff: 0 days", "ceiling: 50%"));
  expect(await course.finals()).toEqual(EARNED.map((mark) => (mark === "2" ? mark : "")));
});

test.for([
  `rm -rf class/${ANN}.1`,
  "rm -rf class/*",
  `rm -f class/${ANN}.1/double.sh && echo exit > class/${ANN}.1/double.sh`,
  `rm -f class/${ANN}.1/stagemark-receipt.json`,
])("a hand-in that was seen counts as it was after %s", async (script) => {
  const course = pastTheCutOff();
  await course.finals();
  await course.run(`${script}; rm -r out/students`);
  expect(await course.finals()).toEqual(EARNED);
  expect(course.flagsOf(ANN)).toMatch(/^changed: [^;]* has been (removed|edited)[^;]*$/);
});

test("a last hand-in that cannot be read does not give the mark of the one before", async () => {
  const course = pastTheCutOff();
  await course.run(`mkdir class/${ANN}.2 && echo damaged > class/${ANN}.2/stagemark-receipt.json`);
  if (IS_ROOT) await course.run(`chown -R ${UIDS[0]} class/${ANN}.2`);
  expect(await course.finals()).toEqual(["", ...EARNED.slice(1)]);
});

if (IS_ROOT) {
  test("shards of different copies merge, and what they saw is passed on", async () => {
    const course = pastTheCutOff();
    const shards = [course.path("a"), course.path("b")];
    const markShards = async (trustReceipts) => {
      for (const [i, out] of shards.entries()) {
        await course.run(`mv class old && cp -r old class && rm -rf old`);
        await course.mark({ due, out, trustReceipts, shard: { index: i + 1, count: 2 } });
      }
      return mergeShards(shards, { out: course.path("out") });
    };
    await markShards(false);
    expect(course.finalsIn()).toEqual(WITHHELD);
    await markShards(true);
    await course.run(`rm -rf class/${ANN}.1 a b`);
    expect(await course.finals()).toEqual(EARNED);
    await expect(markShards()).rejects.toThrow(/remembers the hand-in/);
  });

  test.for(["true", "chmod -R g+rX class", "mv class old && cp -a old class"])(
    "trusting the receipts gains a backdater nothing after %s",
    async (script) => {
      const course = pastTheCutOff();
      await course.forge(UIDS[1], RIGHT);
      await course.run(script);
      expect(await course.finals({ trustReceipts: true })).toEqual(["10", "", "10"]);
      expect(course.flagsOf(BOB)).toMatch(/backdated: .*time-disputed: /);
      writeFileSync(course.path("times.csv"), `student,submitted_at\n${BOB},${nextYear}\n`);
      expect(await course.finals({ times: course.path("times.csv") })).toEqual(EARNED);
    },
  );

  test("a hand-in that is dated before others that were seen is disputed, even in a copy", async () => {
    const course = pastTheCutOff();
    await handIn(course, UIDS[0], RIGHT);
    await course.finals();
    await course.forge(UIDS[1], RIGHT, { time: due });
    await course.run("mv class old && cp -r old class");
    expect(await course.finals({ trustReceipts: true })).toEqual(["10", "", "10"]);
  });

  test("a hand-in that was renamed is still its owner's", async () => {
    const course = pastTheCutOff();
    await course.run(`mv class/${ANN}.1 class/lost`);
    expect(await course.finals({ due: nextYear })).toEqual(EARNED);
  });

  test("rewriting a hand-in that was seen, receipt and all, gains nothing", async () => {
    const course = pastTheCutOff();
    await course.finals();
    const { time } = JSON.parse(readFileSync(course.path("class", `${BOB}.1`, "stagemark-receipt.json"), "utf8"));
    rmSync(course.path("class", `${BOB}.1`), { recursive: true });
    await course.forge(UIDS[1], RIGHT, { time });
    expect(await course.finals({ trustReceipts: true })).toEqual(EARNED);
  });

  test("a backdated hand-in of the same worth withholds nothing, and a false name stays its owner's", async () => {
    const course = pastTheCutOff();
    await course.forge(UIDS[1], SQUARES, { time: due, student: CAT });
    await course.run(`mv class/${BOB}.2 class/${CAT}.2`);
    expect(await course.finals()).toEqual(EARNED);
    await course.run("chown -R root class");
    expect(await course.finals({ trustReceipts: true })).toEqual(EARNED);
    expect(course.flagsOf(BOB)).toContain(`claims to be ${CAT}'s`);
  });
}
