// Reads github.com/githubhuyang/refactory, with data.zip unpacked. Each of a question's cases is a test.
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadSuite, openMachine } from "../../dist/index.js";

const SORTING = ["question_4", "question_5"];

export function refactoryAt(root) {
  const read = (...path) => readFileSync(join(root, "data", ...path), "utf8");
  const list = (...path) => readdirSync(join(root, "data", ...path)).sort();

  async function openQuestion(question) {
    const inputs = list(question, "ans").filter((name) => name.startsWith("input"));
    const tests = inputs.map((name) => ({
      id: name.replace(".txt", ""),
      calls: `${read(question, "ans", name).trim()} => ${read(question, "ans", name.replace("input", "output")).trim()}`,
    }));
    const stages = [{ id: "all", marks: 1, tests }];
    const folder = mkdtempSync(join(tmpdir(), "refactory-"));
    // Every case is tiny, so a short limit only makes endless loops cheaper.
    const keys = { version: 1, name: question, files: ["work.py"], limits: { cpu: "0.2s" }, stages };
    writeFileSync(join(folder, "suite.yaml"), JSON.stringify(keys));
    const suite = await loadSuite(folder);
    writeFileSync(join(folder, "suite.yaml"), JSON.stringify({ ...keys, forbid: ["sort()", "sorted()"] }));
    const strict = SORTING.includes(question) ? await loadSuite(folder) : undefined;
    rmSync(folder, { recursive: true });
    const hasFront = existsSync(join(root, "data", question, "code/global.py"));
    return {
      suite,
      strict,
      machine: await openMachine(suite),
      front: hasFront ? `${read(question, "code/global.py")}\n` : "",
    };
  }

  return { read, list, openQuestion };
}
