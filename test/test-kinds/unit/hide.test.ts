import { expect, test } from "vitest";
import { partsOf as javaParts } from "../../../src/languages/java/unit/members.ts";
import { partsOf as pythonParts } from "../../../src/languages/python/unit/parts.ts";
import { withoutHidden } from "../../../src/test-kinds/unit/hide.ts";

const PYTHON = `import random
random.seed("kept 1")
A, B = "secret", 2
TABLE = []
TABLE.append("secret")
for k in range(2):
    word = "secret"
    TABLE.append(word * k)
TABLE += ["secret"]
SHOWN = ["kept 2"]
SHOWN.append("kept 3")
MORE = SHOWN.copy()
MORE[0] = "secret"
with open("secret") as lines:
    TEXT = lines.read()
ONE, TWO = "kept 4", 2
def shown():
    for k, word in enumerate(SHOWN): assert word != TWO
def hidden():
    assert [A, TABLE, MORE, TEXT, ONE]
`;
const JAVA = `class T {
  static final List<String> TABLE = new ArrayList<>(), SPARE = List.of("secret");
  static final List<String> SHOWN = new ArrayList<>();
  static String one = "kept 1", two = "kept 2";
  static { for (int i = 0; i < 2; i++) TABLE.add("secret" + SHOWN.size()); }
  static { SHOWN.add("kept 3"); }
  static { System.setProperty("kept 4", ""); }
  @Test void shown() { use(SHOWN, two); }
  @Test void hidden() { use(TABLE, one); }
}
`;

test.each([
  { file: "test_t.py", group: "", text: PYTHON, partsOf: pythonParts },
  { file: "T.java", group: "T", text: JAVA, partsOf: javaParts },
])("data that is built up for a hidden case is cut from $file", async ({ file, group, text, partsOf }) => {
  const files = [{ name: file, content: Buffer.from(text) }];
  const cases = ["shown", "hidden"].map((name) => ({ file, group, name, key: name }));
  const [{ content }] = withoutHidden({ files, cases, parts: await partsOf(files[0]) }, cases.slice(1));
  expect(String(content).match(/secret|kept \d/g)).toEqual(["kept 1", "kept 2", "kept 3", "kept 4"]);
});
