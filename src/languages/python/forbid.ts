import type { Definition, ForbidTable, Found, Import, NameUse, TextOf } from "../../model/forbid.ts";
import type { Node } from "../../model/syntax.ts";
import { oncePer } from "../../support/once.ts";
import { enclosing, listed } from "../../syntax/elements.ts";
import { childIn } from "../../syntax/tree.ts";
import { PYTHON_GRAMMAR } from "./grammar.ts";

const PATTERN = /^((list_|tuple_|list_splat_|dictionary_splat_)pattern|pattern_list|typed_parameter)$/;
const BINDS = /^(assignment|augmented_assignment|for_statement|for_in_clause)$/;
const LIBRARY_METHODS =
  /^(__\w+__|append\w*|extend|insert|remove|pop\w*|clear|index|count|sort|reverse|copy|get|keys|values|items|update|setdefault|add|discard|union|intersection|difference|find|replace|r?split|[lr]?strip|join|format|lower|upper|title|capitalize|swapcase|center|[lr]just|zfill|r?partition|splitlines|rfind|is\w+|startswith|endswith|read\w*|write\w*|close|put|empty)$/;

function isBound(node: Node): boolean {
  const { parent, field } = node;
  if (!parent || field === "type") return false;
  if (PATTERN.test(parent.type)) return true;
  const isNamed = field === "name" && /default_parameter$|^named_expression$/.test(parent.type);
  return (
    isNamed || /parameters$|^as_pattern_target$/.test(parent.type) || (field === "left" && BINDS.test(parent.type))
  );
}

function imports(node: Node, text: TextOf): Import[] {
  if (node.type === "call" && /^(__import__|(importlib\.)?import_module)$/.test(text(childIn(node, "function"))))
    return [{ path: text(listed(childIn(node, "arguments"))[0]).slice(1, -1) }];
  if (node.type !== "import_statement" && node.type !== "import_from_statement") return [];
  const from = text(childIn(node, "module_name"));
  if (node.children.some(({ type }) => type === "wildcard_import")) return [{ path: from, as: "*" }];
  return node.children
    .filter(({ field }) => field === "name")
    .map((item) => {
      const [name, alias] = [text(childIn(item, "name") ?? item), text(childIn(item, "alias"))];
      const top = name.replace(/\..*/, "");
      return from || alias
        ? { path: from ? `${from}.${name}` : name, as: alias || name }
        : { path: name, as: top, means: top };
    });
}

/** The variables that a statement sets, fills in or imports. */
function namesSetBy(node: Node, text: TextOf): string[] {
  if (/^(function|class)_definition$/.test(node.type)) return [];
  const isFilled = node.field === "object" || (node.field === "value" && node.parent?.field === "left");
  if (node.type === "identifier") return isBound(node) || isFilled ? [text(node)] : [];
  return node.children.flatMap((child) => namesSetBy(child, text));
}

