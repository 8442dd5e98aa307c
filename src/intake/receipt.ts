// A hand-in is a folder, LOGIN.NUMBER, that holds the student's files and, written last, a receipt.
import { createHash } from "node:crypto";
import * as z from "zod";
import { RECEIPT_VERSION, type Receipt } from "../model/receipt.ts";
import { attempt } from "../support/attempt.ts";

export const RECEIPT_FILE = "stagemark-receipt.json";
export const HAND_IN_NAME: RegExp = /^(.+)\.(\d+)$/;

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
  const value = attempt(() => JSON.parse(bytes.toString()));
  const receipt = receiptSchema.safeParse(value).data;
  if (receipt) return receipt;
  const newer = typeof value?.version === "number" && value.version > RECEIPT_VERSION;
  throw new Error(newer ? "its receipt is from a newer stagemark; upgrade this one" : "its receipt is damaged");
}
