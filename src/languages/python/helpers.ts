import type { ExtraFile, HelperRules } from "../../model/helper-files.ts";
import { importedPaths, isPython, isTestFile } from "./modules.ts";

/** What Python and its test frameworks load by name. */
const RESERVED = ["pytest", "_pytest", "pluggy", "unittest", "doctest", "sitecustomize", "usercustomize"];

function topModuleOf({ name }: { name: string }): string {
  return name.replace(/\/.*|\.py$/, "");
}

export const PYTHON_HELPERS: HelperRules = {
  *wanted({ own }, folder): Generator<ExtraFile> {
    const present = new Set(own.map(({ name }) => name));
    for (const path of new Set(own.filter(isPython).flatMap(importedPaths))) {
      const content = present.has(path) ? undefined : folder.read(path);
      if (content) yield { name: path, path, content };
    }
  },
  shadows(file, { course, hasUnitTests }): boolean {
    if (!isPython(file)) return false;
    const modules = course.filter(isPython);
    const top = topModuleOf(file);
    const isTested = hasUnitTests || modules.some(({ name }) => isTestFile(name));
    // A package comes before a module of the same name.
    return (
      RESERVED.includes(top) || (isTested && isTestFile(file.name)) || modules.some(({ name }) => name === `${top}.py`)
    );
  },
};
