// C that makes and reads a function's structs and pointers, field by field and by name. It is compiled with the student's
// own declarations, so their order, extra fields and types of number do not matter. What it calls is in data.c.
import { codecTypes } from "../notation/codec-types.ts";
import { lengthOf } from "../notation/data-literals.ts";
import { type DataType, fieldsOf, isChar, linksOf, nameOf, shownFields } from "../notation/data-types.ts";
import type { TypeScope } from "../notation/declarations.ts";
import type { Prototype } from "../notation/spec.ts";
import { isFloating } from "../notation/types.ts";

export const CODEC_DECLARATIONS = `
struct stagemark_codec { long stagemark_size; void (*stagemark_make)(void *), (*stagemark_send)(void *); };
long stagemark_take(void); double stagemark_take_real(void); char *stagemark_take_string(void); void *stagemark_take_node(long);
void stagemark_put(long); void stagemark_put_real(double); void stagemark_put_string(const char *); void stagemark_put_handle(const void *);
int stagemark_enter(const void *, long); void stagemark_leave(void); void stagemark_put_back(const void *, long);
extern const void *stagemark_parent;
`;

/** Defines the array stagemark_codecs_NAME, in the order of `codecTypes`. */
export function codecsOf(prototype: Prototype, scope: TypeScope): string {
  const { declared } = scope;
  const [heads, bodies]: [string[], string[]] = [[], []];
  const known = new Map<string, string>();

  /** The name of a typedef. With _make and _send, it names the type's two functions. */
  const codec = (type: DataType, spelling: string): string => {
    const found = known.get(nameOf(type));
    if (found) return found;
    const name = `stagemark_${prototype.name}_${known.size}`;
    known.set(nameOf(type), name);
    heads.push(`typedef ${spelling} ${name}; static void ${name}_make(void *), ${name}_send(void *);`);
    const [make, send] = statements(type, `(*(${name} *)stagemark_at)`, `(*(${name} *)0)`);
    bodies.push(
      `static void ${name}_make(void *stagemark_at) { ${make} } static void ${name}_send(void *stagemark_at) { ${send} }`,
    );
    return name;
  };

  /** Those that make `it`, and those that send it. `sample` is an expression of the same type. */
  const statements = (type: DataType, it: string, sample: string): [string, string] => {
    const part = (inner: DataType, suffix: string): [string, string] => {
      if (inner.kind !== "struct") return statements(inner, it + suffix, sample + suffix.replace(/\[\w+\]/, "[0]"));
      const name = codec(inner, `__typeof__(${sample}${suffix.replace(/\[\w+\]/, "[0]")})`);
      return [`${name}_make(&${it}${suffix});`, `${name}_send(&${it}${suffix});`];
    };
    switch (type.kind) {
      case "scalar": {
        const real = isFloating(type.type) ? "_real" : "";
        return [`${it} = stagemark_take${real}();`, `stagemark_put${real}(${it});`];
      }
      case "enum": {
        const values = Object.entries(type.values);
        const byName = values.map(([name, value]) => `stagemark_n == ${value} ? (long)${name} : `).join("");
        const byNumber = values.map(([name, value]) => `${it} == ${name} ? ${value}L : `).join("");
        return [
          `{ long stagemark_n = stagemark_take(); ${it} = ${byName}stagemark_n; }`,
          `stagemark_put(${byNumber}(long)${it});`,
        ];
      }
      case "array": {
        const [length, index] = [lengthOf(type, scope), `stagemark_i${it.length}`];
        const isArray = `!__builtin_types_compatible_p(__typeof__(${it}), __typeof__(&${it}[0]))`;
        const fits = `(void)sizeof(char[${isArray} && sizeof ${it} >= ${length} * sizeof ${it}[0] ? 1 : -1]);`;
        const loop = (body: string): string => `for (long ${index} = 0; ${index} < ${length}; ${index}++) { ${body} }`;
        const [make, send] = part(type.of, `[${index}]`);
        return [fits + loop(make), loop(send)];
      }
      case "struct": {
        const { onward, back } = linksOf(type, declared);
        // Links go last, so that a node is known even if what follows it is wrong.
        const fields = shownFields(type, declared);
        const parts = new Map(fields.map((field) => [field, part(field.type, `.${field.name}`)]));
        const make = fields.map((field) => parts.get(field)?.[0]);
        const send = [...fields.filter((field) => !onward.includes(field)), ...onward].map((field) => {
          const sent = parts.get(field)?.[1];
          return back && onward.includes(field) ? `stagemark_parent = &${it}; ${sent} stagemark_parent = 0;` : sent;
        });
        if (back) {
          make.push(...onward.map(({ name }) => `if (${it}.${name}) ${it}.${name}->${back.name} = &${it};`));
          send.unshift(`stagemark_put_back(${it}.${back.name}, sizeof ${it});`);
        }
        return [make.join(" "), send.join(" ")];
      }
      case "pointer": {
        if (isChar(type.to)) return [`${it} = stagemark_take_string();`, `stagemark_put_string(${it});`];
        if (!fieldsOf(type.to, declared)) return [`${it} = stagemark_take_node(0);`, `stagemark_put_handle(${it});`];
        // The comma drops a const.
        const name = codec(type.to, `__typeof__((void)0, *${sample})`);
        return [
          `if ((${it} = stagemark_take_node(sizeof(${name})))) ${name}_make((void *)${it});`,
          `if (stagemark_enter(${it}, sizeof(${name}))) { ${name}_send((void *)${it}); stagemark_leave(); }`,
        ];
      }
    }
  };

  const entries = codecTypes(prototype, scope).map(([type, spelling]) => {
    const name = codec(type, spelling);
    return `{sizeof(${name}), ${name}_make, ${name}_send}`;
  });
  const table = `const struct stagemark_codec stagemark_codecs_${prototype.name}[] = {${entries.join(", ")}};`;
  return [...heads, ...bodies, table].join(" ");
}
