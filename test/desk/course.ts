import { cpSync } from "node:fs";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { tinyClass } from "../class/tiny-class.ts";
import { stagemark } from "../support/cli.ts";

const SUITE = `version: 1
name: twice
title: Twice
files: [twice.c, { name: "*.txt", optional: true }]
style: { header: [] }
stages:
  - id: 01
    marks: 80
    tests:
      - { id: two, stdin: 2, stdout: "The double is 4" }
      - { id: five, stdin: 5, stdout: "The double is 10" }
      - { id: nine, stdin: 9, stdout: "The double is 18" }
marking:
  manual: [{ id: style, title: Style, marks: 20 }]
  slips: { cost: 4 }
  due: 2026-03-30 18:00
  time_zone: Australia/Sydney
  late: { ceiling: 50% }
`;

const program = (author, print = 'printf("The double is %d\\n", n * 2);') => `// Written by ${author}
#include <stdio.h>

int main(void) {
    int n = 0;
    if(scanf("%d", &n) != 1) {
        return 1;
    }
    ${print}
    return 0;
}
`;

export const HOSTILE = "<img src=x onerror=alert(1)>";
const TYPO = 'printf("The duoble is %d\\n", n * 2);';

const FILES = {
  "suite.yaml": SUITE,
  "class/ann/twice.c": program("Ann Lee (z5550001)"),
  "class/ann/notes.txt": "Ann's second file\n",
  "class/bo/twice.c": program("Bo Wu", TYPO),
  "class/cy/twice.c": program("Cy Ng", TYPO),
  [`class/dee/${HOSTILE}.txt`]: HOSTILE,
  "class/dee/twice.c": program(`</code><script>alert(1)</script> \u202e`, `puts("${HOSTILE}");`),
  "roster.csv": `student,name\nann,Ann Lee\nbo,Bo Wu\ncy,Cy Ng\ndee,${HOSTILE}\neli,Eli Roy\n`,
  "times.csv": "student,submitted_at\nann,2026-03-31 09:00\nbo,2026-03-30 09:00\ndee,2026-03-30 09:00\n",
  "grades.csv": `Student,ID,SIS User ID,SIS Login ID,Section,Twice (555)\n    Points Possible,,,,,100.00\n${[
    "ann",
    "bo",
    "cy",
    "dee",
    "eli",
  ]
    .map((id, i) => `${id},${i + 1},z${i + 1},${id},A,\n`)
    .join("")}`,
};

/**
 * Marks a class once, and returns a way to get a fresh copy of it. Ann is late, Bo and Cy made one slip, Cy has no
 * hand-in time, Dee's text is hostile, and Eli handed in nothing.
 */
export async function markedCourse() {
  const first = tinyClass({}, FILES);
  const sheets = { roster: "roster.csv", times: "times.csv", gradebook: "grades.csv" };
  await first.mark(Object.fromEntries(Object.entries(sheets).map(([key, name]) => [key, first.path(name)])));
  return () => {
    const copy = tinyClass({});
    cpSync(first.folder, copy.folder, { recursive: true });
    return copy;
  };
}

/** Ann and Bo are a team, and Cy handed in one exercise twice. */
export const LAB = {
  "suite.yaml": `version: 1
name: lab
stages:
  - { id: one, files: [one.sh], run: sh one.sh, marks: 5, tests: [{ id: a, stdin: "", stdout: one }] }
  - { id: two, files: [two.sh], run: sh two.sh, marks: 5, tests: [{ id: a, stdin: "", stdout: two }] }
marking:
  manual: [{ id: design, marks: 5, rubric: [{ id: names, title: Names, marks: 3 }, { id: tidy, title: Tidy, marks: 2 }] }]
`,
  "groups.csv": "student,group\nann,red\nbo,red\n",
  "class/ann/one.sh": "echo one\n",
  "class/ann/two.sh": "echo two\n",
  "class/cy/a/one.sh": "echo uno # first\n",
  "class/cy/b/one.sh": "echo one # second\n",
};

/** Ann has left out a semicolon, and misspelt what only a hidden test shows. */
export const TWO_PARTS = {
  "suite.yaml": `version: 1
name: sign
files: [sign.c]
stages:
  - id: all
    marks: 9
    tests:
      - { id: one, stdin: 1, stdout: Some }
      - { id: none, stdin: 0, stdout: Nothing at all, hidden: true }
marking:
  slips: { cost: 1 }
  manual: [{ id: design, marks: 3, rubric: [{ id: names, marks: 3 }] }, { id: demo, marks: 5 }]
`,
  "class/ann/sign.c": `#include <stdio.h>
int main(void) {
    int n = getchar()
    if (n == '0') puts("Nohting at all");
    else puts("Some");
}
`,
  "a.csv": "student,comment,demo\nann,From A,\n",
  "b.csv": "student,comment,demo\nann,From B,\n",
};

/** Runs the real command until the test ends. */
export async function startDesk(marks, tutors = ["jo", "kim"], flags = []) {
  const child = stagemark(["desk", marks, ...tutors.flatMap((name) => ["--tutor", name]), ...flags]);
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return child;
  };
  onTestFinished(() => stop());
  const links = {};
  for await (const line of createInterface(child.stdout)) {
    const [tutor, link] = line.trim().split(/\s+/);
    links[tutor] = link;
    if (Object.keys(links).length === tutors.length) return { links, stop };
  }
  throw new Error((await child).stderr);
}
