import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openMarks } from "../../src/class/marks-folder.ts";
import { recall } from "../../src/desk/links.ts";
import { openDesk } from "../../src/desk/serve.ts";
import { stateFolder } from "../../src/support/paths.ts";
import { folderWith, repoPath, stagemark } from "../support/cli.ts";

function marksFolder() {
  const folder = folderWith();
  cpSync(repoPath("test/released/marking/marks"), folder, { recursive: true });
  return folder;
}

const keyOf = ({ link }) => link.split("#key=")[1];

/** `fetch` would not send another Host. */
function send(desk, path, { key = keyOf(desk.links[0]), headers, body } = {}) {
  const options = {
    method: body ? "POST" : "GET",
    headers: { authorization: `Bearer ${key}`, ...headers },
    agent: false,
  };
  return new Promise((resolve, reject) => {
    const answered = async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, text: await text(response) });
    request(new URL(path, desk.links[0].link), options, answered).on("error", reject).end(body);
  });
}

const edit = (change, more) =>
  JSON.stringify({
    id: crypto.randomUUID(),
    seen: 0,
    changes: [{ kind: "comment", student: "s2", text: "x", ...change }],
    ...more,
  });

let [marks, desk] = [];
beforeAll(async () => {
  marks = marksFolder();
  desk = await openDesk(marks, { tutors: ["jo", "kim"] });
});
afterAll(() => desk.close());

test.each([
  ["no key", 401, { key: "" }],
  ["a wrong key", 401, { key: "A".repeat(32) }],
  ["another origin", 403, { headers: { origin: "http://other.test" } }],
  ["an opaque origin", 403, { headers: { origin: "null" } }],
  ["another port of this machine", 403, { headers: { "sec-fetch-site": "same-site" } }],
  ["another site's name for this machine", 403, { headers: { host: "other.test" } }],
])("a request with %s can neither read nor write", async (_, status, options) => {
  const before = openMarks(marks, { readOnly: true }).seen;
  for (const path of ["news", "student?id=s1", "slips", "download?name=marks.csv"]) {
    expect(await send(desk, `/api/${path}`, options)).toMatchObject({
      status,
      text: expect.not.stringContaining("s1"),
    });
  }
  expect(await send(desk, "/api/edits", { ...options, body: edit() })).toMatchObject({ status });
  expect(openMarks(marks, { readOnly: true }).seen).toBe(before);
});

test.each([
  ["text that is not JSON", "{", 400],
  ["a change of no known shape", edit({}, { changes: [null] }), 400],
  ["an entry that only stagemark writes", edit({ kind: "released", final: 100, outOf: 100, release: 1 }), 400],
  ["nobody in the class", edit({ student: "../s1" }), 400],
  ["a mark above the most", edit({ kind: "mark", part: "style", mark: 21 }, { seen: 1000 }), 400],
  ["an override with no reason", edit({ kind: "override", final: 5 }), 400],
  ["too much", edit({ text: "x".repeat(300_000) }), 413],
])("%s is refused with a reason", async (_, body, status) => {
  const before = openMarks(marks, { readOnly: true }).seen;
  expect(await send(desk, "/api/edits", { body })).toMatchObject({
    status,
    text: expect.stringMatching(/^{"problem":"\w/),
  });
  expect(openMarks(marks, { readOnly: true }).seen).toBe(before);
});

test("an edit is in the name of its key's owner, whatever it claims", async () => {
  await send(desk, "/api/edits", { key: keyOf(desk.links[1]), body: edit({ who: "jo" }, { who: "jo" }) });
  const { standing } = JSON.parse((await send(desk, "/api/student?id=s2")).text);
  expect(standing.filter(({ kind }) => kind === "comment")).toMatchObject([{ who: "kim" }]);
});

test("news holds only what changed, also by another process's hand", async () => {
  const news = async (version) => JSON.parse((await send(desk, `/api/news?version=${version}`)).text);
  const { version, students } = await news("");
  expect([students.length, (await news(version)).students]).toEqual([3, []]);
  openMarks(marks).append([{ kind: "mark", student: "s1", part: "style", mark: 1 }], { who: "lee" });
  expect(await news(version)).toMatchObject({ whole: false, students: [{ id: "s1", final: 81, marker: "lee" }] });
});

test("it serves no file of the folder but the sheets, and its page cannot be framed or load from elsewhere", async () => {
  for (const path of ["/run.json", "/marks.csv", "/api/download?name=run.json", "/api/student?id=../run.json"]) {
    expect(await send(desk, path)).toMatchObject({ status: 404 });
  }
  const { headers } = await send(desk, "/", { key: "" });
  expect(headers["content-security-policy"]).toMatch(/default-src 'none'; script-src 'self';.*frame-ancestors 'none'/);
  expect(headers["referrer-policy"]).toBe("no-referrer");
  expect(desk).toMatchObject({
    exposed: false,
    links: [{ link: expect.stringMatching(/^http:\/\/127\.0\.0\.1:/) }, {}],
  });
});

test("links outlive a restart, end when asked, and are nowhere in the marks folder", async () => {
  const folder = marksFolder();
  const first = await openDesk(folder, { tutors: ["jo", "kim"] });
  await expect(openDesk(folder, { tutors: ["jo"] })).rejects.toThrow(/port \d+ is in use/);
  await send(first, "/api/edits", { body: edit() });
  await first.close();
  const secrets = [recall(folder, false).secret, ...first.links.map(keyOf)];
  const files = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const published = files.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file, "latin1"));
  expect(secrets.filter((secret) => published.join().includes(secret))).toEqual([]);
  const desks = join(stateFolder(), "desks");
  expect(
    statSync(
      join(
        desks,
        readdirSync(desks).find((name) => name.endsWith(".json")),
      ),
    ).mode & 0o077,
  ).toBe(0);

  const statuses = (desk) =>
    Promise.all(first.links.map(async (it) => (await send(desk, "/api/news", { key: keyOf(it) })).status));
  const withoutKim = await openDesk(folder, { tutors: ["jo"] });
  expect([withoutKim.links[0], await statuses(withoutKim)]).toEqual([first.links[0], [200, 401]]);
  await withoutKim.close();
  const renewed = await openDesk(folder, { tutors: ["jo", "kim"], newLinks: true });
  expect(await statuses(renewed)).toEqual([401, 401]);
  await renewed.close();

  const proxied = await openDesk(folder, { tutors: ["jo"], url: new URL("https://marking.test/ass1") });
  onTestFinished(proxied.close);
  expect(proxied.links[0].link).toMatch(/^https:\/\/marking.test\/ass1\/#key=/);
  const headers = { host: "marking.test", origin: "https://marking.test" };
  expect(await send(first, "/api/news", { key: keyOf(proxied.links[0]), headers })).toMatchObject({ status: 200 });
});

test.each([
  [[], "no finished run is there"],
  [["--tutor", "jo", "--tutor", "jo"], "a name of their own"],
  [["--host", ""], "Give an address"],
])("desk %j on an empty folder is refused", async (flags, message) => {
  expect(await stagemark(["desk", folderWith(), ...flags])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining(message),
  });
});
