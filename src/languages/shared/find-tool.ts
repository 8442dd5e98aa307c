import type { Tool } from "../../model/toolchain.ts";
import { locateTool } from "../../sandbox/tools.ts";
import { HarnessError } from "../../support/errors.ts";

/** Throws a HarnessError that says how to install it, if it is not here. */
export async function requireTool(name: string, language: string, packages: string): Promise<Tool> {
  const tool = await locateTool(name);
  if (tool) return tool;
  throw new HarnessError(
    `${language} needs "${name}", which is not on PATH`,
    `Install it (Debian, Ubuntu: sudo apt install ${packages}), or add its folder to PATH.`,
  );
}
