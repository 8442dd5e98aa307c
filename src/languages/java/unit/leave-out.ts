// A test class that does not compile with a student's code loses only the members at fault. A method keeps its place,
// with a body that tells the runner why it cannot run.
import type { Diagnostic } from "../../../model/language.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn } from "../../../syntax/tree.ts";
import { type JavaMember, memberAt, membersOf } from "./members.ts";

const PROPERTY = "stagemark.uncompiled";

export interface LeftOutMember {
  name: string;
  reason: string;
}

function reasonFor({ message, excerpt }: Diagnostic, earlier: readonly LeftOutMember[]): string {
  const details = excerpt.split("\n").slice(1);
  const [, symbol, name] = /^\s*symbol:\s+(\w+ ([\w$]+).*)/m.exec(excerpt) ?? [];
  const behind = earlier.find((each) => each.name === name);
  return behind?.reason ?? [symbol ? `cannot find ${symbol}` : message, ...details].join("\n");
}

/** The file without the members that have these errors. Each is added to `leftOut`, and every line keeps its number. */
export async function leaveOut(
  file: NamedFile,
  errors: readonly Diagnostic[],
  leftOut: LeftOutMember[],
): Promise<NamedFile> {
  const members = await membersOf(file);
  const faults = new Map<JavaMember, Diagnostic>();
  for (const error of errors) {
    const member = memberAt(members, error);
    if (member && !faults.has(member)) faults.set(member, error);
  }
  const isInside = (inner: JavaMember, outer: JavaMember): boolean =>
    outer.start < inner.start && inner.end <= outer.end;
  const outermost = [...faults].filter(([member]) => ![...faults.keys()].some((other) => isInside(member, other)));
  let text = file.content.toString();
  for (const [{ node, name }, error] of outermost.sort(([a], [b]) => b.start - a.start)) {
    const body = node.type === "method_declaration" ? childIn(node, "body") : undefined;
    const keepsPlace = body && !text.slice(body.start, body.end).includes(PROPERTY);
    const { start, end } = keepsPlace ? body : node;
    const stub = `{ java.lang.System.setProperty("${PROPERTY}", "${leftOut.length}"); throw new java.lang.Error(); }`;
    text =
      text.slice(0, start) + (keepsPlace ? stub : "") + text.slice(start, end).replace(/[^\n]/g, "") + text.slice(end);
    leftOut.push({ name, reason: reasonFor(error, leftOut) });
  }
  return { ...file, content: Buffer.from(text) };
}
