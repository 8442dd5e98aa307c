import { existsSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt } from "./attempt.ts";

function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, "package.json")) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

/** The folder with stagemark's package.json, whether this code runs bundled or from source. */
export const packageRoot: string = findPackageRoot();

/** A file that the build wrote. `src/a/b.entry.ts` becomes `b.js`. */
export function distPath(path: string): string {
  return join(packageRoot, "dist", path);
}

/** A file under src/ that is not TypeScript, by its path there, such as "sandbox/supervisor/main.c". */
export function assetPath(path: string): string {
  return distPath(join("assets", path));
}

/** A container's user may have no home. Nothing can be written under the one given here. */
export function homeFolder(): string {
  return attempt(() => homedir() || userInfo().homedir) ?? "/dev/null";
}

/** For what can be derived again. */
export function cacheFolder(): string {
  return join(process.env.XDG_CACHE_HOME || join(homeFolder(), ".cache"), "stagemark");
}

/** For what cannot, such as backups. */
export function stateFolder(): string {
  return join(process.env.XDG_STATE_HOME || join(homeFolder(), ".local", "state"), "stagemark");
}
