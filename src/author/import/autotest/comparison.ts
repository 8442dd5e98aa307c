// autotest's way of comparing, which unlike stagemark's own judges stderr, the final newline and blank lines at the end.
import type { CompareOptions, SuiteCommand } from "../../../model/suite.ts";
import type { DraftTest } from "../../draft.ts";
import { checkerLike } from "../checker.ts";
import type { Parameters } from "./parameters.ts";
import { commandText } from "./shell.ts";
import type { Supplied } from "./supplied.ts";
import { environmentOf } from "./surroundings.ts";

type Expectations = Pick<DraftTest, "stdout" | "stderr" | "expectedFiles" | "compare">;

/** Text that stagemark's own options would compare more strictly than autotest does. */
const UNUSUAL = /\r(?!\n)|\ufffd|^[^\S\n]*[^\S \t\r\n][^\S\n]*\n/m;

const TEXT_OPTIONS =
  /^(ignore_(case|(trailing_)?whitespace|blank_lines|characters)|compare_only_characters|postprocess_output_command(_shell)?)$/;

function looseningOf(test: Parameters): CompareOptions {
  const ignoreCase = test.flag("ignore_case");
  // autotest makes the output lower case but not these lists, so a capital in one matches nothing.
  const matching = (list = ""): string =>
    [...list].filter((char) => !ignoreCase || char === char.toLowerCase()).join("");
  const only = test.text("compare_only_characters");
  const ignoreSpacing = test.flag("ignore_whitespace");
  const ignoreCharacters = matching(test.text("ignore_characters")).replaceAll("\n", "") || undefined;
  return {
    ignoreCase,
    ignoreBlankLines: test.flag("ignore_blank_lines"),
    ...(only ? { onlyCharacters: matching(only) || "\n" } : { ignoreSpacing, ignoreCharacters }),
  };
}

function checkerOf(test: Parameters, options: CompareOptions, supplied: Supplied): SuiteCommand {
  const command = test.command("postprocess_output_command");
  const filter = command && commandText(command);
  const settings = {
    filter,
    env: filter && environmentOf(test),
    ignore_case: options.ignoreCase || undefined,
    ignore_blank_lines: options.ignoreBlankLines || undefined,
    only: options.onlyCharacters,
    ignored: `${options.ignoreCharacters ?? ""}${options.ignoreSpacing ? " \t\f\v" : ""}` || undefined,
    strict_spaces: !test.flag("ignore_trailing_whitespace", true) || undefined,
  };
  // A checker is given those of the suite's files that its command names.
  return checkerLike("autotest", [
    JSON.stringify(settings),
    ...supplied.names.filter((file) => filter?.includes(file)),
  ]);
}

/** stagemark's own options where they give autotest's verdict, and a checker for stdout where they may not. */
function compareText(test: Parameters, stdout: string, others: string[], supplied: Supplied): CompareOptions {
  const loosening = looseningOf(test);
  const { onlyCharacters, ignoreSpacing, ignoreCharacters = "" } = loosening;
  const spacesCount = onlyCharacters
    ? /[ \t]/.test(onlyCharacters)
    : !ignoreSpacing && !(ignoreCharacters.includes(" ") && ignoreCharacters.includes("\t"));
  const strict = !test.flag("ignore_trailing_whitespace", true) && spacesCount;
  const exact = strict && !Object.values(loosening).some(Boolean);
  const filtered = test.command("postprocess_output_command") !== undefined;

  if (filtered && others.length > 0) {
    test.leaveOut("postprocess_output_command", "postprocess_output_command: only stdout can be filtered");
  }
  if (strict && !exact && others.length > 0) {
    const text = "in stderr and files, trailing spaces are ignored whenever anything else is";
    test.remark("changed", "ignore_trailing_whitespace", `ignore_trailing_whitespace: ${text}`);
  }
  if (others.some((text) => UNUSUAL.test(text) || (exact && text.includes("\r")))) {
    test.remark("changed", "", "in stderr and files, a CR, other unusual space or U+FFFD must be just as expected");
  }
  const differs =
    filtered ||
    strict ||
    UNUSUAL.test(stdout) ||
    (spacesCount && !stdout.endsWith("\n")) ||
    (onlyCharacters !== undefined && /[\u0100-\uffff]/.test(stdout));
  const checker = differs && stdout !== "" ? checkerOf(test, loosening, supplied) : undefined;
  return { ...(exact ? { exact } : loosening), strictEnding: true, checker };
}

function expectedFilesOf(test: Parameters, supplied: Supplied): NonNullable<Expectations["expectedFiles"]> {
  const files = new Map(test.dict("expected_files"));
  const [name, content] = [test.text("expected_file_name"), test.value("expected_file_contents")];
  if (name) files.set(name, content || (supplied.beside(test, "expected_file") ?? ""));
  return [...files].map(([name, value]) => ({ name, content: supplied.content(test, "expected_files", value) }));
}

export function expectationsOf(test: Parameters, supplied: Supplied): Expectations {
  const [stdout, wantedStderr] = [supplied.stream(test, "expected_stdout"), supplied.stream(test, "expected_stderr")];
  const stderr = test.flag("allow_unexpected_stderr") ? undefined : wantedStderr;
  const expectedFiles = expectedFilesOf(test, supplied);
  const expectations = { stdout, stderr, expectedFiles };

  // What is not Unicode is compared byte for byte, and options are the same for all of a test's outputs.
  const outputs = { stdout: stdout.length, stderr: stderr?.length ?? 0, files: expectedFiles.length };
  const asText = Object.entries(outputs)
    .map(([output, size]) => ({ output, size, text: test.flag(`unicode_${output}`, true) }))
    .filter(({ size }) => size > 0);
  const binary = asText.find(({ text }) => !text);
  if (binary || Buffer.isBuffer(test.value("expected_stdout"))) {
    const key = `unicode_${binary?.output}`;
    if (binary && asText.some(({ text }) => text)) test.remark("changed", key, `${key}: text is compared exactly too`);
    test.disregard(TEXT_OPTIONS);
    return { ...expectations, compare: { exact: true, strictEnding: true } };
  }
  const others = [stderr, ...expectedFiles.map(({ content }) => content)].map((bytes) => bytes?.toString() ?? "");
  return { ...expectations, compare: compareText(test, stdout.toString(), others.filter(Boolean), supplied) };
}