function definition(node: Node, text: TextOf): Definition | undefined {
  const name = /^(function|class)_definition$/.test(node.type) && text(childIn(node, "name"));
  if (name)
    return {
      kind: node.type === "class_definition" ? "class" : "function",
      names: [name],
      isImplicit: /^__\w+__$/.test(name),
      ...(/^__(str|repr|format)__$/.test(name) && { runThrough: /^(str|repr|print|format)$/ }),
    };
  if (node.type === "lambda" && node.parent?.type === "assignment")
    return { kind: "function", names: [text(childIn(node.parent, "left"))] };
  if (node.parent?.type !== "module" || node.type === "decorated_definition") return undefined;
  const imported = imports(node, text).flatMap(({ as }) => as ?? []);
  if (imported.includes("*")) return undefined;
  // What a file does when it is run as a program is no part of its functions.
  const isProgram = text(childIn(node, "condition")).includes("__name__") || /\b(input|print)\(/.test(text(node));
  return { kind: "variable", names: isProgram ? [] : [...imported, ...namesSetBy(node, text)] };
}

const LITERAL = /^(string|list|dictionary|set|tuple)(_comprehension)?$/;

const allAssignmentsIn = oncePer(assignmentsIn);

function assignmentsIn(node: Node): Node[] {
  return node.type === "assignment" ? [node] : node.children.flatMap(assignmentsIn);
}

/** What makes each value that a class gives its attribute: "Counter" for `self.seen = Counter()`, and "" for a literal. */
function makersOf(attribute: Node | undefined, text: TextOf): string[] | undefined {
  const owner = attribute?.type === "attribute" && enclosing(attribute, /^class_definition$/);
  if (!owner) return undefined;
  const values = allAssignmentsIn(owner)
    .filter((node) => text(childIn(node, "left")) === text(attribute))
    .flatMap((node) => node.children.filter(({ field, type }) => field === "right" && type !== "none"));
  if (values.length === 0 || !values.every(({ type }) => type === "call" || LITERAL.test(type))) return undefined;
  return values.map((value) => text(childIn(value, "function")).replace(/.*\./s, ""));
}

/** The attributes that a file sets, on an object or in the body of a class. */
function attributesOf(module: Node, text: TextOf): Set<string> {
  const targets = allAssignmentsIn(module).flatMap((node) => {
    const left = childIn(node, "left");
    if (left?.type === "attribute") return text(childIn(left, "attribute"));
    return enclosing(node, /^(function|class)_definition$/)?.type === "class_definition" ? text(left) : [];
  });
  return new Set(targets);
}

function reference(node: Node, text: TextOf): NameUse | undefined {
  if (
    node.type !== "identifier" ||
    node.field === "name" ||
    node.field === "alias" ||
    isBound(node) ||
    node.parent?.type === "dotted_name"
  )
    return undefined;
  const whole = node.field === "attribute" ? (node.parent as Node) : node;
  const holder = whole.parent?.type === "keyword_argument" ? whole.parent.parent : whole.parent;
  const isArgument =
    holder?.type === "argument_list" && !/^is(instance|subclass)$/.test(text(childIn(holder.parent, "function")));
  const isHandedOn = isArgument || (holder?.type === "assignment" && whole.field === "right");
  const receiver = whole === node ? undefined : text(childIn(whole, "object"));
  if (whole.field === "function") {
    const makers = makersOf(childIn(whole, "object"), text);
    return { name: text(node), receiver, makers, isCall: true, arity: listed(childIn(holder, "arguments")).length };
  }
  // `self.size`, handed on, is far likelier to be an attribute than a method. So is one that the file gives a value.
  const isData = (): boolean =>
    receiver !== undefined &&
    (/^self\b/.test(receiver) || attributesOf(enclosing(node, /^module$/) ?? node, text).has(text(node)));
  return { name: text(node), receiver, isCall: isHandedOn && !isData() };
}

export const PYTHON_FORBID: ForbidTable = {
  // An f-string can hold code.
  grammar: { ...PYTHON_GRAMMAR, wholeTokens: [] },
  elements(node, text): Found[] {
    if (node.type === "global_statement") return [{ element: "global-variable" }];
    const isMade = node.type === "call" && /^(list|(array\.)?array)$/.test(text(childIn(node, "function")));
    const isWritten = /^list(_comprehension)?$/.test(node.type) && !enclosing(node, /^type$/);
    return isMade || isWritten ? [{ element: "array" }] : [];
  },
  words: {
    array: ["a list", "Write it without one."],
    switch: ["match", "Use if and elif."],
    ternary: ["a conditional expression", "Use an if statement."],
    loop: ["a loop", "Write it without for or while, in comprehensions too."],
  },
  definition,
  declared: (node, text) => (node.type === "identifier" && isBound(node) ? { name: text(node) } : undefined),
  reference,
  imports,
  testsOwnCall: /\b(unittest|pytest)\.main\b/g,
  implied: ["builtins"],
  hasImplicitThis: false,
  libraryMethods: LIBRARY_METHODS,
};
