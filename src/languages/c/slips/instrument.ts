// Builds a C program with text wrapped around some of its nodes, and with steps.c to count its steps.
import type { Code, CodeNode } from "../../../model/code.ts";
import type { Program } from "../../../model/program.ts";
import type { Tester } from "../../../model/slip-language.ts";

/** Includes no header, because the program may define feature macros or reuse a name from one. */
const PRELUDE = `extern int stagemark_candidate;
extern long stagemark_steps_left;
void stagemark_stop(void);
void stagemark_pass(int);
int stagemark_printed(int, int);
int stagemark_printed_character(int, int);
int stagemark_puts(int, const char *);
int stagemark_fputs(int, const char *, void *);
int stagemark_enter(void);
void stagemark_leave(int *);
#define stagemark_step() (--stagemark_steps_left < 0 ? stagemark_stop() : (void)0)
#define while(...) while (stagemark_step(), __VA_ARGS__)
#define for(...) for (__VA_ARGS__) if (stagemark_step(), 0) {} else
#define goto if (stagemark_step(), 0) {} else goto
`;

const ENTRY = "int stagemark_caller __attribute__((cleanup(stagemark_leave))) = stagemark_enter();";

/** Stands for a directive that puts the compiler's count of lines right again. */
export const TRUE_LINE = "#line stagemark";

export type Wrap = (text: string) => string;

export class Instrumented {
  readonly #code: Code;
  readonly #wraps = new Map<CodeNode, Wrap[]>();

  constructor(code: Code) {
    this.#code = code;
  }

  /** Later wraps of one node go outside earlier ones. */
  wrap(node: CodeNode, wrap: Wrap): void {
    this.#wraps.set(node, [...(this.#wraps.get(node) ?? []), wrap]);
  }

  build(tester: Tester): Promise<Program> {
    const files = this.#code.files.map(({ name, text }) => {
      const root = this.#code.roots.find(({ file }) => file === name);
      if (!root) return { name, text };
      const whole = PRELUDE + text.slice(0, root.start) + this.#render(root) + text.slice(root.end);
      const lines = whole
        .split("\n")
        .map((line, index) => (line === TRUE_LINE ? `#line ${index + 2} "${name}"` : line));
      return { name, text: lines.join("\n") };
    });
    return tester.build(files, "instrumented");
  }

  #render(node: CodeNode): string {
    let [text, at] = ["", node.start];
    for (const child of node.children) {
      text += node.text.slice(at - node.start, child.start - node.start) + this.#render(child);
      at = child.end;
    }
    text += node.text.slice(at - node.start);
    for (const wrap of this.#wraps.get(node) ?? []) text = wrap(text);
    return node.field === "body" && node.parent?.role === "function" ? `{ ${ENTRY} ${text} }` : text;
  }
}
