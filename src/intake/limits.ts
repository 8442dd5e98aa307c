const MB = 2 ** 20;

/** What one student's attempt may hold. Past any of these it is flagged, and the rest of the class is unaffected. */
export const LIMITS = {
  /** An archive's own size. */
  archiveBytes: 50 * MB,
  /** What the attempt's archives say that they expand to, all together. */
  expandedBytes: 100 * MB,
  entries: 10_000,
  /** Archives within archives, not counting the download itself. */
  archiveDepth: 3,
  folderDepth: 32,
} as const;

/** Entries in the zip of a whole class. */
export const MAX_DOWNLOAD_ENTRIES = 500_000;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}
