import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, test } from "vitest";
import { openQueueGrader } from "../../src/queue/queue-grader.ts";
import { runWorker } from "../../src/queue/worker.ts";
import { loadSuite } from "../../src/suite/load.ts";
import { RIGHT, SQUARES, SUITE, tinyClass } from "../class/tiny-class.ts";
import { folderWith, stagemark } from "../support/cli.ts";
import { labYaml, stage } from "../support/labs.ts";
import { has, hasSandbox } from "../support/tools.ts";
import { silentServer, startCli, startRedis, until } from "./servers.ts";

const SETTINGS = { releaseHidden: false, runAll: false };

/** Each student takes about a third of a second, asleep, so that there is time to interrupt. */
function slowClass(size = 8) {
  const source = (i) => `sleep 0.1 # ${i}\n${i % 3 === 0 ? SQUARES : RIGHT}`;
  return tinyClass(Object.fromEntries(Array.from({ length: size }, (_, i) => [`s${i}`, source(i)])));
}

async function localMarks(course) {
  await course.mark({ out: course.path("local"), jobs: 8 });
  return course.read("local", "marks.csv");
}

function markThrough(url, course, options = {}, onProgress = undefined) {
  const openGrader = async (settings) =>
    openQueueGrader(url, await loadSuite(course.folder), { ...settings, ...options });
  return course.mark({ openGrader, ...(onProgress && { onProgress }) });
}

function workHere(context, url, options = {}) {
  const controller = new AbortController();
  const working = runWorker(url, { jobs: 2, ...options, signal: controller.signal });
  context.onTestFinished(() => controller.abort());
  return working;
}

const markArgs = (course, url) => [
  "mark",
  course.folder,
  course.path("class"),
  "--out",
  course.path("out"),
  "--queue",
  url,
];

