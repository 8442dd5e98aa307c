// The desk with a large class, as a tutor sees it in Chromium while nine others mark: node bench/desk.mjs
// Everybody has the 1,000-line CS Chicken solution, one in five with a slip. Each different program is tested only once.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import which from "which";
import { gradeSubmission, loadSuite, markClass, openMachine } from "../dist/index.js";
import { CLI } from "./support/cli.mjs";

const STUDENTS = 1000;
const TUTORS = Array.from({ length: 10 }, (_, i) => `tutor${i}`);
const ROUNDS = 20;

async function writeMarks(folder) {
  const solution = readFileSync(join(import.meta.dirname, "../test/solutions/cs-chicken/cs_chicken.c"), "utf8");
  const untidy = solution.replaceAll("for (", "for(");
  for (let i = 0; i < STUDENTS; i++) {
    const source = i % 5 === 0 ? untidy.replaceAll("starting position: ", "starting postion: ") : untidy;
    mkdirSync(join(folder, "class", `s${i}`), { recursive: true });
    writeFileSync(join(folder, "class", `s${i}`, "cs_chicken.c"), `${source}// s${i}\n`);
  }
  const suite = await loadSuite("cs-chicken");
  const [machine, results] = [await openMachine(suite, { sandbox: "required" }), new Map()];
  const grade = async (submission) => {
    const slipped = submission.files[0].content.includes("postion");
    if (!results.has(slipped))
      results.set(slipped, await gradeSubmission(suite, submission, machine, { hidden: true, fixes: true }));
    return results.get(slipped);
  };
  const grader = {
    concurrency: 1,
    machine: { compiler: machine.compiler, sandboxed: true },
    grade,
    close: async () => {},
  };
  await markClass(suite, join(folder, "class"), {
    out: join(folder, "marks"),
    assumeOnTime: true,
    openGrader: async () => grader,
  });
}

const askerFor = (link) => async (path, body) => {
  const headers = { authorization: `Bearer ${link.split("#key=")[1]}` };
  const response = await fetch(new URL(`api/${path}`, link), {
    headers,
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
};

/** The record is largest near the end: everybody outside the first tutor's share has a rubric and five comments. */
async function markMost(ask) {
  const { students, desk } = await ask("news");
  for (const { id: student } of students.filter(({ share }) => share !== TUTORS[0])) {
    const rows = desk.assignment.parts[0].rows.map(({ id }) => ({
      kind: "rubric",
      student,
      part: "style",
      row: id,
      mark: 1,
    }));
    const comments = [1, 2, 3, 4, 5].map((n) => ({
      kind: "line-comment",
      student,
      at: { file: "cs_chicken.c", line: 100 * n },
      text: "This could be a function of its own.",
    }));
    await ask("edits", { id: crypto.randomUUID(), seen: desk.seen, changes: [...rows, ...comments] });
  }
}

/** Another tutor, who asks for news every second, and opens and marks a student every other. */
async function markAlongside(ask, index, stopped) {
  const { students } = await ask("news");
  const own = students.filter(({ share }) => share === TUTORS[index]);
  await sleep(100 * index);
  for (let [second, version] = [0, ""]; !stopped.aborted; second++) {
    ({ version } = await ask(`news?version=${version}`));
    if (second % 2 === 0) {
      const student = own[(second / 2) % own.length].id;
      const { seen } = await ask(`student?id=${student}`);
      await ask("edits", {
        id: crypto.randomUUID(),
        seen,
        changes: [{ kind: "mark", student, part: "style", mark: second % 20 }],
      });
    }
    await sleep(1000);
  }
}

/** Runs in the page: from a key, or else from the start of loading, to the frame after something new matches. */
function timeUntil([selector, key]) {
  const [start, old] = [key ? performance.now() : 0, key && document.querySelector(selector)];
  if (key) document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new Promise((resolve) => {
    const look = () => {
      const found = document.querySelector(selector);
      if (found && found !== old) setTimeout(() => resolve(performance.now() - start));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
}

async function measure(link) {
  const executablePath = process.env.CHROMIUM ?? which.sync("chromium");
  const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
  const times = {};
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(`window.listed = (${timeUntil})([".students tbody tr"])`);
    await page.goto(link);
    const browserTools = await page.context().newCDPSession(page);
    await browserTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const pageCpu = async () =>
      1000 *
      (await browserTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
    const time = async (name, selector, key) => {
      const before = key ? await pageCpu() : 0;
      const ms = await (key ? page.evaluate(timeUntil, [selector, key]) : page.evaluate(() => window.listed));
      times[name] = [...(times[name] ?? []), { ms, cpu: (await pageCpu()) - before }];
      await sleep(500);
    };
    for (let round = 0; round < ROUNDS; round++) {
      await page.reload({ waitUntil: "commit" });
      await time("the list, loading the page");
      await time("a student, not fetched ahead", ".line", "n");
      await page.keyboard.press("g");
      await page.getByText(/^Saved \d/).waitFor();
      await time("the next student", ".line", "n");
      await time("the slips", ".card .diff", "s");
      await time("the list", ".students tbody tr", "l");
    }
  } finally {
    await browser.close();
  }
  const quantile = (rounds, key, share) =>
    Math.round(rounds.map((it) => it[key]).sort((a, b) => a - b)[Math.floor(share * (ROUNDS - 1))]);
  const figures = (rounds) => ({
    "median ms": quantile(rounds, "ms", 0.5),
    "slowest ms": quantile(rounds, "ms", 1),
    "median page CPU ms": quantile(rounds, "cpu", 0.5),
  });
  return Object.fromEntries(Object.entries(times).map(([name, rounds]) => [name, figures(rounds)]));
}

async function serveAndMeasure(folder) {
  const args = [CLI, "desk", join(folder, "marks"), ...TUTORS.flatMap((name) => ["--tutor", name])];
  const server = spawn(process.execPath, args, { env: { ...process.env, XDG_STATE_HOME: folder } });
  const [exited, stop, links] = [once(server, "exit"), new AbortController(), []];
  try {
    for await (const line of createInterface(server.stdout))
      if (links.push(line.split(" ").at(-1)) === TUTORS.length) break;
    await markMost(askerFor(links[1]));
    const others = Promise.all(links.slice(1).map((link, i) => markAlongside(askerFor(link), i + 1, stop.signal)));
    console.table(await measure(links[0]));
    stop.abort();
    await others;
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))[1];
    console.log(`${STUDENTS} students. The server's peak memory was ${Math.round(peak / 1024)} MB.`);
  } finally {
    stop.abort();
    server.kill("SIGKILL");
    await exited;
  }
}

const folder = mkdtempSync(join(tmpdir(), "stagemark-bench-"));
try {
  await writeMarks(folder);
  await serveAndMeasure(folder);
} finally {
  rmSync(folder, { recursive: true });
}
