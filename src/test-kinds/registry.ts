// One line for each kind of test.
export { calls } from "./calls/index.ts";
export { io } from "./io/index.ts";
export { unit } from "./unit/index.ts";
