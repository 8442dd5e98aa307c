// A YAML or JSON file of another grader. Only the keys that bear on judging are read.
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { isKeys } from "../../suite/yaml-data.ts";
import { decodeText } from "../../support/encoding.ts";
import { errorMessage, UsageError } from "../../support/errors.ts";

const MAX_YAML_BYTES = 2 ** 18;

export class Config {
  readonly file: string;
  readonly #data: unknown;

  constructor(file: string) {
    this.file = file;
    const bytes = readFileSync(file);
    if (bytes.length > MAX_YAML_BYTES) throw new UsageError(`${file} is larger than 256 KB`, "Shorten it.");
    try {
      this.#data = parse(decodeText(bytes), { merge: true, logLevel: "error" }) ?? {};
    } catch (error) {
      const [cause] = errorMessage(error).split(":\n");
      throw new UsageError(`${file} is not valid YAML: ${cause}`, "Correct it.");
    }
    if (!isKeys(this.#data)) throw new UsageError(`${file} should hold keys and values`, "Correct it.");
  }

  value(...keys: string[]): unknown {
    return keys.reduce((data, key) => (isKeys(data) ? data[key] : undefined), this.#data) ?? undefined;
  }

  /** A list, or a string of words: the format's versions differ. */
  words(key: string): string[] | undefined {
    const value = this.value(key);
    if (value === undefined) return undefined;
    if (typeof value === "string") return value.match(/\S+/g) ?? [];
    if (Array.isArray(value) && value.every((word) => typeof word !== "object")) return value.map(String);
    throw new UsageError(`${this.file}: ${key} should be a string or a list of strings`, "Write it as one.");
  }

  limit(key: string): number | undefined {
    const value = this.value("limits", key);
    if (value === undefined || Number(value) > 0) return value === undefined ? undefined : Number(value);
    throw new UsageError(`${this.file}: the limit ${key} should be a number above 0`, "Correct it.");
  }
}
