// A hand-in is a folder, LOGIN.NUMBER, that holds the student's files and, written last, a receipt.
import { createHash } from "node:crypto";
import * as z from "zod";

export const RECEIPT_FILE = "stagemark-receipt.json";
export const RECEIPT_VERSION = 1;
export const HAND_IN_NAME: RegExp = /^(.+)\.(\d+)$/;

export interface Receipt {
  version: typeof RECEIPT_VERSION;
  suite: string;
  student: string;
  /** ISO 8601, in UTC. */
  time: string;
  /** The inode number of the folder that was handed in to, by which a copy of that folder is known. */
  folder: string;
  /** Each file's SHA-256. */
  files: Record<string, string>;
}

export const receiptSchema: z.ZodType<Receipt> = z.object({
  version: z.literal(RECEIPT_VERSION),
  suite: z.string(),
  student: z.string().max(256),
  time: z.iso.datetime({ offset: true }),
  folder: z.string(),
  files: z.record(z.string(), z.string()),
});

/** As `sha256sum` prints it, so that anyone can check a receipt. */
export function checksum(content: Buffer): string {
  return createHash("sha256").update(content).digest("hex");
}

export function parseReceipt(bytes: Buffer): Receipt {
  let value: { version?: unknown } | null = null;
  try {
    value = JSON.parse(bytes.toString());
    return receiptSchema.parse(value);
  } catch {
    const newer = typeof value?.version === "number" && value.version > RECEIPT_VERSION;
    throw new Error(newer ? "its receipt is from a newer stagemark; upgrade this one" : "its receipt is damaged");
  }
}
