import type { Node } from "../../../../model/syntax.ts";
import type { StyleDefinition } from "../definitions.ts";
import type { StyleRemark, Subject } from "../rule.ts";
import { type Source, startsLine, textOf } from "../source.ts";

/** A heading over several declarations, which says nothing about the first of them. */
const HEADING = /^\W*(?:\w+ +)?(?:(?:own|helper|function) +)*(?:prototypes?|declarations|definitions|functions)\W*$/i;

/** The comment just above a declaration, or after a prototype on the same line. */
function commentOn(source: Source, { kind, node }: StyleDefinition): Node | undefined {
  const after = source.tokens[node.to];
  if (kind === "prototype" && after?.type === "comment" && after.line === node.endLine) return after;
  let line = node.line - (kind === "function" ? 2 : 1);
  for (let i = node.from - 1; ; i--) {
    const above = source.tokens[i];
    if (above?.type !== "comment" || above.endLine < line || !startsLine(source, above)) return undefined;
    const text = textOf(source, above);
    if (/\p{L}/u.test(text) && !HEADING.test(text.slice(0, 400))) return above;
    line = above.line - 1;
  }
}

function declarationsIn({ definitions }: Source): StyleDefinition[] {
  return definitions.filter(({ kind }) => kind === "function" || kind === "prototype");
}

function ownFunctions({ source, course }: Subject): StyleDefinition[] {
  const given = new Set(course.sources.flatMap(declarationsIn).map(({ name }) => name));
  return source.functions.filter(({ name }) => name !== "main" && !given.has(name));
}

/** The starter's comments that describe nothing, such as "Add your own functions here". */
function promptsIn(file: Source): string[] {
  const attached = declarationsIn(file).filter(({ node }) => file.lines[node.line - 1]);
  const descriptions = new Set(attached.map((declaration) => commentOn(file, declaration)));
  const prompts = file.tokens.filter((token) => token.type === "comment" && !descriptions.has(token));
  return prompts.map((comment) => textOf(file, comment).trim());
}

export function functionComment(subject: Subject): StyleRemark[] {
  const { source, submission, course, isVerbatim } = subject;
  const prompts = new Set(course.sources.flatMap(promptsIn));
  const described = new Set<string>();
  for (const file of submission) {
    for (const declaration of declarationsIn(file)) {
      const comment = commentOn(file, declaration);
      if (comment && !prompts.has(textOf(file, comment).trim())) described.add(declaration.name);
    }
  }
  const hasNoComments = source.tokens.every(({ type, line }) => type !== "comment" || isVerbatim(line));
  return ownFunctions(subject)
    .filter(({ name }) => !described.has(name))
    .map(({ name, at }) => ({
      at,
      message: `${name} has no comment`,
      fix: "Say what it does in a comment above it, or above its prototype.",
      weight: hasNoComments ? Number.POSITIVE_INFINITY : 1,
    }));
}

export function prototype(subject: Subject): StyleRemark[] {
  const { source, submission } = subject;
  const main = source.functions.find(({ name }) => name === "main");
  if (!main) return [];
  const declared = new Set<string>();
  for (const file of submission) {
    for (const { kind, name, at } of file.definitions) {
      if (kind === "prototype" && (file === source ? at.start < main.at.start : /\.h$/i.test(file.name)))
        declared.add(name);
    }
  }
  return ownFunctions(subject)
    .filter(({ name }) => !declared.has(name))
    .map(({ name, at, node }) => {
      const body = node.children.at(-1)?.start;
      const signature = source.text.slice(node.start, body).replace(/\s+/g, " ").trim();
      const shown = signature.length <= 100 && !signature.includes("/") ? `"${signature};"` : "its prototype";
      return { at, message: `${name} has no prototype above main`, fix: `Add ${shown} above main.` };
    });
}

export function functionLength(subject: Subject): StyleRemark[] {
  const { source, submission, settings, isStarter } = subject;
  const most = settings.maxFunctionLines;
  return source.functions.flatMap(({ name, at, node }) => {
    const length = node.endLine - node.line + 1;
    if (length <= most || !source.damage.soundLines[node.line]) return [];
    const lines = source.lines.slice(node.line, node.endLine + 1);
    const given = lines.filter((_, i) => isStarter(node.line + i)).length;
    const own = lines.filter((text, i) => text !== "" && !isStarter(node.line + i)).length;
    // A few lines added to a long starter function do not make its length the student's doing.
    if (own <= Math.min(given, most)) return [];
    const isWholeProgram = name === "main" && submission.length === 1 && ownFunctions(subject).length === 0;
    return {
      at,
      message: `${name} is ${length} lines long`,
      fix: `Move parts of it into functions of their own, so that none is over ${most} lines.`,
      weight: isWholeProgram ? Number.POSITIVE_INFINITY : Math.ceil(length / most) - 1,
    };
  });
}
