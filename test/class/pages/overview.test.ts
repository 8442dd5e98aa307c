import { expect, test } from "vitest";
import { renderSummary } from "../../../src/class/pages/summary.ts";
import { hasBrowser, withPage } from "../../support/browser.ts";
import { RIGHT, SQUARES, tinyClass } from "../tiny-class.ts";

const HOSTILE = "</td><script>alert(1)</script>";

test.skipIf(!hasBrowser)(
  "the class's page sorts, searches and leads to each student's, with their text as text",
  async () => {
    const course = tinyClass(
      { ann: RIGHT, "bo #2": `echo '${HOSTILE}'`, cy: SQUARES },
      {
        roster: `student,name\nann,Ánn Lee\nbo #2,${HOSTILE}\ndi,Di\n`,
        overrides: 'student,final,reason\ndi,1,"sick\n::error::x"\n',
      },
    );
    const report = await course.mark({ roster: course.path("roster"), overrides: course.path("overrides") });
    expect(renderSummary(report)).toContain("sick ::error::x");

    await withPage(course.path("out/index.html"), async (page, problems) => {
      const shown = () => page.locator("#students tbody tr:visible td:first-child").allTextContents();
      expect(await shown()).toEqual(["cy", "di", "ann", "bo #2"]);
      expect(await page.locator("#stages summary .number").allTextContents()).toEqual(["1/3 33%", "1/3 33%"]);
      expect(await page.locator(".histogram").first().locator("li").last().getAttribute("title")).toBe(
        "9 to 10: 1 student",
      );

      await page.getByRole("button", { name: "Auto" }).click();
      expect(await shown()).toEqual(["bo #2", "cy", "ann", "di"]);
      await page.getByRole("button", { name: "Auto" }).click();
      expect(await shown()).toEqual(["ann", "cy", "bo #2", "di"]);

      await page.getByRole("checkbox").check();
      expect(await shown()).toEqual(["cy", "di"]);
      await page.getByRole("checkbox").uncheck();
      await page.getByRole("searchbox").fill("lee ann");
      expect(await shown()).toEqual(["ann"]);

      await page.getByRole("searchbox").fill(HOSTILE);
      await page.locator("#students a:visible").click();
      await page.waitForURL(/feedback.html$/);
      expect(await page.locator("h1").textContent()).toContain(HOSTILE);
      expect(await page.locator(".mark-sheet tr").last().textContent()).toBe("Final0 / 10");
      expect(problems).toEqual([]);
    });
  },
);
