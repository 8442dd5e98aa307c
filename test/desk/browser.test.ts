import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { openMarks } from "../../src/class/marks-folder.ts";
import { tinyClass } from "../class/tiny-class.ts";
import { hasBrowser, launchBrowser } from "../support/browser.ts";
import { repoPath } from "../support/cli.ts";
import { HOSTILE, LAB, markedCourse, startDesk, TWO_PARTS } from "./course.ts";

let [browser, freshCourse] = [];

/** A tutor at their own browser. A script error, a dialog or a request to anywhere else fails the test. */
async function sitDown(link, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const problems = [];
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => {
    if (dialog.type() !== "beforeunload") problems.push(dialog.message());
    return dialog.accept();
  });
  page.on("request", (request) => request.url().includes(new URL(link).origin) || problems.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(problems).toEqual([]);
  });
  await page.goto(link);
  const shows = (selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
  return {
    page,
    shows,
    /** Each string is typed, and "{Enter}" is that key. */
    async keys(...texts) {
      for (const text of texts)
        await (/^{.+}$/.test(text) ? page.keyboard.press(text.slice(1, -1)) : page.keyboard.type(text));
    },
    async open(id) {
      await page.evaluate((id) => location.assign(`#/student?id=${id}`), id);
      await shows(".who :is(h1, p)", new RegExp(`^${id}\\b`));
    },
    saved: () => shows("#saved", /^Saved/),
    final: (mark) => shows(".figures > div", new RegExp(`^Final${mark} `)),
  };
}

const standing = (course, id, kind) =>
  openMarks(course.path("out"), { readOnly: true })
    .student(id)
    .history.filter((entry) => entry.kind === kind);

