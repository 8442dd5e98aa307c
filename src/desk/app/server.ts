// Requests to the desk. The key comes in the link's fragment, and is taken out of the address bar at once, so that a
// tutor can share the address of a student, or their screen.
import { signal } from "@preact/signals";
import type { ErrorReply } from "../protocol.ts";

const TIMEOUT_MS = 20_000;

export const connection = signal<"up" | "down" | "no-key">("up");

export function takeKey(): boolean {
  const given = /^#key=([\w-]+)/.exec(location.hash)?.[1];
  if (!given) return false;
  // The first keeps a tab in one tutor's name, and the second serves new tabs.
  for (const storage of [sessionStorage, localStorage]) storage.setItem("key", given);
  history.replaceState(null, "", "#/");
  return true;
}

takeKey();
const key = sessionStorage.getItem("key") ?? localStorage.getItem("key") ?? "";
sessionStorage.setItem("key", key);

/** Tells this link's unsaved edits from those of another tutor or desk in the same browser. */
export const owner = key.slice(0, 8);

/** The desk answered, and said no. Any other error means that it did not answer. */
export class Refused extends Error {
  constructor({ problem, remedy = "" }: ErrorReply) {
    super(
      `${problem.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase()).replace(/\.?$/, ".")} ${remedy}`.trim(),
    );
  }
}

export async function request(path: string, query: Record<string, string>, body?: unknown): Promise<Response> {
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, {
    method: body ? "POST" : "GET",
    headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  // A proxy answers for a desk that is down.
  const answered = response && response.status <= 500;
  connection.value = response?.status === 401 ? "no-key" : answered ? "up" : "down";
  if (!answered || response.status === 401) throw new Error("The desk cannot be reached.");
  if (!response.ok) throw new Refused(await response.json().catch(() => ({ problem: response.statusText })));
  return response;
}

export async function ask<T>(path: string, query: Record<string, string> = {}, body?: unknown): Promise<T> {
  return (await request(path, query, body)).json();
}
