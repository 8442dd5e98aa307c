import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const read = (name) => readFileSync(join(import.meta.dirname, "../../test/solutions/cs-chicken", name), "utf8");

/** Finished up to a mix of stages, and one in three with a mistake. No two are the same. */
export function writeClass(folder, size) {
  const [solution, mistakes] = [read("cs_chicken.c"), JSON.parse(read("mistakes.json"))];
  for (let i = 0; i < size; i++) {
    let source = solution.replace("#define STAGE 42", `#define STAGE ${[42, 42, 34, 34, 32, 24, 15][i % 7]}`);
    const { find, replace } = mistakes[(i * 7) % mistakes.length];
    if (i % 3 === 0) source = source.replace(find, () => replace);
    mkdirSync(join(folder, "class", `s${i}`), { recursive: true });
    writeFileSync(join(folder, "class", `s${i}`, "cs_chicken.c"), `${source}// s${i}\n`);
  }
}