describe.skipIf(!hasBrowser)("the desk, in Chromium", () => {
  beforeAll(async () => {
    [browser, freshCourse] = await Promise.all([launchBrowser(), markedCourse()]);
  });
  afterAll(() => browser?.close());

  test("two tutors mark a class by keyboard, through to the gradebook", async () => {
    const course = freshCourse();
    const desk = await startDesk(course.path("out"));
    const [jo, kim] = await Promise.all([sitDown(desk.links.jo), sitDown(desk.links.kim)]);
    await Promise.all([jo.shows("h1", "4 to mark"), kim.shows("h1", "4 to mark")]);
    expect(jo.page.url()).not.toContain("key");
    await Promise.all([jo.keys("n"), kim.keys("n")]);
    await Promise.all([jo.shows(".who", "your share"), kim.shows(".who", "your share")]);
    expect(jo.page.url()).not.toBe(kim.page.url());

    await jo.open("ann");
    await jo.shows(".line [data-kind=keyword]", "return");
    await jo.keys(
      ".",
      "a",
      "c",
      "Say what went wrong.",
      "{Enter}",
      "m",
      "4",
      "{Enter}",
      "5",
      "{Enter}",
      "5",
      "{Enter}",
      "5",
      "{Enter}",
    );
    await jo.keys("d", "No error message", "{Tab}", "2", "{Enter}");
    await jo.final(50);
    await jo.keys("e", "{Tab}", "the day after", "{Tab}", "Was ill", "{Enter}");
    await jo.shows("dialog .invalid", /day after/);
    await jo.page.getByLabel("New due time").fill("2026-04-01 18:00");
    await jo.keys("{Enter}");
    await jo.final(97);
    await jo.keys("f");
    await jo.shows(".line", "Ann's second file");

    await kim.open("bo");
    await kim.shows(".deduction", "No error message");
    await kim.keys("1", "o", "Check the spelling.", "{Enter}");
    await kim.final(94);
    await kim.page.getByLabel("Edit No error message").click();
    await kim.page.getByLabel("Marks off").fill("3");
    await kim.keys("{Enter}");
    await Promise.all([kim.final(93), jo.final(96)]);

    await kim.open("cy");
    await kim.keys("g", "!", "{Tab}", "{Enter}", "2026-03-30 17:00", "{Tab}", "From their email", "{Enter}");
    await kim.final(95);
    await jo.open("dee");
    await jo.page.getByLabel("Style mark").fill("21");
    await jo.shows(".invalid", "from 0 to 20");
    await jo.page.getByLabel("Style mark").fill("7,5");
    await jo.final(7.5);
    await jo.keys("{Escape}", "l", "/", "roy", "{Enter}");
    await jo.shows("h1", "Eli Roy");
    await jo.keys("!", "{Enter}", "Never came", "{Enter}");
    await jo.final(0);

    await jo.keys("n");
    await jo.shows("h1", "Everybody is marked");
    await jo.shows(".tutors tr", /^jo.*11\.75 \(−6\.25\)/);
    const [download] = await Promise.all([
      jo.page.waitForEvent("download"),
      jo.page.getByText("gradebook-filled").click(),
    ]);
    const gradebook = readFileSync(await download.path(), "utf8");
    expect(
      gradebook
        .trim()
        .split(/\r?\n/)
        .slice(2)
        .map((line) => Number(line.split(",").at(-1) || "none")),
    ).toEqual([96, 93, 95, 7.5, 0]);

    await jo.open("dee");
    await jo.keys("o", "Last words", "{Enter}");
    await jo.saved();
    await desk.stop("SIGINT");
    expect(course.read("out/gradebook-filled.csv")).toBe(gradebook);
    expect(course.read("out/students/dee/feedback.html")).toContain("Last words");
    for (const told of ["Say what went wrong.", "No error message"]) {
      expect(course.read("out/students/ann/feedback.html")).toContain(told);
    }
    expect(standing(course, "ann", "finding")).toMatchObject([{ who: "jo", rule: "spacing", at: { line: 6 } }]);
    expect(standing(course, "ann", "extension")).toMatchObject([{ who: "jo", why: "Was ill" }]);
  });

  test("a slip is a diff with marks at stake, decided for all or for one", async () => {
    const course = freshCourse();
    const desk = await startDesk(course.path("out"));
    const jo = await sitDown(desk.links.jo);
    await jo.shows("h1", "to mark");
    await jo.keys("s");
    await jo.shows(".mistake header", "Made by 2 students, with 152 test marks at stake");
    await jo.shows(".card:last-of-type .removed del", "duoble");
    await jo.shows(".card .added ins", "double");
    await jo.shows(".card .stakes", "0 if refused76 if accepted+76");
    await jo.keys("R");
    await jo.shows(".mistakes .chip", "refused");
    await jo.keys("{ArrowRight}", "a");
    await jo.shows(".mistakes .chip", "1 of 2 accepted");
    await jo.keys("{Enter}");
    await jo.shows(".line[aria-current]", "Accepted by jo");
    await desk.stop("SIGTERM");
    expect(course.marks().filter(({ student }) => /bo|cy/.test(student))).toMatchObject([
      { fair: "0" },
      { fair: "76" },
    ]);
  });

  test("two tutors on one student see each other's edits, and a clash is shown with both sides", async () => {
    const course = freshCourse();
    const { links } = await startDesk(course.path("out"));
    const [jo, kim] = await Promise.all([sitDown(links.jo), sitDown(links.kim)]);
    await Promise.all([jo.open("bo"), kim.open("bo")]);
    await jo.keys("c", "From Jo", "{Enter}");
    await Promise.all([kim.shows(".note", "joFrom Jo"), kim.shows(".who", "jo also here")]);

    // Kim's edits are held on their way until Jo's is saved.
    let release = () => {};
    const held = new Promise((resolve) => (release = resolve));
    await kim.page.route("**/api/edits*", (route) => held.then(() => route.continue()));
    await kim.page.getByLabel("Style mark").fill("12");
    await kim.keys("{Enter}", "o", "From Kim", "{Enter}");
    await jo.page.getByLabel("Style mark").fill("15");
    await jo.final(91);
    release();
    await kim.shows(".alert", /jo changed this first.*Theirs: style 15.*Yours: style 12/);
    await kim.shows("#saved", "1 change not saved");
    await kim.page.reload();
    await kim.shows(".alert", "Yours: style 12");
    await kim.keys("w", "{Enter}");
    await Promise.all([jo.final(88), kim.saved()]);
    expect(await jo.page.getByLabel("Overall comment").inputValue()).toBe("From Kim");
    expect(standing(course, "bo", "mark")).toMatchObject([
      { who: "jo", mark: 15 },
      { who: "kim", mark: 12 },
    ]);
  });

  test("edits made as the server is killed are kept, and saved once when it is back", async () => {
    const course = freshCourse();
    const first = await startDesk(course.path("out"));
    const jo = await sitDown(first.links.jo);
    await jo.open("bo");
    // The first edit reaches the disk, but the server dies before the browser hears of it.
    const killed = new Promise((resolve) => {
      const kill = async (route) => {
        await route.fetch();
        await first.stop();
        resolve(route.abort());
      };
      jo.page.route("**/api/edits*", kill, { times: 1 });
    });
    await jo.keys("c", "Heard by the disk", "{Enter}");
    await killed;
    await jo.keys("j", "c", "Thought better of", "{Enter}", "x");
    await jo.page.getByLabel("Style mark").fill("11");
    await jo.shows("#saved", "4 changes not saved");
    await jo.shows(".alert", "cannot be reached");
    await jo.shows(".note", "Heard by the disk");
    await jo.keys("{Enter}", "o", "Typed as the tab closed");
    await jo.page.goto("about:blank");

    const second = await startDesk(course.path("out"));
    expect(second.links).toEqual(first.links);
    await jo.page.goto(first.links.jo);
    await jo.shows("#saved", /^Saved \d/);
    expect(standing(course, "bo", "line-comment").map(({ text }) => text)).toEqual([
      "Heard by the disk",
      "Thought better of",
    ]);
    expect(standing(course, "bo", "mark")).toHaveLength(1);
    expect(openMarks(course.path("out"), { readOnly: true }).student("bo").row).toMatchObject({
      final: 87,
      comment: "Typed as the tab closed",
      notes: [{ text: "Heard by the disk" }],
    });
  });

  test("on a dark phone: text stays text, names can be hidden, nothing overflows, and Back works", async () => {
    const { links } = await startDesk(freshCourse().path("out"));
    const jo = await sitDown(links.jo, { viewport: { width: 390, height: 800 }, colorScheme: "dark" });
    const { page } = jo;
    const fits = async () => {
      const panes = page.locator("html, main, .reading, .panel, .mistake, dialog");
      expect(
        await panes.evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.className)),
      ).toEqual([]);
    };
    await jo.shows(".students a", HOSTILE);
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe("rgb(20, 24, 31)");
    await fits();
    await page.getByRole("button", { name: "Unmarked 4" }).click();
    await page.getByRole("link", { name: HOSTILE }).click();
    await jo.shows(".line", "</code><script>alert(1)</script> \\u{202e}");
    await fits();
    await page.getByRole("button", { name: `${HOSTILE}.txt` }).click();
    await jo.shows(".line", HOSTILE);
    await page.getByRole("button", { name: "Marks" }).click();
    await jo.shows(".panel", "Deductions");
    await fits();
    await jo.keys("t");
    await jo.shows("dialog .actual", HOSTILE);
    await fits();
    expect(await page.locator("img, body script").count()).toBe(0);

    await page.goBack();
    await jo.shows("[aria-pressed=true]", "Unmarked");
    expect(await page.locator(".students tbody tr").count()).toBe(4);
    await jo.keys("s");
    await jo.shows(".card .diff", "duoble");
    await fits();

    await jo.open("ann");
    await jo.keys("h");
    for (const [key, selector, text] of [
      ["", ".line", "Written by ▒"],
      ["f", ".line", "second file"],
      ["s", ".card .diff", "duoble"],
      ["l", ".students a", "Student "],
    ]) {
      await jo.keys(key);
      await jo.shows(selector, text);
      expect(`${page.url()} ${await page.content()}`).not.toMatch(/\b(ann|lee|z5550001|bo|wu|cy)\b/i);
    }
  });

  test("a lab's team is marked once, its file is chosen, and a later run flags the changed source", async () => {
    const course = tinyClass({}, LAB);
    const mark = () => course.mark({ groups: course.path("groups.csv") });
    await mark();
    const desk = await startDesk(course.path("out"));
    const jo = await sitDown(desk.links.jo);
    await jo.open("ann");
    await jo.keys("f", "c", "Quote it.", "{Enter}", "m", "3", "{Enter}", "1", "{Enter}");
    await jo.final(14);
    await jo.page.getByText("Give all the same").click();
    await jo.open("bo");
    await jo.final(14);
    await jo.keys(".");
    await jo.shows(".line[aria-current]", "echo twojoQuote it.");

    await jo.open("cy");
    await jo.page.getByRole("button", { name: "Choose the file" }).first().click();
    await jo.page.getByLabel("File to mark").selectOption({ index: 1 });
    await jo.page.getByLabel("Reason, which the student will read").fill("They said so");
    await jo.keys("{Enter}");
    await jo.shows(".line", "# second");
    await jo.open("bo");

    writeFileSync(course.path("class/ann/two.sh"), "# mended\necho two\n");
    await mark();
    await jo.shows(".flag", "source-changed");
    await jo.keys("f");
    await jo.shows(".line[data-line='2']", "Quote it.");
    await jo.keys("!", "{Enter}", "Only a comment", "{Enter}");
    await jo.shows(".exception", "Only a comment");
    await jo.final(14);
  });

  test("two parts are typed in one go, no comment is hidden, and slips say what they need", async () => {
    const course = tinyClass({}, TWO_PARTS);
    await course.mark({ manual: ["a.csv", "b.csv"].map((name) => course.path(name)) });
    const jo = await sitDown((await startDesk(course.path("out"))).links.jo);
    await jo.open("ann");
    expect(await jo.page.getByLabel("Overall comment").inputValue()).toBe("From A\nFrom B");
    await jo.keys("m", "2", "{Enter}", "4", "{Enter}");
    await jo.final(13);
    await jo.shows(".note.slip", "Refusing it also forfeits 1 other slip");
    await jo.keys(".", "r");
    await jo.shows(".note.slip", "It earns nothing while a slip that it needs is refused");

    writeFileSync(course.path("suite.yaml"), TWO_PARTS["suite.yaml"].replace("marks: 5 }", "marks: 5, out_of: 10 }"));
    await course.mark();
    await jo.shows(".flag", "is now out of 10");
    await jo.page.getByText("Make it demo 4 of 10").click();
    await jo.final(4);
    await jo.keys("s");
    await jo.shows(".card", "That also forfeits");
    await jo.keys("j");
    await jo.shows(".card .diff", /so it was not kept.*Nohting/);
  });

  test("a marks folder of the last release opens with its manual marks and comments", async () => {
    const course = tinyClass({});
    cpSync(repoPath("test/released/marking"), course.folder, { recursive: true });
    const desk = await startDesk(course.path("marks"));
    const jo = await sitDown(desk.links.jo);
    await jo.shows("h1", "Everybody is marked");
    await jo.keys("{Enter}");
    await jo.final(95);
    expect(await jo.page.getByLabel("Style mark").inputValue()).toBe("15");
    expect(await jo.page.getByLabel("Overall comment").inputValue()).toBe("Tidy, and clear");
    await jo.keys("m", "16", "{Enter}");
    await jo.final(96);
    await desk.stop("SIGINT");
    expect(course.marks("marks").map(({ final }) => final)).toEqual(["96", "26", "95"]);
  });
});
