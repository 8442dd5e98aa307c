import { diffArrays } from "diff";
import { gradeSubmission } from "../../dist/index.js";
import { cpuSeconds } from "../support/cpu.mjs";

export function submissionOf({ files: [{ name }] }, source) {
  return { label: name, files: [{ name, content: Buffer.from(source) }] };
}

/** The result on every test, and how much more CPU it took than without the search. */
export async function gradeWithSlips(suite, source, machine) {
  const grade = (slips) =>
    gradeSubmission(suite, submissionOf(suite, source), machine, { hidden: true, jobs: 1, fixes: true, slips });
  const start = cpuSeconds();
  const plain = await grade(false);
  const middle = cpuSeconds();
  if (plain.score === plain.max) return { result: plain, seconds: 0 };
  const result = await grade(true);
  if (result.slipsError) throw new Error(result.slipsError);
  return { result, seconds: cpuSeconds() - middle - (middle - start) };
}

export const percent = (rows, test) => `${Math.round((100 * rows.filter(test).length) / rows.length)}%`;

/** The source with every edit of every slip made. */
export function corrected(source, slips) {
  const lines = source.split("\n");
  for (const { line, after } of slips.flatMap(({ edits }) => edits)) lines[line - 1] = after;
  return lines.join("\n");
}

/** The lines that have code, without their comments or any spacing outside quotation marks. */
function codeLines(source) {
  const noise = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*[\s\S]*?\*\/|\/\/.*|[ \t]+/g;
  return source
    .replace(noise, (text, quoted) => quoted ?? text.replace(/./g, ""))
    .split("\n")
    .map((text, index) => ({ text, line: index + 1 }))
    .filter(({ text }) => text !== "");
}

/** `changed` are the lines that the author altered or removed, and `beside` those next to lines that were only added. */
export function changedLines(wrong, fixed) {
  const before = codeLines(wrong);
  const parts = diffArrays(
    before.map(({ text }) => text),
    codeLines(fixed).map(({ text }) => text),
  );
  const [changed, beside] = [[], []];
  let at = 0;
  for (const [index, { added, removed, count }] of parts.entries()) {
    if (removed) changed.push(...before.slice(at, at + count).map(({ line }) => line));
    if (added && !parts[index - 1]?.removed)
      beside.push(...before.slice(Math.max(0, at - 1), at + 1).map(({ line }) => line));
    if (!added) at += count;
  }
  return { changed, beside };
}
