import { lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { jsonSchema } from "../suite/json-schema.ts";
import { atExit } from "../support/at-exit.ts";
import { UsageError } from "../support/errors.ts";
import { type NamedFile, writeNamedFile } from "../support/files.ts";

/** Has editors complete and check a suite, from the copy of the schema that is written beside it. */
export const SCHEMA_LINE = "# yaml-language-server: $schema=./suite.schema.json";

export function exists(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

export function refuseToOverwrite(path: string): never {
  throw new UsageError(`${path} already exists, so nothing was written`, "Choose another folder, or move it away.");
}

/** A file that is already there, as it should be, is left alone: the tutor's own inputs may lie in the folder. */
function missingFiles(folder: string, files: readonly NamedFile[]): NamedFile[] {
  return files.filter(({ name, content }) => {
    const path = join(folder, name);
    if (!exists(path)) return true;
    if (name === "suite.yaml" || !readFileSync(path).equals(content)) refuseToOverwrite(path);
    return false;
  });
}

/** Writes a new suite, then calls `finish`. Nothing is overwritten, and a failure or Ctrl-C takes it all away again. */
export async function writeNewSuite<T>(folder: string, files: NamedFile[], finish: () => Promise<T>): Promise<T> {
  const schema = { name: "suite.schema.json", content: Buffer.from(jsonSchema("suite")) };
  const missing = [...missingFiles(folder, files), ...(exists(join(folder, schema.name)) ? [] : [schema])];
  const made: string[] = [];
  const undo = (): void => {
    for (const path of made) rmSync(path, { recursive: true, force: true });
  };
  const forget = atExit(undo);
  try {
    for (const { name, content } of missing) {
      const path = join(folder, name);
      const newFolder = mkdirSync(dirname(path), { recursive: true });
      if (newFolder) made.push(newFolder);
      writeNamedFile(path, content, { flag: "wx" });
      made.push(path);
    }
    return await finish();
  } catch (error) {
    undo();
    throw error;
  } finally {
    forget();
  }
}
