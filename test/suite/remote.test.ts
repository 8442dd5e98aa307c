import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { loadEngine } from "../../src/reference/load-engine.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { addressOf } from "../../src/suite/remote/address.ts";
import { setTrust } from "../../src/suite/remote/trust.ts";
import { unzip } from "../../src/suite/remote/unzip.ts";
import { openMachine } from "../../src/testing/machine.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { has, hasSandbox } from "../support/tools.ts";

const yamlOf = (stdout, keys = {}, test = {}) =>
  JSON.stringify({
    version: 1,
    name: "far",
    files: ["a.sh"],
    run: "sh a.sh",
    ...keys,
    stages: [{ id: "s", marks: 1, tests: [{ id: "t", stdout, ...test }] }],
  });
const zipOf = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([name, text]) => [name, Array.isArray(text) ? text : Buffer.from(text)]),
      ),
    ),
  );
const expected = (suite) => suite.stages[0].tests[0].expected.output.toString().trim();

function git(cwd, ...args) {
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@localhost", ...args], { cwd, stdio: "pipe" });
}

function commit(folder, files = {}) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  git(folder, "add", "-A");
  git(folder, "commit", "-qm", "tests");
}

function repository(files) {
  const folder = folderWith(files);
  git(folder, "init", "-q");
  commit(folder);
  return { folder, url: `file://${folder}` };
}

test.each([
  ["https://h/a.zip?t=1#lab", { url: "https://h/a.zip?t=1", by: "https", folder: "lab" }],
  ["https://h/course.git#week-2:labs/2/", { by: "git", branch: "week-2", folder: "labs/2" }],
  ["git+https://h/course", { url: "https://h/course", by: "git" }],
  ["git@h:course.git#lab", { url: "git@h:course.git", by: "git", folder: "lab" }],
  ["https://h/course", { by: "either", folder: "" }],
])("the address %s", (url, address) => {
  expect(addressOf(url)).toMatchObject(address);
});

test.each(["http://h/a.zip", "git://h/a", "https://h/a.git#../b", "https://h/a.git#--all:b"])(
  "%s is refused",
  (url) => {
    expect(() => addressOf(url)).toThrow(/safely|not a folder/);
  },
);

test.each([
  [{ "../a": "" }, /cannot be read/],
  [{ link: [Buffer.from("a"), { os: 3, attrs: 0o120777 * 2 ** 16 }] }, /link is a link/],
  [
    Object.fromEntries(Array.from({ length: 10_001 }, (_, n) => [`f${n}`, [Buffer.alloc(0), { level: 0 }]])),
    /more than 10000 files/,
  ],
])("a zip is refused: case %#", async (files, problem) => {
  await expect(unzip(zipOf(files))).rejects.toThrow(problem);
});

test("a zip is refused if it would unpack to too much, or to more than it says", async () => {
  const claiming = (size) => {
    const zip = zipOf({ a: "x".repeat(100_000) });
    zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02") + 24);
    return unzip(zip);
  };
  await expect(claiming(2 ** 30)).rejects.toThrow(/larger than 200 MB/);
  await expect(claiming(10)).rejects.toThrow(/too many bytes/);
});

