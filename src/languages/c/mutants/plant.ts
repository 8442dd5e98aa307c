import type { NamedFile } from "../../../support/files.ts";
import { lineAt } from "../../../support/text-position.ts";
import { type SyntaxNode, withSyntaxTree } from "../../../syntax/parser.ts";
import type { FunctionSpec } from "../calls/notation/spec.ts";
import { C_GRAMMAR } from "../grammar.ts";
import { MIX_UPS } from "./mix-ups.ts";
import type { CMutant, MutantEdit } from "./mutant.ts";
import { gatherNames, isConstant, type MutantNames } from "./names.ts";
import { isComparison, isField, isTested } from "./nodes.ts";
import { SMALL_MISTAKES } from "./operators.ts";

/** Source as one character for each byte, so that offsets are exact and any encoding survives. */
export function sourceOf(file: NamedFile): string {
  return file.content.toString("latin1");
}

/** Every mistake that can be planted in the functions of a model's C files, but for a `main` that tests never run. */
export async function findMutants(model: readonly NamedFile[], functions?: FunctionSpec): Promise<CMutant[]> {
  const names: MutantNames = {
    numbers: new Map(),
    labels: new Map(),
    fields: new Map(),
    settable: functions?.constants ?? {},
  };
  const spared = functions ? ["main"] : [];
  const sources = model.filter((file) => file.name.endsWith(".c"));
  for (const file of [...model.filter((header) => header.name.endsWith(".h")), ...sources]) {
    await withSyntaxTree(C_GRAMMAR, sourceOf(file), (root) => gatherNames(root, names));
  }
  const mutants: CMutant[] = [];
  for (const file of sources) {
    const source = sourceOf(file);
    for (const edit of await withSyntaxTree(C_GRAMMAR, source, (root) => editsInFunctions(root, names, spared))) {
      const change = Buffer.from(edit.change, "latin1").toString();
      const place = { file: file.name, line: lineAt(source, edit.start), lastLine: lineAt(source, edit.end) };
      mutants.push({ ...edit, ...place, change, id: mutants.length + 1 });
    }
  }
  return mutants;
}

function editsInFunctions(root: SyntaxNode, names: MutantNames, spared: readonly string[]): MutantEdit[] {
  return root.descendantsOfType("function_definition").flatMap((definition) => {
    const name = definition.childForFieldName("declarator")?.descendantsOfType("identifier")[0]?.text ?? "";
    const body = definition.childForFieldName("body");
    return body && !spared.includes(name) ? editsIn(body, names) : [];
  });
}

const OPERATORS = [...SMALL_MISTAKES, ...MIX_UPS];

/** Parts that must stay constant, or that are never evaluated. */
function isOffLimits(node: SyntaxNode, names: MutantNames): boolean {
  const { parent } = node;
  if (/^(sizeof_expression|offsetof_expression|type_descriptor|gnu_asm_expression)$/.test(node.type)) return true;
  if (/_(specifier|designator)$|array_declarator$|^preproc_(def|function_def|call)$/.test(node.type)) return true;
  if (node.type === "declaration") return node.children.some((child) => child.text === "static");
  if (parent?.type === "case_statement") return isField(node, "value");
  if (parent?.type.startsWith("preproc_")) return isField(node, "condition") || isField(node, "name");
  // A switch set at compile time, such as `if (DEBUG)` or `while (1)`, is configuration and not logic.
  return (isComparison(node) || isTested(node)) && isConstant(node, names);
}

/** Every edit inside a node, outer ones first. */
function editsIn(node: SyntaxNode, names: MutantNames): MutantEdit[] {
  if (node.type === "comment" || node.isError || isOffLimits(node, names)) return [];
  const isWhole = !node.hasError && !/^\s*#/m.test(node.text);
  const own = isWhole ? OPERATORS.flatMap((operator) => operator(node, names)) : [];
  return [...own, ...node.namedChildren.flatMap((child) => editsIn(child, names))];
}
