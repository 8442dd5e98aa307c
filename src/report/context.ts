/** What a renderer may know besides the result. */
export interface ReportContext {
  colour: boolean;
  /** The terminal's width. */
  columns: number;
  /** The command that runs this submission again, without any selection: "stagemark test cs-chicken". */
  command: string;
  /** Its reader has only the students' edition, so no command can run a hidden test for them. */
  forStudent?: boolean;
  /** Where each of the suite's file names is on the user's disk, for links to lines. */
  paths?: Record<string, string>;
}
