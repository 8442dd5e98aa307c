// For C and C++ alike: what only C++ has never comes up in a tree of C.
import type { Declared, Definition, Forbiddable, ForbidTable, Found, NameUse, TextOf } from "../../model/forbid.ts";
import type { Node } from "../../model/syntax.ts";
import { enclosing, listed } from "../../syntax/elements.ts";
import { childIn } from "../../syntax/tree.ts";
import { C_GRAMMAR } from "./grammar.ts";

const NAME = /^((field_|type_|qualified_)?identifier|(operator|destructor)_name)$/;
const DECLARES = /^(function_definition|(field_|(optional_)?parameter_)?declaration|for_range_loop|type_definition)$/;
const HOLDS = /^(function_definition|lambda_expression|field_declaration_list)$/;
const PARAMETERS = /^parameter_list$/;

/** The declarators from the outermost to the name. */
function chainOf(declarator: Node | undefined): Node[] {
  if (!declarator || NAME.test(declarator.type)) return declarator ? [declarator] : [];
  const inner = declarator.children.find(({ type }) => NAME.test(type) || type.endsWith("_declarator"));
  return [declarator, ...chainOf(childIn(declarator, "declarator") ?? inner)];
}

function says(nodes: Node[], words: RegExp, text: TextOf): boolean {
  return nodes.some(({ children }) =>
    children.some((child) => /(qual|spec)ifier$/.test(child.type) && words.test(text(child))),
  );
}

/** The variable that this is the whole declarator of. */
function variableAt(node: Node, text: TextOf): { name: string; chain: Node[]; declaration: Node } | undefined {
  if (node.field !== "declarator" || !node.parent || !DECLARES.test(node.parent.type)) return undefined;
  const chain = chainOf(node);
  return chain.at(-2)?.type === "function_declarator"
    ? undefined
    : { name: text(chain.at(-1)), chain, declaration: node.parent };
}

function isAllocatedArray(node: Node, text: TextOf): boolean {
  const base = node.type === "subscript_expression" ? childIn(node, "argument") : undefined;
  if (base?.type !== "identifier") return false;
  const body = text(enclosing(node, HOLDS));
  return (
    body.includes("alloc") &&
    new RegExp(`(?<![\\w.>])${text(base).replace(/\W/g, ".")}\\s*=[^;=]{0,80}alloca?\\s*\\(`).test(body)
  );
}

function elements(node: Node, text: TextOf): Found[] {
  const isContainer = node.type === "template_type" && /^(vector|array|valarray)$/.test(text(childIn(node, "name")));
  const isLiteral =
    node.type === "abstract_array_declarator" && node.parent?.parent?.type === "compound_literal_expression";
  if (isContainer || isLiteral || node.type === "new_declarator" || isAllocatedArray(node, text))
    return enclosing(node, PARAMETERS) || (node.field === "type" && node.parent?.type === "function_definition")
      ? []
      : [{ element: "array" }];
  const variable = variableAt(node, text);
  if (!variable || enclosing(node, PARAMETERS)) return [];
  const { name, chain, declaration } = variable;
  const found: Forbiddable[] = chain.some(({ type }) => type === "array_declarator") ? ["array"] : [];
  if (declaration.type !== "type_definition" && !says([declaration, ...chain], /^(const|constexpr|extern)$/, text)) {
    if (!enclosing(node, HOLDS)) found.push("global-variable");
    else if (says([declaration], /^static$/, text)) found.push("static-variable");
  }
  return found.map((element) => ({ element, name }));
}

