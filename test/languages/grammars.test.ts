import { expect, test } from "vitest";
import { BOUNDARY, tokenise } from "../../src/similarity/tokens.ts";

test.each([
  {
    name: "a.cpp",
    original: 'int f(int a) { return std::max(a, 1); }\nvoid g() { puts("a"); }',
    copy: '#include <x>\nusing namespace std;\nvoid h() { /* c */ show(R"(b)"); }\nint k(int b) {\n  return my::min(b, 2);\n}',
  },
  {
    name: "a.py",
    original: "def f(a):\n    return a + 1\ndef g():\n    print('a')\n",
    copy: 'import os\ndef h():\n  """Words."""\n  show(f"{1}")  # c\ndef k(b):\n  return b + \\\n    2.5\n',
  },
  {
    name: "A.java",
    original: 'class A { int f(int a) { return a + 1; } void g() { h("a"); } }',
    copy: 'package p;\nimport java.util.*;\npublic class B {\n/** c */ private void h() { k("b"); } // c\nint k(int b) { return b + 0x2; } }',
  },
])("renaming, comments, imports and order do not disguise $name", async ({ name, original, copy }) => {
  const partsOf = async (text) => {
    const { kinds } = await tokenise([{ name, content: Buffer.from(text) }]);
    return kinds.split(BOUNDARY).filter(Boolean).sort();
  };
  expect(await partsOf(copy)).toEqual(await partsOf(original));
  expect(await partsOf(original.replace("return", "return -"))).not.toEqual(await partsOf(original));
});
