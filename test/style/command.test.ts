import { join } from "node:path";
import { expect, test } from "vitest";
import { SOURCE_CSS, sourceSection } from "../../src/report/html-source.ts";
import { styleNotes, styleSection } from "../../src/style/html.ts";
import { htmlPage } from "../../src/support/markup.ts";
import { hasBrowser, withPage } from "../support/browser.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { filesOf, review, STARTER } from "./support.ts";

const MARKUP = "</li><img src=x onerror=alert(1)>";
const UNTIDY = `// Sample Student z0000000\n// Shows ${MARKUP}\n\nint score;\n\nint main(void) {\n    return score+ 1;\n}\n`;
const suiteOf = (more) =>
  `version: 1\nname: sample\n${more}\nstages: [{id: 1, marks: 1, tests: [{id: a, stdout: a}]}]\n`;
const cwd = folderWith({
  "starter/cs_chicken.c": STARTER,
  "work/mine.c": UNTIDY,
  "python/suite.yaml": suiteOf("files: [a.py]\nrun: python3 a.py"),
  "typo/suite.yaml": suiteOf("files: [a.c]\nstyle:\n  max_line_lenght: 100"),
});
const style = (...args) => stagemark(["style", ...args], { cwd });

test("the starter has no findings", async () => {
  const { exitCode, stdout } = await style("cs-chicken", "starter");
  expect({ exitCode, stdout }).toEqual({
    exitCode: 0,
    stdout: "No style findings.\nThere is no code here but the starter's.\n",
  });
});

test("findings name the file as it was given, with the rule and the fix", async () => {
  const { exitCode, stdout } = await style("cs-chicken", "work/mine.c");
  expect(exitCode).toBe(1);
  expect(stdout).toContain('work/mine.c:7:17: no space before "+" [spacing]\n  Put a space on each side of "+".\n');
  expect(stdout).toContain("Suggested mark: 16 of 20 (an illegal element caps it at 16).");
});

test("--format json gives the review", async () => {
  const { stdout } = await style("cs-chicken", "work/mine.c", "--format", "json");
  expect(JSON.parse(stdout)).toMatchObject({
    version: 1,
    suite: "cs-chicken",
    findings: [{ file: "work/mine.c", line: 4, column: 5, rule: "illegal" }, { rule: "spacing" }],
    rows: expect.arrayContaining([{ id: "whitespace", title: "Whitespace", max: 1, suggested: 0, findings: 1 }]),
    suggested: 16,
  });
});

test.each([
  ["python", "style checks only C"],
  ["typo", /suite\.yaml:5: .*max_line_length/s],
])("the suite %s is refused", async (suite, message) => {
  const { exitCode, stderr } = await style(suite, "work/mine.c");
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(message);
});

test.skipIf(!hasBrowser)("a page links each finding to its line, and students' text stays text", async () => {
  const found = await review(UNTIDY);
  const body = [styleSection(found, ""), sourceSection(filesOf(UNTIDY), styleNotes(found.findings))];
  const folder = folderWith({ "page.html": htmlPage({ title: "Sample", body, style: SOURCE_CSS }) });
  await withPage(join(folder, "page.html"), async (page, problems) => {
    expect(await page.locator(".style-rubric tr", { hasText: /^Whitespace/ }).innerText()).toMatch(/1\s+0 \/ 1/);
    await page.locator(".style-findings li", { hasText: "spacing" }).getByRole("link").click();
    expect(await page.locator(":target").innerText()).toMatch(/return score\+ 1;\s+spacing, column 17: no space/);
    expect(await page.locator(".source li").nth(1).innerText()).toContain(MARKUP);
    expect(problems).toEqual([]);
  });
});
