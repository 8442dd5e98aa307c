// JSON Schemas for editors, from the schemas that the loader checks with.
import * as z from "zod";
import { stageFileSchema, suiteSchema } from "./schema.ts";
import { markingSchema } from "./scheme-schema.ts";
import { styleSchema } from "./style-schema.ts";

const SCHEMAS = { suite: suiteSchema, stages: stageFileSchema, marking: markingSchema, style: styleSchema };

export type SchemaName = keyof typeof SCHEMAS;
export const SCHEMA_NAMES = Object.keys(SCHEMAS) as SchemaName[];

/** The text of NAME.schema.json. */
export function jsonSchema(name: SchemaName): string {
  return schemaText(name, SCHEMAS[name]);
}

export function schemaText(name: string, checked: z.ZodType): string {
  const schema = z.toJSONSchema(checked, {
    target: "draft-7",
    io: "input",
    override: ({ jsonSchema: part }): void => {
      // The loader reads every scalar as a string, but an editor does not: the listed choices say what it may find.
      if (part.enum || part.anyOf) delete part.type;
    },
  });
  return `${JSON.stringify({ title: `stagemark ${name}`, ...schema }, null, 2)}\n`;
}
