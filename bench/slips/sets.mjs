// Reads two public sets of real first-year C programs: pmorvalho/C-Pack-IPAs and ProgramRepair/IntroClass.
// An exercise has tests and histories. A history is one student's submissions in order.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const list = (...path) => (existsSync(join(...path)) ? readdirSync(join(...path)).sort() : []);

function testsIn(folder, prefix = "") {
  return list(folder)
    .filter((name) => name.endsWith(".in"))
    .map((name) => ({
      id: prefix + name.slice(0, -3),
      input: join(folder, name),
      output: join(folder, `${name.slice(0, -3)}.out`),
    }));
}

function cPack(root) {
  const all = join(root, "all_submissions");
  return list(root, "tests").flatMap((lab) =>
    list(root, "tests", lab)
      .filter((name) => name.startsWith("ex"))
      .map((exercise) => ({
        name: `${lab}-${exercise}`,
        set: "C-Pack-IPAs",
        tests: testsIn(join(root, "tests", lab, exercise)),
        histories: list(all).flatMap((year) =>
          list(all, year, lab, exercise).map((student) => {
            const folder = join(all, year, lab, exercise, student);
            return list(folder).flatMap((sub) =>
              list(folder, sub)
                .filter((name) => name.endsWith(`${sub}.c`))
                .map((name) => join(folder, sub, name)),
            );
          }),
        ),
      })),
  );
}

function introClass(root) {
  return list(root)
    .filter((name) => existsSync(join(root, name, "tests")))
    .map((name) => ({
      name,
      set: "IntroClass",
      tests: ["blackbox", "whitebox"].flatMap((kind) => testsIn(join(root, name, "tests", kind), `${kind}-`)),
      histories: list(root, name)
        .filter((student) => /^[0-9a-f]{20,}$/.test(student))
        .map((student) =>
          list(root, name, student)
            .map((sub) => join(root, name, student, sub, `${name}.c`))
            .filter(existsSync),
        ),
    }));
}

/** Every other exercise is held out: nothing was tuned on it. */
export function exercisesIn(folder) {
  return [cPack(join(folder, "C-Pack-IPAs")), introClass(join(folder, "IntroClass"))].flatMap((set) =>
    set.map((exercise, index) => ({ ...exercise, part: index % 2 === 0 ? "tuning" : "held-out" })),
  );
}

export const readText = (path) => readFileSync(path, "latin1").replaceAll("\r\n", "\n");
