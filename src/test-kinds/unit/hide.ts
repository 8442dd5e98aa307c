// Visible cases run, and are handed out, with files from which the hidden ones have been cut.
import type { SourcePart, StageUnit, UnitCase } from "../../model/unit.ts";
import type { NamedFile } from "../../support/files.ts";

function isOf(part: SourcePart, { file, group, name }: UnitCase): boolean {
  return part.file === file && part.group === group && part.name === name;
}

/** Whether the function of a case is written in its own class, and so can be cut out. */
export function canCut({ parts }: StageUnit, found: UnitCase): boolean {
  return parts.some((part) => isOf(part, found));
}

/** Every line keeps its number. */
function without(file: NamedFile, parts: readonly SourcePart[]): string {
  const own = parts.filter((part) => part.file === file.name);
  const outermost = own.filter((part) => !own.some((other) => other.start < part.start && part.end <= other.end));
  return outermost
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end, filler = "" }) =>
        text.slice(0, start) + filler + text.slice(start, end).replace(/[^\n]/g, "") + text.slice(end),
      file.content.toString(),
    );
}

export function wordsIn(texts: readonly string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.match(/[\p{L}\p{N}_$]+/gu) ?? []));
}

function namesOf({ name, alsoSets = [] }: SourcePart): string[] {
  return [name, ...alsoSets];
}

/** The parts that go or stay with this one, as a table does with the statements that fill it. */
function boundTo(start: SourcePart, parts: readonly SourcePart[]): SourcePart[] {
  const near = parts.filter(({ file, group }) => file === start.file && group === start.group);
  const bound = new Set([start]);
  for (const part of bound)
    for (const other of near) if (namesOf(other).some((name) => namesOf(part).includes(name))) bound.add(other);
  return [...bound];
}

/** The files without the hidden cases, nor the data and the helpers that only those name. */
export function withoutHidden(unit: StageUnit, hidden: readonly UnitCase[]): NamedFile[] {
  if (hidden.length === 0) return unit.files;
  const visible = unit.cases.filter((found) => !hidden.includes(found));
  const hasCase = (cases: readonly UnitCase[], { name }: NamedFile): boolean => cases.some(({ file }) => file === name);
  const stem = ({ name }: NamedFile): string => name.replace(/\.\w+$/, "");
  const textOf = (file: NamedFile): string => file.content.toString();
  const isNeeded = (part: SourcePart): boolean =>
    Boolean(part.implicit) || visible.some(({ name, group }) => part.name === name || part.name === group);
  const isNamed = (names: readonly string[], within: readonly NamedFile[], parts: readonly SourcePart[]): boolean => {
    const words = wordsIn(within.map((file) => without(file, parts)));
    return names.some((name) => words.has(name));
  };

  let files = unit.files.filter((file) => hasCase(visible, file) || !hasCase(hidden, file));
  const cut = unit.parts.filter(
    (part) =>
      hidden.some((found) => isOf(part, found)) ||
      (!isNeeded(part) && hidden.some(({ file, group }) => part.file === file && part.name === group)),
  );
  for (let before = ""; before !== `${cut.length} ${files.length}`; ) {
    before = `${cut.length} ${files.length}`;
    for (const part of unit.parts) {
      if (cut.includes(part) || isNeeded(part)) continue;
      const bound = boundTo(part, unit.parts).filter((each) => !cut.includes(each));
      const names = bound.flatMap(namesOf);
      if (bound.some(isNeeded) || isNamed(names, files, [...cut, ...bound])) continue;
      if (isNamed(names, unit.files, bound) || hidden.some(({ name }) => name === part.name)) cut.push(...bound);
    }
    files = files.filter((file, _, all) => {
      const others = (among: readonly NamedFile[]): NamedFile[] => among.filter((other) => other !== file);
      const wasNamed = wordsIn(others(unit.files).map(textOf)).has(stem(file));
      return hasCase(visible, file) || !wasNamed || isNamed([stem(file)], others(all), cut);
    });
  }
  return files.map((file) => ({ name: file.name, content: Buffer.from(without(file, cut)) }));
}
