// A tutor may type into a student's page, which the next run writes anew.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { writeAtomically, writeNamedFile } from "../../support/files.ts";
import { hashOf } from "../../support/hash.ts";
import { privateFolder, setAside } from "./out-folder.ts";
import { FEEDBACK_FILE, studentFolder, studentFolderNames } from "./saved-results.ts";

function hashesFile(out: string): string {
  return join(privateFolder(out), "pages.sha256");
}

function pagesIn(out: string, ids = studentFolderNames(out)): { id: string; path: string; hash: string }[] {
  return ids.flatMap((id) => {
    const path = join(studentFolder(out, id), FEEDBACK_FILE);
    return existsSync(path) ? [{ id, path, hash: hashOf(readFileSync(path)) }] : [];
  });
}

export function writePage(out: string, id: string, page: string | Buffer): void {
  // The hash comes first, so that the page does not look edited whenever this run is killed.
  if (existsSync(hashesFile(out))) writeNamedFile(hashesFile(out), `\n${hashOf(page)}`, { flag: "a" });
  writeAtomically(join(studentFolder(out, id), FEEDBACK_FILE), page);
}

/** For the end of a run. */
export function rememberPages(out: string): void {
  const hashes = pagesIn(out).map(({ hash }) => hash);
  writeAtomically(hashesFile(out), hashes.join("\n"));
}

/** Returns notices. The pages leave the students' folders, for they may show an old mark or hidden tests. */
export function setAsideEditedPages(out: string, ids?: string[]): string[] {
  if (!existsSync(hashesFile(out))) return [];
  const written = new Set(readFileSync(hashesFile(out), "utf8").split("\n"));
  const folder = join(out, "edited");
  return pagesIn(out, ids).flatMap(({ id, path, hash }) => {
    if (written.has(hash)) return [];
    mkdirSync(folder, { recursive: true });
    return [`${path} had been edited, and is kept as ${join(folder, setAside(path, join(folder, `${id}.html`)))}.`];
  });
}
