export const RECEIPT_VERSION = 1;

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
