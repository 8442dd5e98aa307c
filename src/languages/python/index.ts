import type { Language } from "../../model/language.ts";
import { interpretedBy } from "../shared/commands.ts";
import { scriptSample } from "../shared/samples.ts";
import { readTraceback, syntaxErrors } from "./traceback.ts";

export const python: Language = {
  id: "python",
  name: "Python",
  extensions: [".py"],
  entry: /__main__/,
  commands: interpretedBy("python3"),
  tools: { names: ["python3", "python"], packages: "python3" },
  selfTest: scriptSample(/^(python|pypy)[\d.]*$/, 'print("ready")'),
  adjustJobs: () => (job) => (job.env?.STAGEMARK_FLUSH ? { ...job, env: { ...job.env, PYTHONUNBUFFERED: "1" } } : job),
  diagnostics: syntaxErrors,
  crash: readTraceback,
  uncaughtException: /^(Traceback \(most recent|(Syntax|Indentation|Tab)Error)/m,
};
