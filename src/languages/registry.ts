// One line for each language.
export { c } from "./c/index.ts";
export { cpp } from "./cpp/index.ts";
export { java } from "./java/index.ts";
export * from "./others/index.ts";
export { python } from "./python/index.ts";
