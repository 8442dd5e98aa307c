import type { Declared, Definition, ForbidTable, Found, Import, NameUse, TextOf } from "../../model/forbid.ts";
import type { Node } from "../../model/syntax.ts";
import { enclosing, listed } from "../../syntax/elements.ts";
import { childIn } from "../../syntax/tree.ts";
import { JAVA_GRAMMAR } from "./grammar.ts";

const SHOWS = /^(toString|valueOf|print|println|printf|format|append)$/;

function definition(node: Node, text: TextOf): Definition | undefined {
  const kind = /^(class|interface|enum|record|method|constructor)_declaration$/.exec(node.type)?.[1];
  const names = kind ? [text(childIn(node, "name"))] : [];
  // An anonymous class, whose methods are not those of the class around it.
  if (node.type === "class_body" && node.parent?.type === "object_creation_expression")
    return { kind: "class", names: [`class at ${node.start}`], isImplicit: true };
  if (kind !== "method" && kind !== "constructor") return kind ? { kind: "class", names } : undefined;
  const parameters = listed(childIn(node, "parameters"));
  const { length } = parameters;
  const arity: [number, number] = parameters.at(-1)?.type === "spread_parameter" ? [length - 1, 255] : [length, length];
  const isImplicit =
    kind === "constructor" || /^(toString|equals|hashCode|compareTo|compare|iterator)$/.test(names[0] ?? "");
  return { kind: "function", names, arity, isImplicit, ...(names[0] === "toString" && { runThrough: SHOWS }) };
}

function reference(node: Node, text: TextOf): NameUse | undefined {
  const { parent } = node;
  if (node.type === "method_invocation") {
    const receiver = text(childIn(node, "object")) || undefined;
    return {
      name: text(childIn(node, "name")),
      receiver,
      isCall: true,
      arity: listed(childIn(node, "arguments")).length,
    };
  }
  if (node.type === "method_reference")
    return { name: text(node.children.at(-1)), receiver: text(node.children[0]), isCall: true };
  if (node.type === "identifier" && node.field === "object" && /^[A-Z]/.test(text(node)))
    return { name: text(node), isCall: false };
  if (node.type !== "type_identifier") return undefined;
  const made = enclosing(node, /^(?!generic_type|scoped_type_identifier)/);
  return { name: text(node), isCall: made?.type === "object_creation_expression" && parent?.type !== "type_arguments" };
}

function imports(node: Node, text: TextOf): Import[] {
  // A class that is written out in full is imported in all but name.
  if (/^(scoped_type_identifier|field_access)$/.test(node.type) && /^javax?\./.test(text(node)))
    return [{ path: text(node) }];
  if (node.type !== "import_declaration") return [];
  const path = text(node.children.find(({ type }) => type.endsWith("identifier")));
  return [{ path, as: node.children.some(({ type }) => type === "asterisk") ? "*" : path.replace(/.*\./, "") }];
}

export const JAVA_FORBID: ForbidTable = {
  grammar: JAVA_GRAMMAR,
  elements(node, text): Found[] {
    const declaration = node.type === "variable_declarator" ? node.parent : undefined;
    const makesArray =
      node.type === "array_creation_expression" ||
      (node.type === "array_initializer" && node.parent?.type === "variable_declarator");
    if (makesArray) return [{ element: "array" }];
    const modifiers = declaration?.children.find(({ type }) => type === "modifiers")?.children.map(({ type }) => type);
    if (!modifiers?.includes("static") || modifiers.includes("final")) return [];
    const name = text(childIn(node, "name"));
    return [
      { element: "global-variable", name },
      { element: "static-variable", name },
    ];
  },
  definition,
  declared(node, text): Declared | undefined {
    if (!/^(variable_declarator|formal_parameter|enhanced_for_statement)$/.test(node.type)) return undefined;
    return { name: text(childIn(node, "name")), type: text(childIn(node, "type") ?? childIn(node.parent, "type")) };
  },
  reference,
  imports,
  implied: ["java.lang"],
  hasImplicitThis: true,
};
