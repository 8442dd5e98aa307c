// What a sandbox shows of the machine, as bubblewrap's arguments.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Tool } from "../model/toolchain.ts";
import type { SandboxCommand } from "./supervised-lane.ts";
import { isSystem, isWithin, SYSTEM_FOLDERS } from "./tools.ts";

export interface SandboxPlan {
  bwrap: string;
  supervisor: string;
  tools: readonly Tool[];
  /** Folders that must stay out of sight even if they lie inside one that is shown. */
  secrets: readonly string[];
  /** Whether bubblewrap (0.7 and later) can cap a folder's size. The supervisor watches the size either way. */
  capsFolders: boolean;
}

const WRITABLE = ["/work", "/tmp", "/dev/shm"];
const WRITABLE_BYTES = 96 * 2 ** 20;
const TOOL_LINKS = "/stagemark/bin";
const SYSTEM_PATH = ["/usr/local/bin", "/usr/bin", "/bin"];
/** The parts of /etc that compilers and interpreters cannot do without. */
const SETTINGS = /^(alternatives|ld\.so\.cache|java(-.*)?|crypto-policies|R|mono)$/;
/** Hiding one of these, because stagemark happened to be started there, would hide the compiler. */
const ESSENTIAL = /^(\/usr(\/local)?)?(\/(s?bin|lib\w*|include|share))?$/;

/** The environment of every command, in the sandbox or out of it. */
export function environment(path: readonly string[], home: string, temporary: string): Record<string, string> {
  return {
    PATH: [...new Set(path)].join(":"),
    HOME: home,
    TMPDIR: temporary,
    LANG: "C.UTF-8",
    TZ: "UTC",
    PYTHONHASHSEED: "0",
    PYTHONDONTWRITEBYTECODE: "1",
  };
}

function show(path: string): string[] {
  return ["--ro-bind", path, path];
}

function showSystem(path: string): string[] {
  const status = lstatSync(path, { throwIfNoEntry: false });
  if (!status) return [];
  return status.isSymbolicLink() ? ["--symlink", readlinkSync(path), path] : show(path);
}

function outermost(paths: readonly string[]): string[] {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isWithin(path, other)));
}

interface Layer {
  path: string;
  shown: boolean;
}

/** What to show and to cover, outermost first: a tool may lie in a secret folder, and a secret in a tool's. */
function layersOf(needs: readonly string[], secrets: readonly string[]): Layer[] {
  const layers: Layer[] = [];
  for (const path of [...new Set([...needs, ...secrets])].sort((a, b) => a.length - b.length)) {
    const shown = needs.includes(path);
    const already = layers.findLast((layer) => isWithin(path, layer.path))?.shown ?? isSystem(path);
    if (shown !== already) layers.push({ path, shown });
  }
  return layers;
}

export function sandboxCommand({ bwrap, supervisor, tools, secrets, capsFolders }: SandboxPlan): SandboxCommand {
  const linked = tools.filter((tool) => !tool.name.includes("/") && basename(tool.path) !== tool.name);
  const toolFolders = tools.map((tool) => dirname(tool.path)).filter((folder) => !SYSTEM_PATH.includes(folder));
  const layers = layersOf(
    tools.flatMap((tool) => tool.needs),
    [...secrets, "/usr/src"]
      .filter((secret) => existsSync(secret))
      .map((secret) => realpathSync(secret))
      .filter((secret) => !ESSENTIAL.test(secret)),
  );
  const needs = layers.filter(({ shown }) => shown).map(({ path }) => path);
  const hidden = layers.filter(({ shown }) => !shown).map(({ path }) => path);
  // A tool under a writable folder needs a read-only folder of its own to be mounted in.
  const footings = outermost(needs.flatMap((need) => /^\/(?:tmp|work|dev\/shm)\/[^/]+(?=\/)/.exec(need) ?? []));
  // Root needs no user namespace, and must not have one: inside it, root's files would still be the sandbox's own.
  const identity =
    process.getuid?.() === 0
      ? ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
      : ["--unshare-user", "--uid", "65534", "--gid", "65534"];

  const args = [
    ...["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts", "--hostname", "sandbox"],
    ...["--as-pid-1", "--new-session", "--die-with-parent", ...identity],
    ...SYSTEM_FOLDERS.flatMap(showSystem),
    ...["--dir", "/etc"],
    ...readdirSync("/etc").flatMap((name) =>
      SETTINGS.test(name) ? ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`] : [],
    ),
    ...["--proc", "/proc", "--dev", "/dev"],
    ...WRITABLE.flatMap((path) => [
      ...(capsFolders ? ["--size", `${WRITABLE_BYTES}`] : []),
      "--perms",
      "1777",
      "--tmpfs",
      path,
    ]),
    ...footings.flatMap((path) => ["--tmpfs", path]),
    ...layers.flatMap(({ path, shown }) => (shown ? ["--dir", dirname(path), ...show(path)] : ["--tmpfs", path])),
    ...["--dir", TOOL_LINKS, "--ro-bind", supervisor, "/stagemark/supervisor"],
    ...linked.flatMap((tool) => ["--symlink", tool.path, `${TOOL_LINKS}/${tool.name}`]),
    ...[...footings, ...hidden, "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
    ...["--", "/stagemark/supervisor"],
  ];
  const path = [...(linked.length > 0 ? [TOOL_LINKS] : []), ...toolFolders, ...SYSTEM_PATH];
  return { bwrap, args, env: environment(path, "/tmp", "/tmp") };
}
