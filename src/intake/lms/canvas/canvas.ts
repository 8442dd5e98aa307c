import type { LearningSystem } from "../learning-system.ts";
import { listCanvas } from "./download.ts";
import { gradebook } from "./gradebook.ts";

export const canvas: LearningSystem = { id: "canvas", name: "Canvas", list: listCanvas, gradebook };
