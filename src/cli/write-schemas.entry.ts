// Run once by the build.
import { writeFileSync } from "node:fs";
import { courseSchema } from "../course/schema.ts";
import { jsonSchema, SCHEMA_NAMES, schemaText } from "../suite/json-schema.ts";
import { distPath } from "../support/paths.ts";

for (const name of SCHEMA_NAMES) writeFileSync(distPath(`${name}.schema.json`), jsonSchema(name));
writeFileSync(distPath("course.schema.json"), schemaText("course", courseSchema));
