import { blackboard } from "./blackboard/blackboard.ts";
import { brightspace } from "./brightspace/brightspace.ts";
import { canvas } from "./canvas/canvas.ts";
import { classroom } from "./classroom/classroom.ts";
import { gradescope } from "./gradescope/gradescope.ts";
import type { LearningSystem } from "./learning-system.ts";
import { moodle } from "./moodle/moodle.ts";

/** Where two explain a download equally well, the earlier has it, so those with the looser patterns come last. */
export const LEARNING_SYSTEMS: readonly LearningSystem[] = [
  gradescope,
  moodle,
  brightspace,
  blackboard,
  canvas,
  classroom,
];
