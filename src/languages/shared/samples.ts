import { basename } from "node:path";
import type { Language } from "../../model/language.ts";
import type { Sample } from "../../model/toolchain.ts";

type SelfTest = NonNullable<Language["selfTest"]>;
type Source = Pick<Sample, "file" | "source">;

export function scriptSample(tools: RegExp, source: string, file = "sample"): SelfTest {
  return (tool) => (tools.test(basename(tool)) ? { file, source, run: [tool, file] } : undefined);
}

/** Of the words that the suite gives the tool, those that ask something of the machine are `kept`. */
export function compiledSample(tools: RegExp, kept: RegExp, source: Source): SelfTest {
  return (tool, words) => {
    if (!tools.test(basename(tool))) return undefined;
    // With -L, a library may be one that the build makes.
    const ownLibraries = words.some((word) => word.startsWith("-L"));
    const flags = words.filter((word) => kept.test(word) && !/^-fsyntax-only|[$`]/.test(word));
    const usable = flags.filter((flag) => !/^-l(:|$)/.test(flag) && !(ownLibraries && flag.startsWith("-l")));
    return { ...source, build: [source.file, "-o", "sample", ...usable], run: ["./sample"] };
  };
}
