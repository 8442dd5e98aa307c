import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Keeps every test's files, caches and backups in one folder that is removed afterwards. */
export default function setup() {
  const root = mkdtempSync(join(tmpdir(), "sm-"));
  chmodSync(root, 0o1777);
  process.env.TMPDIR = root;
  process.env.XDG_CACHE_HOME = join(root, "cache");
  process.env.XDG_STATE_HOME = join(root, "state");
  // Node reads these at every start, and the tests reach only servers of their own.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return () => rmSync(root, { recursive: true, force: true });
}
