import * as z from "zod";
import { LANGUAGES } from "../languages/find.ts";
import type { FunctionKeys, Prototypes } from "../model/language.ts";
import type { NamedFile } from "../support/files.ts";
import { issueOf, text } from "../support/yaml-scalars.ts";
import { NotationError } from "../test-kinds/notation-error.ts";

const constants = z.record(z.string(), text).superRefine((define, context) => {
  for (const [name, value] of Object.entries(define)) {
    try {
      for (const { prototypes } of LANGUAGES) prototypes?.checkConstant(name, value);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      context.addIssue(issueOf(error.problem, error.remedy, name));
    }
  }
});

export const functionsSchema: z.ZodType<FunctionKeys> = z.strictObject({
  prototypes: z
    .union([z.string(), z.array(z.string())])
    .describe(
      "The C prototypes of the functions that tests call, after any structs, enums and typedefs: as in a header file, or as a list.",
    ),
  truthy: z
    .array(z.string())
    .optional()
    .describe("Functions that return true or false in an int. Any result but 0 counts as true."),
  frees: z
    .array(z.string())
    .optional()
    .describe(
      "Functions that may free the pointers that they are given. What they neither free nor return has leaked.",
    ),
  define: constants
    .optional()
    .describe("Constants and their defaults. They replace the submission's own; a stage or a test can change them."),
});

/** The functions, with the types that the course's headers declare. Undefined after a complaint about one of the keys. */
export function readFunctions(
  language: Prototypes,
  keys: FunctionKeys,
  provided: readonly NamedFile[],
  complain: (key: string, problem: string, remedy: string) => void,
): unknown {
  const prototypes = [keys.prototypes].flat().join("\n");
  try {
    return language.read({ ...keys, prototypes }, provided);
  } catch (error) {
    if (!(error instanceof NotationError)) throw error;
    const lines = prototypes.split("\n");
    const where = !error.key && lines.length > 1 ? `, in: ${lines[error.line]?.trim()}` : "";
    complain(error.key ?? "prototypes", error.problem + where, error.remedy);
    return undefined;
  }
}
