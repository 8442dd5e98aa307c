import type { Language } from "../../model/language.ts";
import { shellWord } from "../../support/text.ts";
import { scriptSample } from "../shared/samples.ts";
import { PYTHON_CALLS } from "./calls/notation.ts";
import { PYTHON_GRAMMAR } from "./grammar.ts";
import { PYTHON_HELPERS } from "./helpers.ts";
import { mainFile } from "./modules.ts";
import { withInstrumentedMode } from "./slips/runner.ts";
import { readTraceback, syntaxErrors, whyIdle } from "./traceback.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  entry: /__main__/,
  entryIsOptional: true,
  unitTests: { caseMark: /\bdef\s+test/, sharedFiles: ["conftest.py"] },
  commands: (main, sources) =>
    mainFile(sources, { files: [], provided: [] }) === main ? {} : { run: `python3 ${shellWord(main.name)}` },
  tools: { names: ["python3", "python"], usual: "python3", packages: "python3" },
  openToolchain: async (suite) =>
    withInstrumentedMode(await (await import("./toolchain.ts")).openToolchain(suite), suite),
  buildsFor: (run) => /^python3\s/.test(run),
  selfTest: scriptSample(/^(python|pypy)[\d.]*$/, 'print("ready")'),
  adjustJobs: () => (job) => (job.env?.STAGEMARK_FLUSH ? { ...job, env: { ...job.env, PYTHONUNBUFFERED: "1" } } : job),
  helpers: PYTHON_HELPERS,
  namesOtherEncoding: ({ content }) => /^(.*\n)?[ \t]*#.*coding[:=][ \t]*(?!utf|ascii)\w/i.test(content.toString()),
  diagnostics: syntaxErrors,
  crash: readTraceback,
  whyIdle,
  callNotation: () => PYTHON_CALLS,
  grammar: PYTHON_GRAMMAR,
  forbid: {
    kinds: [
      "global-variable",
      "break",
      "continue",
      "switch",
      "ternary",
      "array",
      "recursion",
      "loop",
      "call",
      "import",
    ],
    load: async () => (await import("./forbid.ts")).PYTHON_FORBID,
  },
  uncaughtException: /^(Traceback \(most recent|(Syntax|Indentation|Tab)Error)/m,
  loadSlips: async () => (await import("./slips/index.ts")).PYTHON_SLIPS,
  loadBuildFixer: async () => (await import("./build-slips/index.ts")).fixer,
};