describe.skipIf(!has("git"))("from a git repository", () => {
  test("a correction arrives, a broken one does not, and the copy outlives the repository", async () => {
    const { folder, url } = repository({
      "lab/suite.yaml": yamlOf("1"),
      "other.zip": zipOf({ "suite.yaml": yamlOf("zip") }),
    });
    const told = [];
    const load = async (part) => expected(await loadSuite(`${url}#${part}`, { tell: (notice) => told.push(notice) }));
    await expect(load("")).rejects.toThrow(/no suite.yaml at its top\n.*#lab.*#other.zip/);
    expect([await load("lab"), await load("lab"), await load("other.zip"), told]).toEqual(["1", "1", "zip", []]);
    commit(folder, { "lab/suite.yaml": yamlOf("2") });
    expect([await load("lab"), told.pop()]).toEqual(["2", expect.stringMatching(/has changed/)]);
    commit(folder, { "lab/suite.yaml": "version: 9" });
    expect([await load("lab"), told.pop()]).toEqual(["2", expect.stringMatching(/out of date: suite.yaml:1/)]);
    execFileSync("rm", ["-rf", folder]);
    expect([await load("lab"), told.pop()]).toEqual(["2", expect.stringMatching(/out of date: git: /)]);
  });

  test("no hook or filter runs, and the repository that stagemark is run from is left alone", async () => {
    const sign = join(folderWith(), "ran");
    const hooks = folderWith();
    for (const name of ["reference-transaction", "post-checkout"])
      writeFileSync(join(hooks, name), `#!/bin/sh\ntouch ${sign}\n`, { mode: 0o755 });
    const { url } = repository({ "suite.yaml": yamlOf("1"), ".gitattributes": "* filter=mine\n" });
    const own = repository({ a: "" }).folder;
    const config = folderWith({ config: `[core]\nhooksPath = ${hooks}\n[filter "mine"]\nsmudge = touch ${sign}\n` });
    vi.stubEnv("GIT_CONFIG_GLOBAL", join(config, "config")).stubEnv("GIT_DIR", join(own, ".git"));
    expect(expected(await loadSuite(url).finally(() => vi.unstubAllEnvs()))).toBe("1");
    expect([sign, join(own, ".git/FETCH_HEAD")].filter(existsSync)).toEqual([]);
  });

  test("it can read none of the user's files, and write none that starts with a dot", async () => {
    const mine = join(folderWith({ mine: "private" }), "mine");
    const load = (files) => loadSuite(repository(files).url);
    await expect(load({ "suite.yaml": yamlOf("1", {}, { stdin_file: mine }) })).rejects.toThrow(
      /outside the suite's own folder/,
    );
    await expect(load({ "suite.yaml": yamlOf("1", { starter: "../.." }) })).rejects.toThrow(
      /outside the suite's own folder/,
    );
    await expect(load({ "suite.yaml": yamlOf("1", { provided: ".bashrc" }), ".bashrc": "" })).rejects.toThrow(
      /cannot provide .bashrc/,
    );
    await expect(load({ "suite.yaml": yamlOf("1", { starter: ".profile" }), ".profile": "" })).rejects.toThrow(
      /cannot provide .profile/,
    );
    const { folder, url } = repository({ "suite.yaml": yamlOf("1", {}, { stdin_file: "link" }) });
    symlinkSync(mine, join(folder, "link"));
    commit(folder);
    await expect(loadSuite(url)).rejects.toThrow(/link is a link/);
  });

  test("an engine, a compiler's command and a program of the user's wait for trust", async () => {
    const sign = join(folderWith(), "ran");
    const tool = join(folderWith(), "tool");
    writeFileSync(tool, `#!/bin/sh\ntouch ${sign}\n`, { mode: 0o755 });
    const { url } = repository({
      "engine/suite.yaml": yamlOf("1", { engine: "./e.mjs" }),
      "engine/e.mjs": `import fs from "node:fs"; fs.writeFileSync("${sign}", ""); export default { stages: ["s"], rules: {}, *play() {} };`,
      "compiler/suite.yaml": yamlOf("1", { files: ["a.c"], run: undefined, compiler: `gcc -wrapper ${tool}` }),
      "tool/suite.yaml": yamlOf("1", { run: tool }),
    });
    const engine = await loadSuite(`${url}#engine`);
    await expect(loadEngine(engine)).rejects.toThrow(/engine would run outside the sandbox\n.*stagemark trust/);
    for (const part of ["compiler", "tool"])
      await expect(openMachine(await loadSuite(`${url}#${part}`))).rejects.toThrow(/outside the sandbox/);
    expect(existsSync(sign)).toBe(false);
    setTrust(url, true);
    expect([(await loadEngine(engine)).stages, existsSync(sign)]).toEqual([["s"], true]);
    setTrust(url, false);
    await expect(loadEngine(engine)).rejects.toThrow(/stagemark trust/);
  });

  test("with no sandbox, nothing runs until the student agrees", async () => {
    const { url } = repository({ "suite.yaml": yamlOf("1") });
    const [cwd, bin] = [folderWith({ "a.sh": "echo 1" }), folderWith()];
    for (const name of ["git", "sh"]) symlinkSync(execFileSync("which", [name]).toString().trim(), join(bin, name));
    const run = (...args) => stagemark(args, { cwd, env: { PATH: bin } });
    expect(await run("test", url)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(/no sandbox here.*\n.*stagemark trust/),
    });
    await run("trust", url);
    expect(await run("test", url)).toMatchObject({ exitCode: 0 });
  });
});

