import { createRequire } from "node:module";
import { assetPath } from "./paths.ts";

/** A large library that few runs need, for code that cannot await it. The build gives it a file of its own. */
export function loadLibrary<Library>(name: "re2js" | "xlsx"): Library {
  const path = assetPath(`${name}.cjs`);
  return createRequire(path)(path);
}
