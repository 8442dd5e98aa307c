import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { execaSync } from "execa";
import { expect, test } from "vitest";
import { repoPath } from "./support/cli.ts";

const MANUAL = readdirSync(repoPath("docs")).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", ...MANUAL.map((name) => `docs/${name}`)];

const proseOf = (page) => readFileSync(repoPath(page), "utf8").replace(/^ *```.*?^ *```$/gms, "");

const linksOf = (page) =>
  [
    ...proseOf(page)
      .replace(/`[^`\n]*`/g, "")
      .matchAll(/\]\((?!https?:)([^)]+)\)/g),
  ].map(([, link]) => link);

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

function resolves(page, link) {
  const [path, anchor] = link.split("#");
  const target = path ? join(dirname(page), path) : page;
  return existsSync(repoPath(target)) && (!anchor || anchorsOf(target).includes(anchor));
}

test("every relative link and anchor resolves", () => {
  const links = PAGES.flatMap((page) => linksOf(page).map((link) => [page, link]));
  expect(links.length).toBeGreaterThan(PAGES.length);
  expect(links.filter(([page, link]) => !resolves(page, link))).toEqual([]);
});

test("the index lists every page", () => {
  const listed = ["README.md", ...linksOf("docs/README.md")];
  expect(MANUAL.filter((name) => !listed.includes(name))).toEqual([]);
});

test("every page that a message, a comment or an example names is there", () => {
  const folders = ["src", "bench", "scripts", "examples", "suites", "reference"];
  const { stdout } = execaSync("grep", ["-rhoIE", "docs/[a-z-]+\\.md(#[a-z-]+)?", ...folders], { cwd: repoPath() });
  expect(stdout.split("\n").filter((link) => !resolves("README.md", link))).toEqual([]);
});
