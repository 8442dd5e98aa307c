const MB = 2 ** 20;

/** What one student's attempt may hold. Past any of these it is flagged, and the rest of the class is unaffected. */
export const LIMITS = {
  /** An archive's own size. */
  archiveBytes: 100 * MB,
  /** What the attempt's archives say that they expand to, all together, without what is skipped. */
  expandedBytes: 100 * MB,
  entries: 10_000,
  /** Archives within archives, not counting the download itself. */
  archiveDepth: 3,
  folderDepth: 32,
} as const;

/** Entries of a student's archive that are listed before it is known which lie in a virtual environment. */
export const MAX_ARCHIVE_ENTRIES = 100_000;

/** Skipping takes time too, so an archive may hold only this many times its limits in skipped folders. */
export const SKIPPED_PER_KEPT = 10;

/** Entries in the zip of a whole class. */
export const MAX_DOWNLOAD_ENTRIES = 500_000;

export function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / MB)} MB`;
}
