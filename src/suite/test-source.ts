import { cleanText, isUnmarkedUtf16, UNMARKED_UTF16 } from "../support/encoding.ts";
import type { Position } from "../support/errors.ts";
import type { NamedFile } from "../support/files.ts";
import type { SuiteReader } from "./reader.ts";
import type { TestKeys } from "./schema.ts";
import { inherit, type Settings } from "./settings.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

/** A checkout that converts line endings converts all of a text file's, and leaves other files alone. */
function beforeCheckout(bytes: Buffer): Buffer {
  const text = bytes.toString("latin1");
  return bytes.includes(0) || /(?<!\r)\n|\r(?!\n)/.test(text)
    ? bytes
    : Buffer.from(text.replaceAll("\r", ""), "latin1");
}

/** The values of one test in its YAML file. */
export class TestSource {
  readonly keys: TestKeys;
  readonly settings: Settings;
  readonly #file: YamlFile;
  readonly #path: KeyPath;
  readonly #reader: SuiteReader;

  constructor(keys: TestKeys, file: YamlFile, path: KeyPath, inherited: Settings, reader: SuiteReader) {
    this.keys = keys;
    this.#file = file;
    this.#path = path;
    this.#reader = reader;
    this.settings = inherit(inherited, keys, this.at("compare"), reader);
  }

  at(...keys: string[]): Position {
    return this.#file.at([...this.#path, ...keys]);
  }

  typed(text: string, ...keys: string[]): Buffer {
    const whole = text === "" || text.endsWith("\n") || this.#file.isStripped([...this.#path, ...keys]);
    return Buffer.from(whole ? text : `${text}\n`);
  }

  /** How a file happened to be saved is not part of the test, unless every byte counts or the file is a .bin. */
  saved(path: string, ...keys: string[]): Buffer {
    const bytes = this.#reader.file(path, this.at(...keys)) ?? Buffer.alloc(0);
    if (/\.bin$/i.test(path)) return bytes;
    if (this.settings.compare.exact) return this.#file.crlf ? beforeCheckout(bytes) : bytes;
    if (isUnmarkedUtf16(bytes)) {
      const remedy = "Save it as UTF-8. If its bytes are meant as they are, end its name with .bin.";
      this.#reader.complain(this.at(...keys), `${path} ${UNMARKED_UTF16}`, remedy);
    }
    return cleanText(bytes);
  }

  stream(name: "stdin" | "stdout" | "stderr"): Buffer | undefined {
    const [text, path] = [this.keys[name], this.keys[`${name}_file`]];
    if (path === undefined) return text === undefined ? undefined : this.typed(text, name);
    if (text !== undefined)
      this.#reader.complain(this.at(name), `both "${name}" and "${name}_file" are given`, "Keep one.");
    return this.saved(path, `${name}_file`);
  }

  /** What is in the working folder. A script can be run, whether it is in the YAML or in a file. */
  inputFiles(): NamedFile[] {
    const isScript = ({ content }: NamedFile): boolean => content.toString("latin1", 0, 2) === "#!";
    return this.files("files").map((file) => (isScript(file) ? { ...file, executable: true } : file));
  }

  files(key: "files" | "expected_files"): NamedFile[] {
    const files = this.keys[key] ?? [];
    if (Array.isArray(files)) return files.map((name) => ({ name, content: this.saved(name, key) }));
    return Object.entries(files).map(([name, content]) => ({
      name,
      content: typeof content === "string" ? this.typed(content, key, name) : this.saved(content.from, key, name),
    }));
  }

  /** Where a line of `calls` is, counting from 0. */
  callAt(line: number): Position {
    const start = this.#file.textAt([...this.#path, "calls"]);
    return { ...start, line: start.line + line };
  }
}
