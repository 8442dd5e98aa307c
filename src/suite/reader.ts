import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { isWithin } from "../sandbox/tools.ts";
import { stampOf } from "../support/cache.ts";
import {
  type Position,
  type Problem,
  plainFileError,
  problemOf,
  StagemarkError,
  SuiteError,
} from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import { nearest } from "../support/text.ts";
import { listFolder } from "./list-folder.ts";
import { parseYamlFile, type YamlFile } from "./yaml-file.ts";

const MAX_FILE_BYTES = 32 * 2 ** 20;

/** Reads a suite's files. It gathers problems, so that all are reported at once, and notes what the suite depends on. */
export class SuiteReader {
  readonly problems: Problem[] = [];
  /** Each path that was looked at, and its stamp from before it was read. */
  readonly stamps = new Map<string, string>();
  readonly #root: string | undefined;

  /** With a `root`, the suite is somebody else's, and may read nothing outside that folder. */
  constructor(root?: string) {
    this.#root = root;
  }

  get isConfined(): boolean {
    return this.#root !== undefined;
  }

  complain(at: Position, problem: string, remedy: string): undefined {
    this.problems.push({ at, problem, remedy });
  }

  /** Runs one part of the reading; its problems do not stop the rest. */
  attempt<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SuiteError)) throw error;
      for (const problem of error.problems) this.problems.push(problem);
      return undefined;
    }
  }

  exists(path: string): boolean {
    const stamp = stampOf(path);
    if (!this.stamps.has(resolve(path))) this.stamps.set(resolve(path), stamp);
    return stamp !== "absent";
  }

  /** A path that was written at `at`, relative to that file. It may have been written on Windows or macOS. */
  locate(written: string, at: Position): string | undefined {
    const path = isAbsolute(written) ? written : join(dirname(at.file), written.replaceAll("\\", "/"));
    if (this.#isOutside(path)) return this.#refuseOutside(written, at);
    if (this.exists(path)) return path;
    const beside = existsSync(`${dirname(path)}/`) ? readdirSync(dirname(path)) : [];
    const guess = nearest(basename(path), beside);
    const otherCase = guess?.toLowerCase() === basename(path).toLowerCase() && join(dirname(path), guess);
    if (otherCase && this.exists(otherCase)) return otherCase;
    const remedy = `Paths are relative to ${basename(at.file)}.${guess ? ` Did you mean "${guess}"?` : ""}`;
    return this.complain(at, `there is no file ${path}`, remedy);
  }

  bytes(path: string, at: Position): Buffer | undefined {
    if (this.#isOutside(path)) return this.#refuseOutside(path, at);
    this.exists(path);
    try {
      const status = statSync(path);
      if (!status.isFile()) return this.complain(at, `${path} is not an ordinary file`, "Name a file.");
      if (status.size > MAX_FILE_BYTES) return this.complain(at, `${path} is larger than 32 MB`, "Use a smaller file.");
      return readFileSync(path);
    } catch (error) {
      return this.#failed(error, at);
    }
  }

  file(written: string, at: Position): Buffer | undefined {
    const path = this.locate(written, at);
    return path === undefined ? undefined : this.bytes(path, at);
  }

  yaml(written: string, at: Position): YamlFile | undefined {
    const path = this.locate(written, at);
    const bytes = path === undefined ? undefined : this.bytes(path, at);
    return path && bytes ? this.attempt(() => parseYamlFile(path, bytes)) : undefined;
  }

  /** One file, or every file of a folder but for those that start with a dot. */
  tree(path: string, at: Position): NamedFile[] {
    const isFolder = this.exists(path) && statSync(path).isDirectory();
    const names = isFolder ? this.#list(path, at) : [basename(path)];
    return names.flatMap((name) => {
      const content = this.bytes(isFolder ? join(path, name) : path, at);
      return content ? [{ name, content }] : [];
    });
  }

  #isOutside(path: string): boolean {
    return this.#root !== undefined && !isWithin(resolve(path), resolve(this.#root));
  }

  #refuseOutside(written: string, at: Position): undefined {
    return this.complain(
      at,
      `${written} is outside the suite's own folder`,
      "A suite from a URL must hold all its files.",
    );
  }

  #list(folder: string, at: Position): string[] {
    try {
      return listFolder(folder, (inner) => this.exists(inner));
    } catch (error) {
      return this.#failed(error, at) ?? [];
    }
  }

  #failed(thrown: unknown, at: Position): undefined {
    const error = plainFileError(thrown);
    return this.complain(at, problemOf(error), (error instanceof StagemarkError && error.remedy) || "");
  }
}
