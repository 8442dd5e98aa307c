import { expect, test } from "vitest";
import { mainFile } from "../../../src/languages/python/modules.ts";

test.each([
  { when: "an IDE left a main.py", files: { "main.py": "print('Hi')" }, main: "lab.py" },
  { when: "a stray file has a guard", files: { "old.py": "if __name__ == '__main__': pass" }, main: "lab.py" },
  { when: "the helper is called main.py", files: { "lab.py": "import main", "main.py": "" }, main: "lab.py" },
  { when: "main.py uses the named file", files: { "main.py": "import lab" }, main: "main.py" },
  { when: "the suite names no file", listed: [], files: { "main.py": "" }, main: "main.py" },
])("where a program starts when $when", ({ files, listed = ["lab.py"], main }) => {
  const own = Object.entries({ "lab.py": "", ...files }).map(([name, text]) => ({ name, content: Buffer.from(text) }));
  const suite = { files: [...listed, "*.py"].map((name) => ({ name })), provided: [] };
  expect(mainFile(own, suite).name).toBe(main);
});