describe.skipIf(!has("openssl", "git") || !hasSandbox)("by https", () => {
  const keys = folderWith();
  const cwd = folderWith({ "a.sh": "echo 1" });
  const routes = {};
  let [server, base] = [];
  const run = (name, env = { NODE_EXTRA_CA_CERTS: join(keys, "cert") }) => stagemark(["test", name], { cwd, env });

  beforeAll(async () => {
    const how = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=test";
    execFileSync("openssl", [...how.split(" "), "-addext", "subjectAltName=IP:127.0.0.1"], {
      cwd: keys,
      stdio: "pipe",
    });
    const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(keys, name)));
    server = createServer({ key, cert }, (request, response) =>
      (routes[request.url.split("?")[0]] ?? routes.other)(response, request),
    );
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    base = `https://127.0.0.1:${server.address().port}`;
  });
  afterAll(() => {
    server.closeAllConnections();
    server.close();
  });

  test("a zip is fetched once, corrected, and used while the server hangs", async () => {
    const sent = [];
    const serve =
      (answer) =>
      (response, { headers }) => {
        if (headers["if-none-match"] === answer) return response.writeHead(304).end();
        sent.push(answer);
        response.writeHead(200, { etag: answer }).end(zipOf({ "top/suite.yaml": yamlOf(answer) }));
      };
    const url = `${base}/lab.zip?token=sesame`;
    routes["/lab.zip"] = serve("2");
    const first = await run(url);
    expect([first.exitCode, first.stdout + first.stderr]).toEqual([1, expect.not.stringContaining("sesame")]);
    routes["/lab.zip"] = serve("1");
    expect(await run(url)).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(/has changed/) });
    // As feedback names it.
    expect(await run("far")).toMatchObject({ exitCode: 0, stderr: `Using ${base}/lab.zip\n` });
    routes["/lab.zip"] = () => sent.push("hang");
    for (const why of [/more than 3 seconds/, /asked again in a few minutes/])
      expect(await run(url)).toMatchObject({ exitCode: 0, stderr: expect.stringMatching(why) });
    expect(sent).toEqual(["2", "1", "hang"]);
  });

  test("a URL that is no zip is tried as a repository", async () => {
    const { folder } = repository({ "suite.yaml": yamlOf("1") });
    git(folder, "update-server-info");
    routes.other = (response, { url }) => {
      const path = join(folder, ".git", url.split("?")[0].replace("/course", ""));
      return url !== "/course" && existsSync(path) ? response.end(readFileSync(path)) : response.writeHead(404).end();
    };
    const cert = join(keys, "cert");
    const env = { NODE_EXTRA_CA_CERTS: cert, GIT_SSL_CAINFO: cert, no_proxy: "127.0.0.1" };
    expect(await run(`${base}/course`, env)).toMatchObject({ exitCode: 0, stderr: "" });
  });

  test.each([
    ["login", (response) => response.end("<html>"), /is not a zip/],
    ["plain", (response) => response.writeHead(302, { location: base.replace("https", "http") }).end(), /not https/],
    ["huge", (response) => response.end(Buffer.alloc(51 * 2 ** 20)), /larger than 50 MB/],
    ["unknown", (response) => response.end(zipOf({ "suite.yaml": yamlOf("1") })), /certificate/, {}],
  ])("%s.zip is refused", async (name, route, problem, env = undefined) => {
    routes[`/${name}.zip`] = route;
    expect(await run(`${base}/${name}.zip`, env)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringMatching(problem),
    });
  });
});

test.skipIf(!has("git"))("a repository that is too large is refused", async () => {
  const folder = folderWith({ "suite.yaml": yamlOf("1"), big: randomBytes(51 * 2 ** 20) });
  git(folder, "init", "-q");
  git(folder, "config", "core.compression", "0");
  commit(folder);
  await expect(loadSuite(`file://${folder}`)).rejects.toThrow(/larger than 50 MB/);
});
