// A suite's URL: https://host/lab1.zip, or a git repository, with #FOLDER or #BRANCH:FOLDER for a part of it.
import { attempt } from "../../support/attempt.ts";
import { UsageError } from "../../support/errors.ts";
import { isInsidePath } from "../../support/files.ts";

export interface Address {
  /** Without what follows "#". */
  url: string;
  /** "either" is an https URL that does not say. */
  by: "https" | "git" | "either";
  branch?: string;
  /** Empty for the top. */
  folder: string;
}

const SCHEME = /^([a-z][a-z+]*):\/\//i;
const SCP_LIKE = /^\w[\w.-]*@\w[\w.-]*:/;

export function isUrl(name: string): boolean {
  return SCHEME.test(name) || SCP_LIKE.test(name);
}

/** Without any password or token. */
export function shownUrl(url: string): string {
  return url.replace(/^((?:git\+)?https?:\/\/)[^/]*@/i, "$1").replace(/\?[^#]*/, "");
}

export function holdsSecret(name: string): boolean {
  return isUrl(name) && shownUrl(name) !== name;
}

export function addressOf(written: string): Address {
  const [whole = "", part = ""] = written.split(/#(.*)/s);
  const url = whole.replace(/^git\+/i, "");
  const scheme = SCHEME.exec(url)?.[1]?.toLowerCase() ?? "ssh";
  const refuse = (problem: string, remedy: string): never => {
    throw new UsageError(`${shownUrl(written)}: ${problem}`, remedy);
  };
  if (!["https", "ssh", "file"].includes(scheme))
    refuse(`a suite cannot be fetched safely by ${scheme}`, "Give its https or ssh URL.");
  const [folder = "", branch] = part.split(/:(.*)/s, 2).reverse();
  const inner = folder.replace(/^\/+|\/+$/g, "");
  if ((inner !== "" && !isInsidePath(inner)) || (branch && !/^\w[\w./+-]*$/.test(branch)))
    refuse('what follows "#" is not a folder or a branch', "Write #FOLDER, or #BRANCH:FOLDER.");
  const path =
    scheme === "https" ? (attempt(() => new URL(url).pathname) ?? refuse("this is not a URL", "Copy it again.")) : "";
  const isGit = scheme !== "https" || url !== whole || /\.git\/?$/i.test(path) || Boolean(branch);
  const by = isGit ? "git" : /\.(zip|ya?ml)$/i.test(path) ? "https" : "either";
  return { url, by, branch: branch || undefined, folder: inner };
}
