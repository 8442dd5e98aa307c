// The groups of cases. A case is a suite's keys, source that may not build, and the source that its author meant.
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { diffArrays } from "diff";
import { sampleOf } from "../../test/slips/build-samples/index.mjs";
import { exercisesIn, readText } from "../slips/sets.mjs";
import { picker, plant } from "./plant.mjs";

const COURSE_FLAGS = ["-Wextra", "-Werror", "-ansi", "-pedantic"];
const inRepository = (path) => join(import.meta.dirname, "../..", path);

function suiteOf(name, tests, keys) {
  const listed = tests.map(({ id, input, output }) => ({ id, stdin: readText(input), stdout: readText(output) }));
  return {
    version: 1,
    name,
    limits: { cpu: "200ms", output: "64KB" },
    stages: [{ id: "01", marks: 100, tests: listed }],
    ...keys,
  };
}

function linesChanged(wrong, fixed) {
  const lines = (text) => text.replace(/[ \t]/g, "").split("\n").filter(Boolean);
  const parts = diffArrays(lines(wrong), lines(fixed)).filter(({ added, removed }) => added || removed);
  return Math.max(
    ...[true, false].map((side) =>
      parts.filter(({ added }) => added === side).reduce((sum, { count }) => sum + count, 0),
    ),
  );
}

/** C-Pack-IPAs keeps the log of its course's compiler beside each submission that was refused. */
function wasRefused(path, flags) {
  const log = join(dirname(path), "compilation_log.gcc");
  const text = existsSync(log) ? readText(log) : "";
  return flags.length > 0 ? text !== "" : /error: (?!.*(\[-W|C90|C99))|undefined reference/.test(text);
}

function* real(exercises, flags, oneLine) {
  for (const { name, tests, histories } of exercises) {
    const suite = suiteOf(name, tests, { files: ["main.c"], flags });
    for (const history of histories) {
      const seen = new Set();
      for (const [index, path] of history.entries()) {
        const [wrong, fixed] = [readText(path), history[index + 1] && readText(history[index + 1])];
        if (!wasRefused(path, flags) || seen.has(wrong)) continue;
        seen.add(wrong);
        if (!oneLine) yield { suite, wrong };
        else if (fixed && linesChanged(wrong, fixed) === 1) yield { suite, wrong, fixed };
      }
    }
  }
}

function* planted(programs, seed) {
  for (let count = 0; ; count++) {
    const { suite, read } = picker(`${seed} program ${count}`)(programs);
    const one = plant(read(), `${seed} ${count}`);
    if (one) yield { suite, ...one, isPlanted: true };
  }
}

function lastSubmissions(exercises) {
  return exercises.flatMap(({ name, tests, histories }) => {
    const suite = suiteOf(name, tests, { files: ["main.c"] });
    return histories
      .filter((history) => history.length > 0)
      .map((history) => ({ suite, read: () => readText(history.at(-1)) }));
  });
}

/** githubhuyang/refactory has functions, and for each test a call and its value. Questions 2 and 4 are held out. */
function refactory(sets, part, folders) {
  return (part === "tuning" ? [1, 3, 5] : [2, 4]).flatMap((number) => {
    const root = join(sets, "refactory/data", `question_${number}`);
    const tests = readdirSync(join(root, "ans"))
      .filter((name) => name.startsWith("input"))
      .slice(0, 6)
      .map((name) => ({
        id: name.slice(6, 9),
        input: join(root, "ans", name),
        output: join(root, "ans", name.replace("input", "output")),
      }));
    const shared = existsSync(join(root, "code/global.py")) ? readText(join(root, "code/global.py")) : "";
    const suite = suiteOf(`question-${number}`, tests, {
      files: ["main.py"],
      provided: ["call.py"],
      run: "python3 call.py",
      limits: { cpu: "500ms" },
    });
    suite.beside = {
      "call.py": `${shared}\nexec(compile(open("main.py", "rb").read(), "main.py", "exec"))\nprint(repr(eval(input())))\n`,
    };
    return folders.flatMap((folder) => {
      const path = join(root, "code", folder);
      return (existsSync(path) ? readdirSync(path).sort() : []).map((name) => ({
        suite,
        read: () => readText(join(path, name)),
      }));
    });
  });
}

const bundled = (name, file) => [
  { suite: inRepository(`suites/${name}`), read: () => readText(inRepository(`test/solutions/${name}/${file}`)) },
];
const sample = (file) => [{ suite: sampleOf(file).keys, read: () => sampleOf(file).source }];

export function groupsOf(sets, part) {
  const exercises = () => exercisesIn(sets).filter((exercise) => exercise.part === part);
  return {
    "c-one-line": () => real(exercises(), [], true),
    "c-one-line-strict": () => real(exercises(), COURSE_FLAGS, true),
    "c-any": () => real(exercises(), [], false),
    "c-planted": () => planted(lastSubmissions(exercises()), part),
    "cs-chicken": () => planted(bundled("cs-chicken", "cs_chicken.c"), part),
    "boulder-break": () => planted(bundled("boulder-break", "boulder_break.c"), part),
    "python-real": () => refactory(sets, part, ["fail", "wrong"]).map(({ suite, read }) => ({ suite, wrong: read() })),
    "python-planted": () => planted(refactory(sets, part, ["correct"]), part),
    "cpp-planted": () => planted(sample("marks.cpp"), part),
    "java-planted": () => planted(sample("Marks.java"), part),
  };
}
