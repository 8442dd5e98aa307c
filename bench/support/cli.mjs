import { join } from "node:path";

export const CLI = join(import.meta.dirname, "../../dist/cli.js");
