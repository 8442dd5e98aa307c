import { isInsidePath } from "../../../support/files.ts";
import type { DraftTest } from "../../draft.ts";
import { expectationsOf } from "./comparison.ts";
import type { Parameters } from "./parameters.ts";
import { type AutotestProgram, programOf } from "./program.ts";
import { step, withoutDot } from "./shell.ts";
import type { Supplied } from "./supplied.ts";
import { environmentOf, limitsOf, ulimitSteps } from "./surroundings.ts";

/** A test, but for how it is started, which depends on how its suite is built. */
export interface ConvertedTest {
  parameters: Parameters;
  program: AutotestProgram;
  /** Shell commands that come before the program's. */
  before: string[];
  draft: DraftTest;
}

/** Parameters that cannot change a verdict. A name that starts with "_" is a variable for f-strings. */
const NO_EFFECT =
  /^(_(?!_).*|description|debug|colori[sz]e_output|unicode_stdin|check_hash_bang_line|max_core_size|default_compiler_args|(use_)?dcc_output_checking|supplied_files_directory)$/;
const DISPLAY =
  /^(show_(actual_output|expected_output|diff|stdout_if_errors|(reproduce|compile)_command|stdin|all_lines)|no_(diff|(actual|expected)_output|(replace_semicolon_)?reproduce_command)|max_line(s|_length)_shown)$/;
const SERVICE = /^(upload_(url|max_bytes|fields)|sandbox(_network|_command)?)$/;
const NO_EQUIVALENT = /^(max_processes|sandbox_read_(only|write)_mount(_base)?)$/;

function accountForTheRest(test: Parameters): void {
  for (const name of test.unasked().filter((name) => !NO_EFFECT.test(name))) {
    if (DISPLAY.test(name)) test.remark("note", name, `${name} changes only reports; "hidden" keeps a test secret`);
    else if (SERVICE.test(name)) test.remark("note", name, `${name} is not used`);
    else if (NO_EQUIVALENT.test(name)) test.remark("changed", name, `${name} has no equivalent`);
    else test.leaveOut(name, `${name} is not a parameter that stagemark knows`);
  }
}

/** Throws LeftOut, having said why in the parameters' remarks. */
export function convertTest(test: Parameters, id: string, supplied: Supplied): ConvertedTest {
  if (supplied.names.includes("runtests.pl")) test.leaveOut("", "autotest runs runtests.pl in place of these tests");
  const program = programOf(test, supplied.names);
  const expectations = expectationsOf(test, supplied);
  for (const file of expectations.expectedFiles ?? []) {
    file.name = withoutDot(file.name);
    if (!isInsidePath(file.name)) test.leaveOut("expected_files", `${file.name} is outside the working folder`);
  }
  const setup = test.command("setup_command");
  const before = [...(setup ? [`(${step(setup)}) </dev/null >/dev/null 2>&1`] : []), ...ulimitSteps(test)];
  const input = { text: supplied.stream(test, "stdin"), args: [], files: [], env: environmentOf(test) };
  const limits = limitsOf(test, expectations);
  accountForTheRest(test);
  const changes = test.remarks.filter(({ kind }) => kind === "changed").map(({ text }) => `Changed: ${text}`);
  const comment = changes.join("\n") || undefined;
  const draft = { id, comment, input, ...expectations, limits, keys: { exit_code: "any" } };
  return { parameters: test, program, before, draft };
}
