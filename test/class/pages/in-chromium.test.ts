// Every kind of page, as it prints, on a phone, in the dark, and after Back.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { renderFeedback } from "../../../src/class/pages/feedback.ts";
import { writeTotals } from "../../../src/course/total.ts";
import { renderHtml } from "../../../src/report/html.ts";
import { compareClass } from "../../../src/similarity/compare-class.ts";
import { loadSuite } from "../../../src/suite/load.ts";
import { disguise, sampleProgram } from "../../similarity/sample-class.mjs";
import { hasBrowser, openPage } from "../../support/browser.ts";
import { illegible, printedText } from "../../support/page-checks.ts";
import { has } from "../../support/tools.ts";
import { RIGHT, SQUARES, tinyClass } from "../tiny-class.ts";

const SUITE = `version: 1
name: double
files: [double.sh]
run: sh double.sh
stages:
  - { id: "01", title: Doubling small numbers, marks: 4, tests: [{ id: two, stdin: 2, stdout: 4 }] }
  - id: "02"
    title: Doubling considerably larger numbers
    marks: 6
    tests: [{ id: five, stdin: 5, stdout: 10, hint: "Try \`n * 2\`." }]
marking:
  tests: 60
  manual:
    - { id: style, title: Style, marks: 20 }
    - { id: design, title: Design and structure, marks: 10 }
    - { id: report, title: Written report, marks: 10 }
  due: 2026-03-30 18:00
  time_zone: Australia/Sydney
  late: { ceiling: 5%, deduct: 1 }
`;
const WIDE = `${"wide ".repeat(40)}to-the-end`;
const LONG = `${Array.from({ length: 150 }, (_, i) => `# remark-${i + 1}\n`).join("")}# ${WIDE}\n`;
// It exits badly in the first stage, so that its wrong answer in the second is its second failure.
const TWO_MISTAKES = `read n; [ $n = 2 ] && kill -SEGV $$\necho $((n * n))\n${LONG}`;

const course = tinyClass(
  { ann: RIGHT, bo: TWO_MISTAKES, cy: SQUARES, di: "true\n" },
  {
    "suite.yaml": SUITE,
    roster: "student,name\nann,Annabelle Featherstonehaugh\nbo,Bo Kim\ncy,Cy Wu\ndi,Di Roy\ned,Ed Oz\n",
    times:
      "student,submitted_at\nann,2026-04-01 10:00\nbo,2026-03-31 10:00\ncy,2026-03-30 10:00\ndi,2026-03-30 10:00\n",
    extensions: "student,due\nann,2026-04-02 18:00\n",
    manual: "student,style,design,report\nann,19,9.25,9\nbo,14,5,5\n",
    "course.yaml": "version: 1\nname: term\nparts: [{ id: labs, title: Laboratory work, weight: 100, marks: out }]\n",
    ...Object.fromEntries(
      [sampleProgram(1, 300), disguise(sampleProgram(1, 300)), sampleProgram(2, 200), sampleProgram(3, 200)].map(
        (source, i) => [`copies/student-number-${i}/cs_chicken.c`, `${source}\n// last-line-${i}\n`],
      ),
    ),
  },
);
const BO = "out/students/bo/feedback.html";
const PAGES = [
  "out/index.html",
  BO,
  "desk.html",
  "test.html",
  "totals/index.html",
  "alike/index.html",
  "alike/pairs/1.html",
];