describe.skipIf(!hasSandbox || !has("redis-server", "openssl")).concurrent("a queued run", () => {
  test("gives the local run's marks and results, and leaves nothing in Redis", async (context) => {
    const course = tinyClass({ ann: RIGHT, bob: SQUARES, cat: RIGHT, dan: "\u00e9 (" });
    const redis = await startRedis(context);
    workHere(context, redis.url);
    await markThrough(redis.url, course);
    context.expect(await redis.keys("*:blobs")).toEqual([]);
    context.expect(course.read("out", "marks.csv")).toBe(await localMarks(course));
    context.expect(course.marks().map(({ auto }) => auto)).toEqual(["10", "2", "10", "0"]);
    context.expect(course.read("out/students/bob/result.json")).toBe(course.read("local/students/bob/result.json"));
    await until(async () => (await redis.keys()).length === 0);
  });

  test("has workers check style and make pages, and runs nothing again for new marks", async (context) => {
    const suite = SUITE.replace("[double.sh]\nrun: sh double.sh", "[double.c]\nstyle: {}");
    const source = '#include <stdio.h>\nint main(void){int X;scanf("%d",&X);printf("%d\\n",X*X);}\n';
    const course = tinyClass({}, { "suite.yaml": suite, "class/ann/double.c": source });
    const redis = await startRedis(context);
    workHere(context, redis.url);
    const made = [];
    const openGrader = async (settings) => {
      const real = await openQueueGrader(redis.url, await loadSuite(course.folder), settings);
      const noted = (name, reply) => made.push(name) && reply;
      return {
        ...real,
        grade: (work, shelf) => real.grade(work, { ...shelf, write: (...kept) => noted("kept", shelf.write(...kept)) }),
        reviewStyle: async (files) => noted("style", await real.reviewStyle(files)),
        renderPage: async (order) => noted("page", await real.renderPage(order)),
      };
    };
    await course.mark({ openGrader, slips: false });
    context.expect(made.splice(0)).toEqual(["kept", "kept", "style", "page"]);
    writeFileSync(course.path("suite.yaml"), suite.replace("marks: 4", "marks: 8"));
    await course.mark({ openGrader, slips: false });
    context.expect(made).toEqual(["page"]);
    await course.mark({ out: course.path("local"), slips: false });
    for (const file of ["marks.csv", "students/ann/feedback.html", "students/ann/result.json"])
      context.expect(course.read("out", file)).toBe(course.read("local", file));
  });

  test("prices slips as the scheme says", async (context) => {
    const suite = `${SUITE.replace(/stdout: (\d+)/g, "stdout: Doubled $1")}marking: { slips: { cost: 2 } }\n`;
    const course = tinyClass({ ann: 'read n; m=$((n * 2)); echo "Duobled $m"\n' }, { "suite.yaml": suite });
    const redis = await startRedis(context);
    workHere(context, redis.url);
    await markThrough(redis.url, course);
    context.expect(course.marks()).toMatchObject([{ auto: "0", fair: "8", final: "8" }]);
  });

  test.skipIf(!has("python3"))("excuses what an exercise's starter code uses from forbid", async (context) => {
    const starter = "for _ in [1]:\n    pass\n";
    const keys = { starter: "starter", forbid: ["loop"] };
    const stages = ["one", "two"].map((id) => stage(id, { files: `${id}.py` }));
    const files = {
      "suite.yaml": labYaml(stages, keys),
      "starter/one.py": starter,
      "starter/two.py": "",
      "class/ann/one.py": `${starter}print("one")\n`,
      "class/ann/two.py": `${starter}print("two")\n`,
    };
    const [course, redis] = [tinyClass({}, files), await startRedis(context)];
    workHere(context, redis.url);
    await markThrough(redis.url, course);
    context.expect(course.marks()).toMatchObject([{ one: "1", two: "0" }]);
  });

  test("survives a worker killed in the middle of a job", async (context) => {
    const course = slowClass(4);
    const redis = await startRedis(context);
    const doomed = startCli(context, ["worker", "--queue", redis.url, "--jobs", "2"]);
    await doomed.says("waiting for work");
    const marking = markThrough(redis.url, course);
    await until(async () => (await redis.keys("*:lock")).length > 0);
    await doomed.kill();
    context.expect(await redis.keys("*:lock")).not.toEqual([]);
    workHere(context, redis.url);
    await marking;
    context.expect(course.read("out", "marks.csv")).toBe(await localMarks(course));
  });

  test.for(["nothing", "an old snapshot"])("survives Redis restarting with %s", async (kept, context) => {
    const course = slowClass();
    const redis = await startRedis(context);
    workHere(context, redis.url, { jobs: 1 });
    let done = 0;
    const marking = markThrough(redis.url, course, {}, (progress) => ({ done } = progress));
    await until(() => done >= 1);
    if (kept !== "nothing") await redis.call("save");
    await until(() => done >= 2);
    await redis.stop();
    context.expect(done).toBeLessThan(8);
    await redis.start();
    await marking;
    context.expect(course.read("out", "marks.csv")).toBe(await localMarks(course));
  });

  test("leaves nothing of a run that ends as soon as it has begun", async (context) => {
    const redis = await startRedis(context);
    await (await openQueueGrader(redis.url, await loadSuite(slowClass(1).folder), SETTINGS)).close();
    context.expect(await redis.keys()).toEqual([]);
  });

  test("carries on after its coordinator is killed, whose keys expire", async (context) => {
    const course = slowClass();
    const redis = await startRedis(context);
    workHere(context, redis.url, { jobs: 1 });
    const first = startCli(context, markArgs(course, redis.url));
    await until(() => existsSync(course.path("out/students/s1/result.json")));
    await first.kill();
    const [abandoned] = await redis.keys("*:blobs");
    context.expect(await redis.call("pttl", abandoned)).toBeGreaterThan(0);
    const { tested } = await markThrough(redis.url, course);
    context.expect(tested).toBeLessThan(8);
    context.expect(course.read("out", "marks.csv")).toBe(await localMarks(course));
    await until(async () => (await redis.keys()).length === 0);
  });

  test("tries a harness error three times, then flags it as a local run would", async (context) => {
    const checker = 'case "$(cat "$@")" in *boom*) kill -9 $$;; esac\n';
    const files = { "suite.yaml": `${SUITE}compare: { checker: sh check.sh }\n`, "check.sh": checker };
    const course = tinyClass({ ann: RIGHT, bob: "echo boom\n" }, files);
    const redis = await startRedis(context);
    const notes = [];
    workHere(context, redis.url, { notify: (note) => notes.push(note) });
    const { incomplete } = await markThrough(redis.url, course);
    const [ann, bob] = course.marks();
    context.expect(incomplete).toBeTruthy();
    context.expect(ann).toMatchObject({ auto: "10", flags: "" });
    context.expect(bob).toMatchObject({ auto: "", final: "", flags: context.expect.stringMatching(/harness-error/) });
    context.expect(notes.filter((note) => note.includes("harness error"))).toHaveLength(3);
    context.expect(course.read("out", "marks.csv")).toBe(await localMarks(course));
  });

  test("fails a job that gives no result on any try", async (context) => {
    const redis = await startRedis(context);
    workHere(context, redis.url);
    const grader = await openQueueGrader(redis.url, await loadSuite(tinyClass({}).folder), SETTINGS);
    await context.expect(grader.grade({ label: "a", files: null })).rejects.toThrow(/failed on every try/);
    await grader.close();
  });

  test("refuses, by name, a worker with another compiler or no sandbox", async (context) => {
    const course = tinyClass({ ann: RIGHT }, { "suite.yaml": SUITE.replace("run: sh", "run: bash") });
    const tools = folderWith();
    writeFileSync(join(tools, "bash"), '#!/bin/sh\necho "other shell 1.0"\n', { mode: 0o755 });
    const redis = await startRedis(context);
    const env = { PATH: `${tools}:${process.env.PATH}` };
    const other = startCli(context, ["worker", "--queue", redis.url, "--name", "lab-7"], { env });
    workHere(context, redis.url, { name: "lab-8", sandbox: "off" });
    await other.says("waiting for work");
    const notes = [];
    const marking = markThrough(redis.url, course, { notify: (note) => notes.push(note) });
    await until(() => notes.filter((note) => note.startsWith("Refused")).length === 2);
    context
      .expect(notes.join("\n"))
      .toMatch(/Refused worker lab-7: its compiler is "other shell 1.0", and the run needs "GNU/);
    context.expect(notes).toContain("Refused worker lab-8: only the worker was given --no-sandbox");
    context.expect(existsSync(course.path("out/students/ann/result.json"))).toBe(false);
    workHere(context, redis.url);
    await marking;
    context.expect(course.marks()[0].auto).toBe("10");
  });

  test("is refused by a worker of another version before the suite is read", async (context) => {
    const redis = await startRedis(context);
    await redis.call("set", "stagemark:r:notice", JSON.stringify({ title: "lab", terms: { stagemark: "99.0.0" } }));
    await redis.call("sadd", "stagemark:runs", "r");
    workHere(context, redis.url, { name: "old" });
    const presence = await until(async () => (await redis.call("hvals", "stagemark:r:present"))[0]);
    context
      .expect(JSON.parse(presence))
      .toEqual({ name: "old", refusal: context.expect.stringMatching(/the run needs 99\.0\.0/) });
  });

  test("says at once when there is no worker, and then gives up", async (context) => {
    const redis = await startRedis(context);
    const notes = [];
    const marking = markThrough(redis.url, tinyClass({ ann: RIGHT }), {
      patienceMs: 750,
      notify: (n) => notes.push(n),
    });
    await context.expect(marking).rejects.toThrow(/no worker is taking jobs from redis:/);
    context.expect(notes).toEqual([context.expect.stringContaining(`stagemark worker --queue ${redis.url}`)]);
    context.expect(await redis.keys()).toEqual([]);
  });

  test("gives up when Redis goes for good, and does not start without it", async (context) => {
    const redis = await startRedis(context);
    const suite = await loadSuite(tinyClass({}).folder);
    const grader = await openQueueGrader(redis.url, suite, { ...SETTINGS, patienceMs: 1000 });
    await redis.stop();
    await context.expect(grader.grade({ label: "a", files: [] })).rejects.toThrow(/lost Redis at redis:/);
    await grader.close();
    await context
      .expect(openQueueGrader(redis.url, suite, SETTINGS))
      .rejects.toThrow(/cannot reach Redis.*ECONNREFUSED/);
  });

  test("does not wait for ever on a server that never answers", async ({ expect }) => {
    const server = await silentServer();
    await expect(runWorker(`redis://127.0.0.1:${server.port}`)).rejects.toThrow(/it does not answer/);
    await server.close();
  });

  test("uses TLS and a password, and never shows the password", async (context) => {
    const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(folderWith(), name));
    const request =
      "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    await execa("openssl", [...request.split(" "), "-keyout", key, "-out", cert]);
    const tls = ["--tls-cert-file", cert, "--tls-key-file", key, "--tls-auth-clients", "no"];
    const redis = await startRedis(context, (port) => [
      "--port",
      "0",
      "--tls-port",
      port,
      ...tls,
      "--requirepass",
      "hunter/2@",
    ]);
    const url = `rediss://:hunter%2F2%40@127.0.0.1:${redis.port}/3`;
    const env = { NODE_EXTRA_CA_CERTS: cert };
    const course = tinyClass({ ann: RIGHT });
    const worker = startCli(context, ["worker", "--queue", url], { env });
    await worker.says("waiting for work");
    const marked = await stagemark(markArgs(course, url), { env });
    context.expect(marked.exitCode).toBe(0);
    context.expect(course.marks()[0].auto).toBe("10");
    const wrong = await stagemark(["worker", "--queue", url.replace("%40", "")], { env });
    context
      .expect(wrong)
      .toMatchObject({ exitCode: 2, stderr: context.expect.stringContaining("refused the user name or password") });
    await context.expect(runWorker(url)).rejects.toThrow(/NODE_EXTRA_CA_CERTS/);
    const saved = await execa("grep", ["-r", "hunter", course.path("out")], { reject: false });
    context
      .expect(marked.stdout + marked.stderr + wrong.stderr + worker.output() + saved.stdout)
      .not.toContain("hunter");
  });
});
