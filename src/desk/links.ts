// A tutor's key is derived from one secret for each marks folder. The secret is kept in the user's own state folder, since
// a marks folder is copied, zipped and published. So links outlive a restart, and stop working for a tutor who is left out.
import { createHmac, randomBytes } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { attempt } from "../support/attempt.ts";
import { writeAtomically } from "../support/files.ts";
import { hashOf } from "../support/hash.ts";
import { stateFolder } from "../support/paths.ts";

const REMEMBERED = z.object({ secret: z.string().length(64), port: z.number().optional() });

/** What links are made from. */
export type Remembered = z.infer<typeof REMEMBERED>;

function fileFor(marks: string): string {
  return join(stateFolder(), "desks", `${hashOf(realpathSync(marks)).slice(0, 32)}.json`);
}

export function recall(marks: string, newLinks: boolean): Remembered {
  const known = attempt(() => REMEMBERED.parse(JSON.parse(readFileSync(fileFor(marks), "utf8"))));
  return known && !newLinks ? known : { ...known, secret: randomBytes(32).toString("hex") };
}

export function remember(marks: string, remembered: Remembered): void {
  writeAtomically(fileFor(marks), JSON.stringify(remembered), 0o600);
}

export function keyOf(secret: string, tutor: string): string {
  return createHmac("sha256", secret).update(tutor).digest("base64url").slice(0, 32);
}

/** Finds whose a key is. Hashes are compared, so the time that it takes says nothing about any key. */
export function keyring(secret: string, tutors: readonly string[]): (key: string) => string | undefined {
  const byHash = new Map(tutors.map((tutor) => [hashOf(keyOf(secret, tutor)), tutor]));
  return (key: string): string | undefined => byHash.get(hashOf(key));
}
