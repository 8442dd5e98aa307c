// What a file of C or C++ asks of the linker and gives it, judging by its text. No parser is loaded for this, since
// every test of a folder with two source files would wait for it.
import type { NamedFile } from "../../support/files.ts";
import { codeOf } from "../shared/code.ts";
import { oncePerFile } from "../shared/per-file.ts";

export interface Linkage {
  /** Names of functions with a prototype, and of extern variables. */
  declared: Set<string>;
  /** Names of functions with a body, and of variables. */
  defined: Set<string>;
  /** Functions that no other file may define too, each with its class and, in C++, its parameters' types. */
  exported: Set<string>;
}

const MAX_HEAD_LENGTH = 1000;
const MAX_SCOPES = 20;
const MAX_INCLUDES = 200;
const DIRECTIVE = /^[ \t]*#(?:.*\\\n)*.*/gm;
const CONDITION = /^[ \t]*#[ \t]*if(?:def|[ \t]+defined)?[ \t(]+(0|[A-Za-z_]\w*)[ \t)]*\n/;
const FUNCTION = /(?<![\w:~])((?:\w+::)*(?:operator\s*[^\s(]+|~?\w+))\s*\(([^()]*)/;
const VARIABLE = /\b([A-Za-z_]\w*)\s*(?:\[[^\]]*\]\s*)*(?=[=,]|$)/g;

export const includesOf: (file: NamedFile) => string[] = oncePerFile(({ content }) =>
  [...content.toString().matchAll(/^[ \t]*#[ \t]*include[ \t]*"([^"\n]+)"/gm)]
    .slice(0, MAX_INCLUDES)
    .map(([, path = ""]) => path),
);

function typesOf(parameters: string): string {
  return parameters.replace(/(?<=[\w>][\s*&]+)\w+\s*(?=[,[]|$)|\s/g, "");
}

/** Leaves out what `#if 0` holds, and a helper's own trial: a main under an `#ifdef` that the file does not switch on. */
function withoutUnusedBranches(code: string): string {
  const branches = code.split(/^(?=[ \t]*#[ \t]*(?:if|el|endif))/m);
  const macros = new Set([...code.matchAll(/#[ \t]*define[ \t]+(\w+)/g)].map(([, name]) => name));
  const isUnused = (branch: string, next = ""): boolean => {
    const condition = CONDITION.exec(branch)?.[1];
    if (condition === undefined || /^\s*#\s*if/.test(next)) return false;
    return condition === "0" || (!macros.has(condition) && /\bmain\s*\(/.test(branch));
  };
  return branches.filter((branch, i) => !isUnused(branch, branches[i + 1])).join("");
}

export const linkageOf: (file: NamedFile) => Linkage = oncePerFile((file) => {
  const linkage: Linkage = { declared: new Set(), defined: new Set(), exported: new Set() };
  const code = withoutUnusedBranches(codeOf(file)).replace(DIRECTIVE, "");
  /** The heads of the classes and namespaces that are open. */
  const scopes: string[] = [];
  let [start, bodyDepth] = [0, 0];
  for (const { 0: mark, index } of code.matchAll(/[;{}]/g)) {
    const head = bodyDepth > 0 ? "" : code.slice(start, index).trim().slice(0, MAX_HEAD_LENGTH);
    start = index + 1;
    if (bodyDepth > 0) {
      bodyDepth += Number(mark === "{") - Number(mark === "}");
      continue;
    }
    const [, qualified, parameters = ""] = FUNCTION.exec(head.replace(/(?<!operator\W*)=[\s\S]*/, "")) ?? [];
    const name = qualified?.split("::").at(-1);
    const isInClass = scopes.some((scope) => !/\b(namespace|extern)\b/.test(scope));
    if (mark === "}") scopes.pop();
    else if (name && mark === ";") linkage.declared.add(name);
    else if (name) {
      bodyDepth = 1;
      linkage.defined.add(name);
      const overload = name === "main" || file.name.endsWith(".c") ? "" : typesOf(parameters);
      const isPrivate = isInClass || scopes.includes("namespace") || /\b(static|inline|template)\b/.test(head);
      if (!isPrivate) linkage.exported.add(`${scopes.join()} ${qualified} ${overload}`.trim());
    } else if (mark === "{" && !head.includes("=") && scopes.length < MAX_SCOPES) scopes.push(head);
    else {
      if (mark === "{") bodyDepth = 1;
      const names = /\bextern\b/.test(head) ? linkage.declared : linkage.defined;
      if (!isInClass) for (const [, variable = ""] of head.matchAll(VARIABLE)) names.add(variable);
    }
  }
  return linkage;
});

export const DEFINES_MAIN: RegExp = /^[ \t]*(\w+\s+)*main\s*\([^(){};]*\)[^{};]*\{/m;
