import type { Code, CodeNode, Point, Role, Syntax, Variable } from "../model/code.ts";
import type { SourceText, TextChange } from "../model/correction.ts";
import type { SlipLanguage } from "../model/slip-language.ts";
import { groupBy } from "../support/group.ts";
import { calleeOf, closest, holds, isStatement, standsAlone, statementsIn } from "../syntax/code.ts";
import { parseTree } from "../syntax/tree.ts";

const MAX_PARSED_BYTES = 256 * 1024;

export class ParsedCode implements Code {
  readonly files: readonly SourceText[];
  readonly language: SlipLanguage;
  readonly nodes: readonly CodeNode[];
  readonly roots: readonly CodeNode[];
  readonly points: Point[] = [];
  readonly variables: Variable[];
  readonly #byRole: Map<Role | undefined, CodeNode[]>;
  readonly #before = new Map<CodeNode, Point>();

  private constructor(files: readonly SourceText[], language: SlipLanguage, nodes: CodeNode[]) {
    this.files = files;
    this.language = language;
    this.nodes = nodes;
    this.#byRole = groupBy(nodes, ({ role }) => role);
    this.roots = nodes.filter(({ parent }) => !parent);
    for (const node of nodes) {
      if (node.role === "block" && node.parent?.role !== "switch" && statementsIn(node).length === 0) {
        this.points.push({ node, side: "inside" });
      }
      if (!isStatement(node)) continue;
      const point: Point = { node, side: "before" };
      this.#before.set(node, point);
      this.points.push(point);
      const isLast = standsAlone(node) || node.parent?.children.findLast(isStatement) === node;
      if (isLast && node.role !== "return" && node.role !== "jump") this.points.push({ node, side: "after" });
    }
    this.variables = language.syntax?.variables(this) ?? [];
  }

  static async read(files: readonly SourceText[], language: SlipLanguage): Promise<ParsedCode> {
    const nodes: CodeNode[] = [];
    const { syntax } = language;
    for (const { name, text } of files) {
      const tree =
        syntax?.extensions.test(name) && text.length <= MAX_PARSED_BYTES && (await parseTree(syntax.grammar, text));
      if (!syntax || !tree || tree.tooDeep) continue;
      for (const node of tree.nodes) {
        const extras = { file: name, text: text.slice(node.start, node.end), role: syntax.roles[node.type] };
        nodes.push(Object.assign(node, extras) as CodeNode);
      }
    }
    return new ParsedCode(files, language, nodes);
  }

  get syntax(): Syntax {
    return this.language.syntax as Syntax;
  }

  textOf(file: string): string {
    return this.files.find(({ name }) => name === file)?.text ?? "";
  }

  withRole(role: Role): readonly CodeNode[] {
    return this.#byRole.get(role) ?? [];
  }

  nodeAt({ file, start, end }: Omit<TextChange, "text">): CodeNode | undefined {
    let found: CodeNode | undefined;
    for (let next = this.roots.find((root) => root.file === file); next; ) {
      found = next;
      next = next.children.find((child) => child.start <= start && end <= child.end);
    }
    return found;
  }

  pointOf(node: CodeNode | undefined): Point | undefined {
    const statement = closest(node, (outer) => this.#before.has(outer));
    return statement && this.#before.get(statement);
  }

  variablesAt(node: CodeNode): Variable[] {
    const visible = this.variables.filter(
      ({ scope, node: declared }) => !scope || (holds(scope, node) && declared.end <= node.start),
    );
    return [...new Map(visible.map((variable) => [variable.name, variable])).values()];
  }

  variableOf(use: CodeNode): Variable | undefined {
    // In Java and Python, what follows a dot is a name too.
    if (use.field === "field" || use.field === "attribute" || (use.field === "name" && use.parent?.role === "call"))
      return undefined;
    return this.variables.findLast(
      ({ name, scope, node }) => name === use.text && (!scope || (holds(scope, use) && node.start <= use.start)),
    );
  }

  isPrint(node: CodeNode): boolean {
    return node.role === "call" ? this.syntax.printers.test(calleeOf(node)) : this.syntax.streams?.(node) === "prints";
  }

  isRead(node: CodeNode): boolean {
    return node.role === "call" ? this.syntax.readers.test(calleeOf(node)) : this.syntax.streams?.(node) === "reads";
  }
}
