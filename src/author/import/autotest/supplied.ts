// The folder of a tests.txt, all of which autotest copies beside the submission.
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { listFolder } from "../../../suite/list-folder.ts";
import { problemOf } from "../../../support/errors.ts";
import { isInsidePath } from "../../../support/files.ts";
import type { Parameters } from "./parameters.ts";
import type { ParameterValue } from "./values.ts";

export class Supplied {
  readonly folder: string;
  readonly names: string[];
  /** Files that became a test's input or expected output. */
  readonly consumed = new Set<string>();

  constructor(folder: string) {
    this.folder = folder;
    this.names = listFolder(folder);
  }

  /** A value that is either the content itself, or a list of files that hold it. */
  content(test: Parameters, key: string, value: ParameterValue): Buffer {
    if (typeof value === "string" || Buffer.isBuffer(value)) return Buffer.from(value);
    return Buffer.concat((test.words(key, value) ?? []).map((name) => this.#read(test, key, name)));
  }

  /** stdin, expected_stdout or expected_stderr: as given, or from a file named after the test. */
  stream(test: Parameters, key: string): Buffer {
    const [value, file] = [test.value(key), test.text(`${key}_file`)];
    if (value !== undefined && value !== "") return this.content(test, key, value);
    if (file) return this.#read(test, `${key}_file`, file);
    // autotest's manual gives the second name for expected output, and its code the first.
    return this.beside(test, key.replace("expected_", "")) ?? this.beside(test, key) ?? Buffer.alloc(0);
  }

  beside(test: Parameters, extension: string): Buffer | undefined {
    const name = `${test.label}.${extension}`;
    return this.names.includes(name) ? this.#read(test, extension, name) : undefined;
  }

  #read(test: Parameters, key: string, written: string): Buffer {
    const path = resolve(this.folder, written);
    const name = relative(this.folder, path);
    if (!isInsidePath(name)) test.leaveOut(key, `${key}: ${written} is outside the suite's folder; copy it in`);
    try {
      this.consumed.add(name);
      // Python reads every line ending as LF. In expected output, a lone CR is kept as a sign that programs print one.
      const ending = key.startsWith("stdin") ? /\r\n?/g : /\r\n/g;
      return Buffer.from(readFileSync(path, "latin1").replace(ending, "\n"), "latin1");
    } catch (error) {
      return test.leaveOut(key, `${key}: ${problemOf(error, written)}`);
    }
  }
}
