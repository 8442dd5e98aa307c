// A suite's commands run in the sandbox, but the programs that they name are first looked at outside it.
import { resolve } from "node:path";
import { LANGUAGES } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import { isSystem } from "../sandbox/tools.ts";
import { requireTrust } from "../suite/remote/trust.ts";

/** Whether it is a compiler or an interpreter, by its bare name, such as gcc-12 or python3.11. */
export function isLanguageTool(name: string): boolean {
  const bare = (word: string): string => word.replace(/-?[\d.]+$/, "");
  return LANGUAGES.some(({ tools }) => tools?.names.map(bare).includes(bare(name)));
}

/** The compiler is tried with its own flags, and a program's installation is shown in the sandbox. */
export function refuseUntrustedTools(suite: Suite, programs: readonly string[]): void {
  if (suite.origin === undefined) return;
  if (suite.compiler !== undefined && !isLanguageTool(suite.compiler))
    requireTrust(suite, `its compiler, "${suite.compiler}", would be tried outside the sandbox`);
  const path = programs.find((name) => name.startsWith("/") && !isSystem(resolve(name)));
  if (path) requireTrust(suite, `it wants ${path}, which is outside the sandbox`);
}