describe.skipIf(!hasBrowser)("in Chromium", () => {
  let [page, problems, close] = [];
  const visit = async (name, { width = 1280, colorScheme = "light" } = {}) => {
    await page.setViewportSize({ width, height: 800 });
    await page.emulateMedia({ colorScheme, media: null });
    await page.goto("about:blank");
    await page.goto(pathToFileURL(course.path(name)).href);
  };

  beforeAll(async () => {
    const sheets = Object.fromEntries(["roster", "times", "extensions", "manual"].map((it) => [it, course.path(it)]));
    const { outline, rows } = await course.mark(sheets);
    const result = JSON.parse(course.read("out/students/bo/result.json"));
    writeFileSync(course.path("test.html"), renderHtml(result, { command: "stagemark test double" }));
    const at = { file: "double.sh", line: 2 };
    const marked = {
      ...rows.find(({ id }) => id === "bo"),
      manual: [{ mark: 14, start: 16 }, { mark: 5 }, { mark: 5 }],
      rubric: [{ part: "style", title: "Comments", marks: 10, given: 8 }],
      notes: [
        { kind: "deduct", text: "No input check", part: "style", marks: 2, at },
        { kind: "line-comment", text: "This squares `n`. <b>", at },
        { kind: "line-comment", text: "Why sleep?", quote: "sleep 1" },
      ],
    };
    const files = [{ name: "double.sh", content: Buffer.from(TWO_MISTAKES) }];
    writeFileSync(course.path("desk.html"), renderFeedback(outline, marked, result, { files }));
    await writeTotals(course.path("course.yaml"), { out: course.path("totals") });
    await compareClass(await loadSuite("cs-chicken"), course.path("copies"), { out: course.path("alike"), jobs: 1 });
    ({ page, problems, close } = await openPage());
  }, 120_000);

  afterAll(async () => {
    await close?.();
    expect(problems).toEqual([]);
  });

  test.each(PAGES)("%s can be read in the dark at 390 px, and in the light at 1280", async (name) => {
    await visit(name, { width: 390, colorScheme: "dark" });
    await page.locator("details").evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe("rgb(20, 24, 31)");
    expect(await illegible(page)).toEqual([]);
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.emulateMedia({ colorScheme: "light" });
    await page.evaluate("new Promise(requestAnimationFrame)");
    expect(await illegible(page)).toEqual([]);
  });

  test("the check of legibility finds each kind of fault", async () => {
    await visit("test.html", { width: 390 });
    await page.setContent(
      '<p style="width: 1em; overflow-wrap: anywhere">Tests<p style="margin-left: 400px; color: #ccc">Final',
    );
    expect((await illegible(page)).slice(1)).toEqual(["split: Tests", "faint: Final", "off the screen: Final"]);
  });

  test("the class's table explains itself without a mouse", async () => {
    await visit("out/index.html");
    const text = await page.locator("#students").innerText();
    expect(text).toMatch(/from 01 to 02: ▇\sfull marks, ▄\ssome, ▁\snone/);
    expect(text).toContain("manual-missing no mark yet for style, design, report");
    expect(text).toMatch(/Featherstonehaugh\s+2026-04-01 10:00:00\s+extended to 2026-04-02 18:00/);
    const bars = (id) =>
      page
        .locator("tr", { hasText: id })
        .locator("td.strip span")
        .evaluateAll((all) => all.map((it) => it.className));
    expect([await bars("Cy Wu"), await bars("Di Roy")]).toEqual([["good", "bad"], ["bad"]]);
  });

  test("a common failure names its students, and leads to that failure, unfolded", async () => {
    await visit("out/index.html");
    const cause = page.locator("#causes tr", { hasText: "In 02/five" }).filter({ hasText: "Cy Wu" });
    expect(await cause.locator(".who a").allTextContents()).toEqual(["Bo Kim (bo)", "Cy Wu (cy)"]);
    expect(await page.locator("#causes").innerText()).not.toMatch(/your/i);
    await cause.getByText("Example").click();
    await page.waitForURL(/bo\/feedback/);
    const open = page.locator("details[open]:has(> :target)");
    expect(await open.innerText()).toMatch(/^2\. 02\/five fails.*25.*Hint: Try n \* 2\./s);

    await open.locator("summary").click();
    await page.locator(".stages").getByRole("link", { name: "2" }).click();
    await open.waitFor();
  });

  test("Back brings the same students in the same order", async () => {
    await visit("out/index.html");
    const shown = () => page.locator("#students tbody tr:visible td:first-child").allTextContents();
    await page.getByRole("button", { name: "Auto" }).click();
    await page.getByRole("searchbox").fill("manual-missing");
    await page.getByRole("link", { name: "cy", exact: true }).click();
    await page.waitForURL(/feedback/);
    await page.goBack();
    expect([await shown(), await page.getByRole("searchbox").inputValue()]).toEqual([["di", "cy"], "manual-missing"]);

    await page.getByRole("searchbox").fill("");
    await page.getByRole("checkbox").check();
    const flagged = await shown();
    expect(flagged).toContain("ed");
    expect(flagged).not.toContain("ann");
    await page.getByText("Example").first().click();
    await page.waitForURL(/feedback/);
    await page.goBack();
    expect([await shown(), await page.getByRole("checkbox").isChecked()]).toEqual([flagged, true]);
  });

  test("feedback gives the sum that leads to the mark, and comments at their lines", async () => {
    await visit("desk.html");
    const lines = await page.locator(".mark-sheet tr").allInnerTexts();
    expect(lines.map((line) => line.replace(/\s+/g, " "))).toEqual([
      "Tests scaled from 0 / 10 0 / 60",
      "Style given by your tutor 14 / 20",
      "Comments 8 / 10",
      "The rubric, scaled 16 / 20",
      "No input check double.sh, line 2 −2",
      "Design and structure given by your tutor 5 / 10",
      "Written report given by your tutor 5 / 10",
      "Together 24 / 100",
      "Ceiling 1 day late, at 5 marks for each day begun at most 95",
      "Late deduction 1 day late, at 1 mark for each day begun −1",
      "Final 23 / 100",
    ]);
    expect(await page.locator(".mark-sheet").innerText()).toContain("Due 2026-03-30 18:00:00 (Australia/Sydney)");
    expect(await page.locator("#comments").innerText()).toContain("since changed, sleep 1: Why sleep?");
    await page.locator("#comments a").click();
    expect(await page.locator(":target").innerText()).toMatch(
      /^echo.*No input check \(Style, −2\).*This squares n\. <b>/s,
    );
  });

  describe.skipIf(!has("pdftotext"))("on paper", () => {
    test("the class's table has every column, and is not dark", async () => {
      await visit("out/index.html", { colorScheme: "dark" });
      expect(await printedText(page)).toMatch(/Final Flags.*no-submission.* 19 9\.25 9 100 0 97\.25 /);
      await page.emulateMedia({ media: "print" });
      expect(await page.evaluate("getComputedStyle(document.body).color")).toBe("rgb(28, 35, 48)");
    });

    test("feedback has every failure and every line of source, under its own number", async () => {
      await visit("desk.html");
      const text = await printedText(page);
      expect(text.match(/\d+ # remark-\d+/g)).toEqual(
        Array.from({ length: 150 }, (_, i) => `${i + 3} # remark-${i + 1}`),
      );
      expect(text).toMatch(/Hint: Try n \* 2.*to-\s?the-\s?end/);
    });

    test("a similar pair has both programs, with every region marked", async () => {
      await visit("alike/pairs/1.html");
      const text = await printedText(page);
      expect(text.match(/last-line-\d/g).sort()).toEqual(["last-line-0", "last-line-1"]);
      expect(text).toMatch(/2\. lines \d+–\d+ and \d+–\d+/);
      await page.emulateMedia({ media: "print" });
      const looks = await page
        .locator("li:has([data-region])")
        .evaluateAll((lines) =>
          lines.map((line) => getComputedStyle(line)).map((it) => `${it.printColorAdjust} ${it.borderLeftWidth}`),
        );
      expect(looks).toHaveLength(2 * (await page.locator("nav a").count()));
      expect(new Set(looks)).toEqual(new Set(["exact 3px"]));
    });
  });
});
