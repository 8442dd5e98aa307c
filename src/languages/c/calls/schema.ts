import * as z from "zod";
import { issueOf, text } from "../../../support/yaml-scalars.ts";
import { NotationError } from "../../../test-kinds/notation-error.ts";
import { checkConstant } from "./notation/literals.ts";
import { declareFunctions } from "./notation/prototypes.ts";
import type { FunctionSpec } from "./notation/spec.ts";

/** The result of `check` or, if it finds a mistake, an issue at `path`. `lines` are what it reads, if it is C. */
function reporting<T>(
  context: z.core.$RefinementCtx,
  path: string[],
  check: () => T,
  lines: string[] = [],
): T | undefined {
  try {
    return check();
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const where = lines.length > 1 ? `, in: ${lines[error.line]?.trim()}` : "";
    context.addIssue(issueOf(`${error.problem}${where}`, error.remedy ?? "", ...path));
    return undefined;
  }
}

const constants = z.record(z.string(), text).superRefine((define, context) => {
  for (const [name, value] of Object.entries(define)) reporting(context, [name], () => checkConstant(name, value));
});

export const functionsSchema: z.ZodType<FunctionSpec> = z
  .strictObject({
    prototypes: z
      .union([z.string(), z.array(z.string())])
      .describe("The C prototypes of the functions that tests call: as in a header file, or as a list."),
    truthy: z
      .array(z.string())
      .optional()
      .describe("Functions that return true or false in an int. Any result but 0 counts as true."),
    define: constants
      .optional()
      .describe("Constants and their defaults. They replace the submission's own; a stage or a test can change them."),
  })
  .transform(({ truthy, define, ...keys }, context) => {
    const prototypes = [keys.prototypes].flat().join("\n");
    // In two steps, so that a mistake is reported at the key that holds it.
    const readable = reporting(
      context,
      ["prototypes"],
      () => declareFunctions({ prototypes, define }),
      prototypes.split("\n"),
    );
    return (
      (readable && reporting(context, ["truthy"], () => declareFunctions({ prototypes, truthy, define }))) ?? z.NEVER
    );
  });