function definition(node: Node, text: TextOf): Definition | undefined {
  if (
    /^(class|struct|union)_specifier$|^namespace_definition$/.test(node.type) &&
    childIn(node, "body") &&
    childIn(node, "name")
  )
    return { kind: "class", names: [text(childIn(node, "name"))] };
  if (/^(declaration|type_definition)$/.test(node.type) && !enclosing(node, HOLDS)) {
    const names = node.children.flatMap((child) => variableAt(child, text)?.name ?? []);
    return { kind: "variable", names };
  }
  const chain = node.type === "function_definition" ? chainOf(childIn(node, "declarator")) : [];
  const parameters = chain.findLast(({ type }) => type === "function_declarator");
  if (!parameters) return undefined;
  const [name = "", owner] = text(chain.at(-1))
    .replace(/<.*?>(?=::)|\s/g, "")
    .split("::")
    .reverse();
  const given = listed(childIn(parameters, "parameters"));
  if (text(childIn(node, "type")) === "MACRO") return { kind: "macro", names: [name] };
  // Default arguments may be in a prototype, so only the most is certain.
  const required = given.filter((each) => each.type === "parameter_declaration" && text(each) !== "void").length;
  return {
    kind: "function",
    names: [name],
    owner,
    arity: [required, text(parameters).includes("...") ? Number.POSITIVE_INFINITY : given.length],
    isImplicit: !childIn(node, "type") || name.startsWith("operator"),
  };
}

function reference(node: Node, text: TextOf): NameUse | undefined {
  if (!/^(field_|type_)?identifier$/.test(node.type) || node.field === "declarator") return undefined;
  let whole = node;
  let receiver: string | undefined;
  while (
    whole.parent &&
    /^(name|field)$/.test(whole.field ?? "") &&
    /^(template_(function|method)|qualified_identifier|field_expression)$/.test(whole.parent.type)
  ) {
    whole = whole.parent;
    receiver ??= text(childIn(whole, "scope") ?? childIn(whole, "argument")) || undefined;
  }
  if (
    whole.field === "declarator" ||
    (node.field === "name" && node.parent?.type.endsWith("_specifier") && childIn(node.parent, "body"))
  )
    return undefined;
  const name = text(node);
  if (whole.field === "function")
    return { name, receiver, isCall: true, arity: listed(childIn(whole.parent, "arguments")).length };
  const isHandedOn = /^(argument_list|init_declarator|assignment_expression|expression_statement)$/.test(
    whole.parent?.type ?? "",
  );
  return { name, receiver, isCall: isHandedOn && node.type === "identifier" && whole.field !== "left" };
}

export const C_FORBID: ForbidTable = {
  grammar: C_GRAMMAR,
  pieces: (nodes, text) =>
    nodes
      .filter((node) => /^preproc_(function_)?def$/.test(node.type) && childIn(node, "value"))
      .map((node) => {
        const parameters = listed(childIn(node, "parameters")).filter(({ type }) => type === "identifier");
        const head = `MACRO ${text(childIn(node, "name"))}(${parameters.map((each) => `int ${text(each)}`).join(",")})`;
        // `do { … } while (0)` only makes one statement of several.
        const body = text(childIn(node, "value"))
          .replaceAll("\\\n", "\n")
          .replace(/^(\s*)do\b(.*)\bwhile\s*\(0\)/s, "$1$2");
        const isList = /^\s*\{[^;]*$|^[^(;]*,/.test(body);
        return {
          text: `${head}{${isList ? `int list = {${body}\n}` : body}\n;}`,
          line: childIn(node, "value")?.line ?? 0,
        };
      }),
  isSwitchedOff: (node, text) =>
    node.parent?.type === "preproc_if" &&
    node.field !== "alternative" &&
    text(childIn(node.parent, "condition")) === "0",
  elements,
  definition,
  declared(node, text): Declared | undefined {
    const variable = variableAt(node, text);
    if (node.type === "enumerator") return { name: text(childIn(node, "name")) };
    return variable && { name: variable.name, type: text(childIn(variable.declaration, "type")) };
  },
  reference,
  imports: (node, text) =>
    node.type === "preproc_include" ? [{ path: `<${text(childIn(node, "path")).slice(1, -1)}>` }] : [],
  implied: [],
  hasImplicitThis: true,
};
