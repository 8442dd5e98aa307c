import { literalsIn } from "../../../hunt/inputs/literals.ts";
import { builtInLanguage } from "../../../languages/find.ts";
import type { Suite } from "../../../model/suite.ts";
import { type Markers, readMarkers } from "../../../reference/model/markers.ts";
import { encodePack, type PackedBuild } from "../../../reference/model/pack.ts";
import { firstFailure, unpacked } from "../../../reference/model/unpack.ts";
import { testsOf } from "../../../suite/select.ts";
import { HarnessError, UsageError } from "../../../support/errors.ts";
import type { NamedFile } from "../../../support/files.ts";
import { type MachineOptions, openMachine, withBox } from "../../../testing/machine.ts";
import { buildsOf, isNative } from "./builds.ts";
import { withoutComments } from "./sources.ts";

export interface PackedModel {
  content: Buffer;
  /** What a student can learn from it, as the end of a sentence about the model solution. */
  reveals: string;
  /** All that is in it, unpacked. */
  files: NamedFile[];
}

/** `hunt` makes inputs from these. Anyone could find them in the program. */
function literalsOf(model: readonly NamedFile[]): NamedFile {
  const { words, numbers } = literalsIn(model);
  const quoted = words.toSorted().map((word) => (word.includes('"') ? `'${word}'` : `"${word}"`));
  return { name: "literals", content: Buffer.from([...quoted, ...numbers.toSorted((a, b) => a - b)].join("\n")) };
}

function revealedBy(builds: readonly PackedBuild[], { code }: Markers, builtOn: string): string {
  const files = builds.flatMap((build) => build.files);
  if (files.length === 0) {
    const comments = code ? "without its comments" : "comments and all";
    return `is not compiled, so students get its SOURCE, ${comments}. It is compressed, not encrypted: anyone who tries can read it and hand it in.`;
  }
  const texts = [...new Set(files.filter(({ content }) => !content.includes(0)).map(({ name }) => name))];
  const readable = texts.length > 0 ? ` They can read ${texts.join(", ")}.` : "";
  return files.some(isNative)
    ? `goes as a stripped program, for machines like this one (${builtOn}). Students can see its messages and some of its names, and one who tries can decompile it.${readable}`
    : `goes compiled, without comments or local names. A free decompiler turns it back into source that could be handed in.${readable}`;
}

/** `suite` is one program, with only the stages that students have and that take input. */
export async function packModel(whole: Suite, options: MachineOptions): Promise<PackedModel> {
  const suite = { ...whole, flags: [...whole.flags, ...(builtInLanguage(whole)?.flagsWithoutNames ?? [])] };
  const [markers, machine] = [await readMarkers(suite), await openMachine(suite, options)];
  return withBox(machine, 1, async (box) => {
    const builds = await buildsOf(suite, markers, machine, box);
    const model = suite.model ?? [];
    const sources = builds.length > 0 ? [literalsOf(model)] : withoutComments(model, markers);
    const builtOn = `${process.platform} ${process.arch}, ${machine.compiler}`;
    const content = encodePack({
      staged: suite.staged?.map((id) => (suite.stages.some((stage) => stage.id === id) ? id : "")),
      sources,
      builds,
      markers: markers.all.map(({ rule }) => rule ?? null),
      builtOn,
    });
    const failure = await unpacked({ ...whole, model: undefined, packedModel: content }, machine, box)
      .then((asStudentsHaveIt) => firstFailure(asStudentsHaveIt, box, testsOf(suite)))
      .catch((error: unknown) => {
        if (error instanceof HarnessError) return error.problem;
        throw error;
      });
    if (failure) {
      const remedy =
        'It must pass every visible test, and need no source file once it is built. Check with "stagemark audit".';
      throw new UsageError(`the model solution cannot be handed out: ${failure}`, remedy);
    }
    const files = [...sources, ...builds.flatMap((build) => build.files)];
    return { content, reveals: revealedBy(builds, markers, builtOn), files };
  });
}
