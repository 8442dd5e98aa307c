import { expect, test } from "vitest";
import { readMarkers } from "../../../src/reference/model/markers.ts";
import { lastStageIn, stageUseIn } from "../../../src/reference/model/stage-use.ts";
import { annotatedChicken } from "../../solutions/cs-chicken/annotated.mjs";

const LANGUAGES = { c: "c", py: "python", java: "java", rb: "ruby" };
const fileOf = (extension, text) => ({ name: `m.${extension}`, content: Buffer.from(text) });

function markersOf(extension, text) {
  const model = [fileOf(extension, text)];
  const modelAt = { path: model[0].name, isFile: true };
  return readMarkers({ language: LANGUAGES[extension], model, modelAt, provided: [], files: [] });
}

const inMain = (body) => `int main() {\n${body}\n}\n`;
const M = "@rule r: Words.";

test.each([
  ["a statement", "c", inMain(`a();\n// ${M}\nb();`), "before b();"],
  ["its own line", "c", inMain(`a(); // ${M}\nb();`), "before a();"],
  ["an if's body", "c", inMain(`// ${M}\nif (x) a(); else b();`), "before a();"],
  ["an else if", "c", inMain(`if (x) a();\n// ${M}\nelse if (y) { b(); }`), "before b();"],
  ["an else that follows a brace", "c", inMain(`if (x) {\n  a();\n// ${M}\n} else {\n  b();\n}`), "before b();"],
  ["the end of a block", "c", inMain(`if (x) {\n  a();\n  // ${M}\n} else b();`), "after a();"],
  ["an empty block", "c", inMain(`if (x) { /* ${M} */ }\nb();`), `inside { /* ${M} */ }`],
  ["a loop's body", "c", inMain(`// ${M}\nfor (int i = 0; ; ) { a(); }`), "before a();"],
  ["a case", "c", inMain(`switch (x) {\ncase 1: a(); break;\n// ${M}\ncase 2: case 3: b();\n}`), "before b();"],
  ["a function", "c", `/*\n * ${M}\n */\nstatic int f(void) { return 1; }`, "before return 1;"],
  ["code under #if", "c", inMain(`#if STAGE > 1\n// ${M}\na();\n#endif\nb();`), "before a();"],
  ["an if under #if", "c", inMain(`// ${M}\n#if STAGE > 1\nif (x) a();\n#endif\nb();`), "before a();"],
  ["an elif", "py", `if x:\n    a()\n# ${M}\nelif y:\n    b()\n`, "before b()"],
  ["the top of a block", "py", `if x:\n    # ${M}\n    a()\n`, "before a()"],
  ["the end of an indented block", "py", `if x:\n    a()\n    # ${M}\nb()\n`, "after a()"],
  ["a decorated function", "py", `# ${M}\n@cache\ndef f():\n    return 1\n`, "before return 1"],
  ["an except", "py", `try:\n    a()\n# ${M}\nexcept E:\n    b()\n`, "before b()"],
  ["a method", "java", `class A {\n/** ${M} */\n@Override public int f() { return 1; }\n}`, "before return 1;"],
  ["a catch", "java", `class A { void f() { try { a(); }\n// ${M}\ncatch (E e) { b(); } } }`, "before b();"],
  [
    "an arrow",
    "java",
    `class A { void f() { switch (x) {\n// ${M}\ncase 1 -> { a(); }\ndefault -> b(); } } }`,
    "before a();",
  ],
])("a marker is tied to %s", async (_, extension, text, place) => {
  const { all } = await markersOf(extension, text);
  expect(all.map(({ words, point }) => `${words} ${point.side} ${point.node.text}`)).toEqual([`Words. ${place}`]);
});

test.each([
  ["c", inMain("// @rule The total is shown.\na();"), "m.c:2: a rule needs an id"],
  ["c", inMain("// @rule floor\na();"), 'm.c:2: rule "floor" has no sentence'],
  ["c", inMain(`// ${M}\na();\n// @rule r: Others.\nb();`), 'm.c:4: rule "r" has another sentence at line 2'],
  ["c", inMain("// @unspecifed\na();"), 'm.c:2: "@unspecifed" is not a marker'],
  ["c", `// ${M}\n#define N 3\n${inMain("a();")}`, 'm.c:1: "@rule" has no code under it'],
  ["java", `class A { void f() { switch (x) {\n// ${M}\ncase 1 -> a();\ndefault -> { b(); } } } }`, "needs braces"],
  ["py", "a()\n# @unspecified\n", 'm.py:2: "@unspecified" has no code under it'],
  ["rb", `puts 1\n# ${M}\nputs 2`, "m.rb:2: markers are read only in"],
])("a bad marker is refused: %s %j", async (extension, text, message) => {
  await expect(markersOf(extension, text)).rejects.toThrow(message);
});

test("text in a string is no marker, and a rule may be named again", async () => {
  const { all, rules } = await markersOf("c", inMain(`puts("// @rule x");\n// @rule r\na();\n// ${M}\nb();`));
  expect([all.length, [...rules.keys()]]).toEqual([2, ["r"]]);
});

test.each([
  ["c", "if (STAGE >= 2) a();", { line: 1, hasDefault: false }, 2],
  [
    "c",
    "#ifndef STAGE\n#define STAGE 3\n#endif\n#define LAST 2\nint a = STAGE > LAST;",
    { line: 1, hasDefault: true },
    3,
  ],
  ["c", '// STAGE 1\nputs("STAGE");', undefined, undefined],
  ["c", "#define STAGE 3\nint a = STAGE;", undefined, undefined],
  ["py", '# STAGE\nstage = int(os.environ.get("STAGE", 9))\nif 3 < stage: a()', { line: 2, hasDefault: true }, 4],
  ["java", 'int STAGE = Integer.parseInt(System.getenv("STAGE"));', { line: 1, hasDefault: false }, undefined],
])("the use of STAGE in %s %j", (extension, text, use, last) => {
  const files = [fileOf(extension, text)];
  expect([stageUseIn(files), lastStageIn(files)]).toEqual([use && { file: files[0].name, ...use }, last]);
});

test("the annotated CS Chicken has fifteen stages, and every marker has its place", async () => {
  const source = annotatedChicken();
  expect(lastStageIn([fileOf("c", source)])).toBe(15);
  expect((await markersOf("c", source)).all).toHaveLength(source.match(/\/\/ @/g).length);
});
