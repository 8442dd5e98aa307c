// What `mark` has seen of each hand-in, and how a later sight of it adds to that.
import * as z from "zod";
import type { Receipt } from "../../model/receipt.ts";
import { receiptSchema } from "../receipt.ts";
import type { Dates } from "./dating.ts";
import type { Attribution } from "./owners.ts";

export interface SeenHandIn extends Attribution, Dates {
  /** Its folder's. */
  name: string;
  receipt: Receipt;
  /** The inode number of the hand-in folder. An archive has none. */
  seenIn?: string;
  /** A tutor has accepted its receipt. */
  trusted: boolean;
}

export interface Seen {
  handIns: SeenHandIn[];
  /** The names of hand-ins that were there, but could not be read whole. */
  unread: string[];
}

export const NOTHING_SEEN: Seen = { handIns: [], unread: [] };

export const seenSchema: z.ZodType<Seen> = z.object({
  handIns: z.array(
    z.object({
      name: z.string(),
      receipt: receiptSchema,
      seenIn: z.string().optional(),
      student: z.string(),
      ownerInDoubt: z.boolean(),
      earliestMs: z.number(),
      latestMs: z.number(),
      notBeforeMs: z.number(),
      changedAlone: z.boolean(),
      trusted: z.boolean(),
    }),
  ),
  unread: z.array(z.string()),
});

/** Two sights of one hand-in have the same key. */
export function keyOf({ name, receipt }: Pick<SeenHandIn, "name" | "receipt">): string {
  return JSON.stringify([name, receipt.suite, receipt.student, receipt.time, receipt.files]);
}

/** A later sight can remove a doubt, as the original's does after a copy's, but never adds one. */
export function combined(first: SeenHandIn, later: SeenHandIn): SeenHandIn {
  const { student, ownerInDoubt } = first.ownerInDoubt ? later : first;
  const { earliestMs, latestMs, changedAlone } =
    later.latestMs < first.latestMs && later.latestMs >= first.earliestMs ? later : first;
  const trusted = first.trusted || later.trusted;
  return { ...first, student, ownerInDoubt, earliestMs, latestMs, changedAlone, trusted };
}

export function joined(first: Seen, later: Seen): Seen {
  const all = new Map<string, SeenHandIn>();
  for (const each of [...first.handIns, ...later.handIns]) {
    const key = keyOf(each);
    all.set(key, combined(all.get(key) ?? each, each));
  }
  return { handIns: [...all.values()], unread: [...new Set([...first.unread, ...later.unread])] };
}
