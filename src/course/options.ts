export interface TotalOptions {
  out: string;
  /** Work that was not handed in counts as 0. */
  zeroMissing?: boolean;
  gradebook?: string;
  /** The heading of the gradebook's column to fill in. */
  column?: string;
}
