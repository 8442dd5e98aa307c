import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { decodeText, NOT_TEXT } from "../support/encoding.ts";
import { type Position, SuiteError } from "../support/errors.ts";
import { dataOf, MAX_DEPTH } from "./yaml-data.ts";
import { type Refuse, refuseMistakes } from "./yaml-mistakes.ts";

export type KeyPath = readonly PropertyKey[];

/** A YAML file's data, with every scalar a string as typed, and the way back from a value to its line. */
export interface YamlFile {
  path: string;
  data: unknown;
  /** Its lines end with CRLF, as a checkout on Windows leaves every text file. */
  crlf: boolean;
  /** Where a value's key is, or the nearest enclosing one that exists. */
  at(path: KeyPath): Position;
  /** Where the text of a scalar starts, which for a block is the line after its key. */
  textAt(path: KeyPath): Position;
  /** Whether a scalar is a |- block, the way to say that there is no final newline. */
  isStripped(path: KeyPath): boolean;
}

const MAX_YAML_BYTES: number = 8 * 2 ** 20;

const REMEDIES: Record<string, [problem: string, remedy: string]> = {
  TAB_AS_INDENT: ["a tab is used to indent", "YAML allows only spaces there. Replace the tab with spaces."],
  MULTIPLE_DOCS: ["a second YAML document starts here", 'Remove the "---" line.'],
  RESOURCE_EXHAUSTION: [`values are nested more than ${MAX_DEPTH} deep`, "Flatten them."],
};

/** What comes along when YAML is copied from a web page or a chat. */
const PASTED: [line: RegExp, problem: string, remedy: string][] = [
  [/^```/, "this line is Markdown, not YAML", "Remove it."],
  [/^[\s\w-]*:\u00a0/, 'U+00A0, which only looks like a space, follows the ":"', "Type the space again."],
];

export function parseYamlFile(path: string, bytes: Buffer): YamlFile {
  const fail = (line: number, problem: string, remedy: string): never => {
    throw new SuiteError([{ at: { file: path, line }, problem, remedy }]);
  };
  if (bytes.length > MAX_YAML_BYTES)
    fail(1, "the file is larger than 8 MB", "Move long texts to stdin_file and stdout_file.");
  const source = decodeText(bytes);
  if (source.includes("\0")) fail(1, `this is ${NOT_TEXT}`, "Save it as plain text, in UTF-8.");
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { schema: "failsafe", uniqueKeys: false, lineCounter, prettyErrors: false });
  const lineOf = (node: unknown): number => (isNode(node) && node.range ? lineCounter.linePos(node.range[0]).line : 1);

  // One mistake in YAML makes nonsense of what follows, so only the first error is worth showing.
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const lines = source.split("\n", line + 1);
    for (const [pattern, problem, remedy] of PASTED) {
      const index = lines.findIndex((text) => pattern.test(text));
      if (index !== -1) fail(index + 1, problem, remedy);
    }
    const code = /^ *\t/.test(lines[line - 1] ?? "") ? "TAB_AS_INDENT" : error.code;
    const general = 'Check the indentation, and put quotes around text that has ": " or starts with a symbol.';
    fail(line, ...(REMEDIES[code] ?? [`this is not valid YAML: ${error.message}`, general]));
  }
  const refuse: Refuse = (node, problem, remedy) => fail(lineOf(node), problem, remedy);
  const { data, targets } = dataOf(document.contents, refuse);
  refuseMistakes(document, source, refuse);

  function follow(keys: KeyPath): { key: unknown; value: unknown } {
    let [key, value]: unknown[] = [document.contents, document.contents];
    for (const step of keys) {
      if (isAlias(value)) value = targets.get(value);
      const pair = isMap(value) ? value.items.find((item) => isScalar(item.key) && item.key.value === step) : undefined;
      const item = isSeq(value) && typeof step === "number" ? value.items[step] : undefined;
      if (!pair && !item) return { key, value: undefined };
      [key, value] = pair ? [pair.key, pair.value] : [item, item];
    }
    return { key, value: isAlias(value) ? targets.get(value) : value };
  }
  const blockHeader = (keys: KeyPath): string => {
    const { value } = follow(keys);
    return isScalar(value) && value.type?.startsWith("BLOCK") ? source.substr(value.range?.[0] ?? 0, 3) : "";
  };

  return {
    path,
    data,
    crlf: bytes.includes("\r\n"),
    at: (keys: KeyPath): Position => ({ file: path, line: lineOf(follow(keys).key) }),
    textAt: (keys: KeyPath): Position => ({
      file: path,
      line: lineOf(follow(keys).value) + (blockHeader(keys) ? 1 : 0),
    }),
    isStripped: (keys: KeyPath): boolean => /^[|>]\d?-/.test(blockHeader(keys)),
  };
}
