// Compiling a mutant takes a hundred times as long as running it, so all of them go into one program and an
// environment variable picks one. Every line of the model keeps its number.
import { readFileSync } from "node:fs";
import type { NamedFile } from "../../../support/files.ts";
import { assetPath } from "../../../support/paths.ts";
import type { CMutant } from "./mutant.ts";
import { sourceOf } from "./plant.ts";

/** What goes before and after the original text. Only one mutant is ever on, so a replacement holds no others. */
function wrapping({ id, replacement, switch: how }: CMutant): [before: string, after: string] {
  switch (how.kind) {
    case "value":
      return [
        `(stagemark_on(${id}, ${how.differs ? `stagemark_active < 1 && ${how.differs}` : 1}) ? (${replacement}) : (`,
        "))",
      ];
    case "place":
      return [`(*(stagemark_on(${id}, 1) ? &${replacement} : &`, "))"];
    case "forced":
      return [` stagemark_force(${id}, ${how.to}, !!(`, "))"];
    case "deleted":
      return [`if (stagemark_on(${id}, 1)) {} else `, ""];
  }
}

/** `mutants` must be in the order in which they were found: by position, outer ones first. */
function weave(source: string, mutants: readonly CMutant[]): string {
  const open: { end: number; after: string }[] = [];
  let [text, copied] = ["", 0];
  const copyTo = (offset: number): void => {
    for (let inner = open.at(-1); inner && inner.end <= offset; inner = open.at(-1)) {
      text += source.slice(copied, inner.end) + inner.after;
      copied = inner.end;
      open.pop();
    }
    text += source.slice(copied, offset);
    copied = offset;
  };
  for (const mutant of mutants) {
    const [before, after] = wrapping(mutant);
    copyTo(mutant.start);
    text += before;
    open.push({ end: mutant.end, after });
  }
  copyTo(source.length);
  return text;
}

export function withAllMutants(model: readonly NamedFile[], mutants: readonly CMutant[]): NamedFile[] {
  const switchboard = readFileSync(assetPath("languages/c/mutants/switchboard.h"), "latin1");
  const head = `#define STAGEMARK_MUTANTS ${mutants.at(-1)?.id ?? 0}\n${switchboard}#line 1\n`;
  return model.map((file) => {
    const own = mutants.filter((mutant) => mutant.file === file.name);
    return own.length === 0 ? file : { ...file, content: Buffer.from(head + weave(sourceOf(file), own), "latin1") };
  });
}
