import { describe, expect, test } from "vitest";
import { oneStage, suiteOf } from "../support/grading.ts";
import { SUM_TESTS, searchIn, testsFrom } from "./programs.ts";
import { DEBUG_PRINTS, SUMS } from "./sums.ts";

async function searchFile(file, tests, source) {
  const suite = await suiteOf({ files: [file], limits: { cpu: "1s" }, stages: oneStage(tests) });
  return searchIn(suite, source, { kinds: ["wording", "layout", "convention", "logic"] });
}

const lineOf = (source, pattern) => source.slice(0, source.search(pattern)).split("\n").length;

const TESTS = SUM_TESTS.slice(1, 3);

describe.each(Object.entries(SUMS))("%s", (file, right) => {
  test.each([
    { kind: "wording", find: /the count/, put: "the cuont" },
    { kind: "layout", find: /(?<=total \+= i;?)$/m, put: DEBUG_PRINTS[file] },
    { kind: "convention", find: /(?<=return |exit\()0/, put: "1" },
    { kind: "logic", find: /(?<=count; )i\+\+|i \+= 1/, put: "i += 0", loop: /i <= count/ },
  ])("a slip of $kind is corrected, and its line or its endless loop named", async ({ kind, find, put, loop }) => {
    const { slips, suspects, passedAfter } = await searchFile(file, TESTS, right.replace(find, put));
    expect(slips).toMatchObject([{ kind, counted: true }]);
    expect(passedAfter).toBe(TESTS.length);
    expect(suspects[0]).toEqual({ file, line: lineOf(right, loop ?? find), reason: loop ? "endless-loop" : "slip" });
  });
});

const SUMS_OF_TWO = testsFrom({ "1\n2\n": "3", "5\n9\n": "14", "20\n1\n": "21" });
const DOUBLES = [2, 5, 9].map((n) => ({ id: `n${n}`, calls: `twice(${n}) => ${2 * n}` }));
const inJava = (body) => `import java.util.*;\nclass Main {\npublic static void main(String[] args) {\n${body}\n}\n}\n`;

test.each(
  [
    ["main.py", "a prompt too many", "wording", 'a = int(input("First number: "))\nb = int(input())\nprint(a + b)\n'],
    [
      "main.py",
      "a crash in a function",
      "logic",
      "def twice(n):\n    ns = []\n    ns += n\n    return sum(ns) * 2\n",
      DOUBLES,
    ],
    ["main.py", "a main that is never called", "convention", "def main():\n\tprint(int(input()) + int(input()))\n"],
    ["main.py", "a last pause", "convention", "print(int(input()) + int(input()))\ninput()\n"],
    [
      "main.py",
      "a result as the exit status",
      "convention",
      "def f():\n  n = int(input()) + int(input())\n  print(n)\n  return n\nexit(f())\n",
    ],
    ["main.py", "print in place of return", "convention", "def twice(n):\n    print(n * 2)\n", DOUBLES],
    [
      "main.py",
      "the wrong operator in a function",
      "logic",
      "def twice(n):\n    return n ** 2\nprint(twice(4))\n",
      DOUBLES,
    ],
    [
      "main.py",
      "an assigned append",
      "logic",
      "ns = []\nfor _ in 'ab': ns = ns.append(int(input()))\nprint(sum(ns))\n",
    ],
    [
      "Main.java",
      "a new Scanner for each read",
      "convention",
      inJava("System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt());"),
    ],
    [
      "Main.java",
      "one that drops the end of a line",
      "convention",
      inJava(
        "int a = new Scanner(System.in).nextInt();\nSystem.out.println(a + Integer.parseInt(new Scanner(System.in).nextLine()));",
      ),
    ],
    [
      "main.cpp",
      "cerr for cout",
      "convention",
      "#include <iostream>\nint main() { int a, b; std::cin >> a >> b; std::cerr << a + b; }\n",
    ],
  ].map(([file, what, kind, source, tests = SUMS_OF_TWO]) => ({ file, what, kind, source, tests })),
)("$file: $what is one slip of $kind", async ({ file, kind, source, tests }) => {
  const { slips, passedAfter } = await searchFile(file, tests, source);
  expect(slips).toMatchObject([{ kind, counted: true }]);
  expect(passedAfter).toBe(tests.length);
});
