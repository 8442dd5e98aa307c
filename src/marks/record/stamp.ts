import { randomUUID } from "node:crypto";
import { userInfo } from "node:os";
import { attempt } from "../../support/attempt.ts";
import { namelessLogin } from "../../support/login.ts";
import type { Author, Stamp } from "./entry.ts";

export function stamp({ who, why }: Author): Stamp {
  return { id: randomUUID(), who, when: new Date().toISOString(), ...(why && { why }) };
}

/** Whoever is running this command. */
export function currentUser(): string {
  return attempt(() => userInfo().username) ?? namelessLogin(process.getuid?.() ?? 0);
}
