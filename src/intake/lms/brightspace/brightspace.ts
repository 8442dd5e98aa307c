import type { LearningSystem } from "../learning-system.ts";
import { lastingIds, listBrightspace } from "./download.ts";
import { gradebook } from "./gradebook.ts";

export const brightspace: LearningSystem = {
  id: "brightspace",
  name: "Brightspace",
  list: listBrightspace,
  gradebook,
  lastingIds,
};
