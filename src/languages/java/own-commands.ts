import { basename } from "node:path";
import type { Box } from "../../model/job.ts";
import { withProvided } from "../../model/submission.ts";
import type { BuildSettings, Executable, Toolchain } from "../../model/toolchain.ts";
import { commandLine } from "../../sandbox/command.ts";
import type { NamedFile } from "../../support/files.ts";
import { runJavac } from "./compile.ts";
import { withInstrumentedMode } from "./slips/runner.ts";
import { isJava } from "./sources.ts";
import { executableOf } from "./start.ts";

/** A `build` that is one call of javac takes the same packages, class names and helper files as stagemark's own. */
export function fitOwnCommands(suite: BuildSettings, written: Toolchain): Toolchain {
  const [command = "", ...words] = commandLine(suite.build ?? "");
  const script = command === "sh" ? words[1]?.trim() : undefined;
  const isPlain = basename(command) === "javac";
  if (!isPlain && !/^javac\s[^|&;\n]*$/.test(script ?? "")) return written;
  // Either form takes more arguments at its end.
  const argv = isPlain ? [command, ...words] : ["sh", "-c", `${script} "$@"`, "sh"];
  const build = async (own: readonly NamedFile[], box: Box): Promise<Executable> => {
    const unlisted = own.filter((file) => isJava(file) && !suite.files.some(({ name }) => name === file.name));
    const helpers = isPlain ? unlisted.map(({ name }) => name).filter((name) => !argv.includes(name)) : [];
    const [theirs, provided] = [withProvided(own, { provided: [] }), withProvided([], suite)];
    return executableOf(await runJavac([...argv, ...helpers], theirs, provided, box), own, suite, "java", box);
  };
  return withInstrumentedMode({ ...written, build }, suite);
}
