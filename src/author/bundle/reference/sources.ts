// Where nothing is built, students get the source. Bytecode would hide little, and run on only one version.
import type { CodeNode } from "../../../model/code.ts";
import type { TextChange } from "../../../model/correction.ts";
import type { Markers } from "../../../reference/model/markers.ts";
import type { NamedFile } from "../../../support/files.ts";
import { applyChanges, inOrder } from "../../../syntax/changes.ts";

const FOR_THE_INTERPRETER = /^#!|coding[:=]/;

function isDocstring({ type, parent }: CodeNode): boolean {
  return type === "string" && parent?.type === "expression_statement" && parent.children.length === 1;
}

/** A marker stays, without the tutor's reason for it. */
function commentFor(comment: CodeNode, { all }: Markers): string {
  if (comment.line < 2 && FOR_THE_INTERPRETER.test(comment.text)) return comment.text;
  const marker = all.find(
    ({ at, point }) => point?.node.file === comment.file && at.line > comment.line && at.line <= comment.endLine + 1,
  );
  if (!marker) return comment.text.startsWith("/*") ? " " : "";
  if (comment.text.startsWith("/*")) return comment.text;
  const words =
    marker.rule === undefined ? "@unspecified" : `@rule ${marker.rule}${marker.words && `: ${marker.words}`}`;
  return `${comment.text.startsWith("#") ? "#" : "//"} ${Buffer.from(words).toString("latin1")}`;
}

export function withoutComments(files: readonly NamedFile[], markers: Markers): NamedFile[] {
  const changes = (markers.code?.nodes ?? []).flatMap((node): TextChange[] => {
    const { file, start, end } = node;
    if (isDocstring(node)) return [{ file, start, end, text: '""' }];
    return node.type.endsWith("comment") ? [{ file, start, end, text: commentFor(node, markers) }] : [];
  });
  return files.map(({ name, content }) => {
    const own = inOrder(changes.filter(({ file }) => file === name));
    return { name, content: Buffer.from(applyChanges(content.toString("latin1"), own), "latin1") };
  });
}
