import type { LearningSystem } from "../learning-system.ts";
import { lastingIds, listMoodle } from "./download.ts";
import { worksheet } from "./worksheet.ts";

export const moodle: LearningSystem = {
  id: "moodle",
  name: "Moodle",
  list: listMoodle,
  gradebook: worksheet,
  lastingIds,
};
