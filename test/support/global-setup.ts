import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";

/** Keeps every test's files, caches and backups in one folder that is removed afterwards. */
export default function setup() {
  const root = mkdtempSync(join(tmpdir(), "sm-"));
  chmodSync(root, 0o1777);
  process.env.TMPDIR = root;
  process.env.XDG_CACHE_HOME = join(root, "cache");
  process.env.XDG_STATE_HOME = join(root, "state");
  // Node reads these at every start, and the tests reach only servers of their own.
  delete process.env.NODE_EXTRA_CA_CERTS;
  // A version manager's shim takes longer than the Python that it starts.
  const python = spawnSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).stdout?.trim();
  if (python && !python.startsWith("/usr/")) process.env.PATH = dirname(python) + delimiter + process.env.PATH;
  return () => rmSync(root, { recursive: true, force: true });
}
