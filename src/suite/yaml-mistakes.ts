// Valid YAML that is not what its writer meant, and would otherwise become a wrong test without a word.
import { type Document, isScalar, type Node, Scalar, visit } from "yaml";

export type Refuse = (node: Node, problem: string, remedy: string) => never;

const STREAM = /^std(in|out|err)$/;
/** "Case #1", or a drawing: a comment has a space after its "#", and words in it. */
const NO_COMMENT = /^[ \t]*#(\S|[^\p{L}\p{N}]*#[^\p{L}\p{N}]*$)/u;

export function refuseMistakes(document: Document, source: string, refuse: Refuse): void {
  visit(document, {
    Pair(_, { key, value }): void {
      if (!isScalar(key) || key.type !== Scalar.PLAIN) return;
      const name = String(key.value);
      if (/^[^\S \t\n]/.test(name)) {
        const code = name.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0");
        refuse(key, `U+${code}, which only looks like a space, is used to indent`, "Type the spaces again.");
      }
      if (!STREAM.test(name) || !isScalar(value) || value.type !== Scalar.PLAIN) return;
      const remedy = 'Put the text in quotes, or in a block after "|".';
      if (value.anchor && value.value === "") refuse(key, `YAML reads &${value.anchor} as an anchor, not text`, remedy);
      const end = value.range?.[1] ?? 0;
      const [rest = ""] = source.slice(end, end + 200).split("\n");
      if (NO_COMMENT.test(rest)) refuse(key, `YAML drops the rest of "${name}" from the "#", as a comment`, remedy);
    },
  });
}
