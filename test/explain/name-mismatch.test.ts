import fc from "fast-check";
import { expect, test } from "vitest";
import { failureText } from "../../src/report/text.ts";
import { explainAll, explainOne, runOf } from "./runs.ts";

const marked = (spans) => spans?.map((span) => (span.marked ? `[${span.text}]` : span.text)).join("");

test.each([
  [
    "Hello there\n",
    "Helo there\n",
    'spelling or wording mistake: "Helo" instead of "Hello"',
    "Hel[l]o there",
    "Helo there",
  ],
  ["You win!\n", "You succeed!\n", '"succeed" instead of "win"', "You [win]!", "You [succeed]!"],
  ["Game Over\n", "Game over\n", 'wrong letter case: "over" instead of "Over"', "Game [O]ver", "Game [o]ver"],
  ["a b\n", "a  b\n", "spacing wrong: 1 space too many", "a b", "a [ ]b"],
  ["a b\n", "a\tb\n", "spacing wrong: a tab", "a[ ]b", "a[\\t]b"],
  ["Done.\n", "Done\n", 'wrong punctuation: "." is missing', "Done[.]", "Done"],
  ["===== Go =====\n", "===== Go ===\n", 'prints 2 "=" too few', "===== Go ===[==]", "===== Go ==="],
  ["Score: 15\n", "Score: 10\n", 'prints 10 instead of 15 after "Score:"', "Score: [15]", "Score: [10]"],
  ["one\ntwo\n", "onetwo\n", 'leaves out the newline after "one"', "one[\\n]", "onetwo"],
  ["1\n2\n3\n", "1 2 3\n", 'leaves out the newline after "1"', "1[\\n]", "1 2 3"],
  ["Sum: 3\n", "Sum:\n3\n", 'extra newline after "Sum:"', "Sum: 3", "Sum:[\\n]"],
  ["a\nb\n", "a\n\nb\n", "prints a blank line when it should not", undefined, "[\\n]"],
  ["10\n", "got here\n10\n", '"got here", which looks like a leftover debug line', undefined, "[got here]"],
  ["10\n", "10\n\nn=5\n", '"n=5", which looks like a leftover debug line', undefined, "[n=5]"],
  ["10\n", "Number: 10\n", 'prints extra text, "Number: "', "10", "[Number: ]10"],
  ["+--+\n", "here+--+\n", 'prints extra text, "here"', "+--+", "[here]+--+"],
  ["one\ntwo\nsix\n", "one\nsix\n", 'does not print "two"', "[two]", undefined],
  ["one\ntwo\n", "one\n", 'stops early: it should go on to print "two"', "[two]", undefined],
  ["one\n", "", "stops early", "[one]", undefined],
  ["a b\n", "a\u00a0b\n", "invisible character, \\u{a0}", "a[ ]b", "a[\\u{a0}]b"],
  ["ok\n", "o\0k\n", "invisible character, \\0", "ok", "o[\\0]k"],
  ["ok\n", "\x1b[1mok\n", "invisible character, \\x1b[1m", "ok", "[\\x1b[1m]ok"],
  ["ok\n", Buffer.from([0x6f, 0x6b, 0xbe, 0x0a]), "invisible character, \\xbe", "ok", "ok[\\xbe]"],
  [
    "=> f returned 1\n",
    "=> f returned 2\n",
    "wrong result: f returned 2, not 1",
    "=> f returned [1]",
    "=> f returned [2]",
  ],
])("%j printed as %j", (expected, actual, words, wanted, got) => {
  const { summary, evidence } = explainOne({ kind: expected.startsWith("=>") ? "calls" : "io", expected, actual });
  expect(summary).toContain(words);
  expect([marked(evidence.difference.expected), marked(evidence.difference.actual)]).toEqual([wanted, got]);
});

test.each([
  [{ exact: true }, "10\n", "10", 'leaves out the newline after "10"'],
  [{ exact: true }, "10", "10\n", 'extra newline after "10"'],
  [{ exact: true }, "10\n", "10 \n", "1 space too many"],
  [{ exact: true }, "10\n", "10\r\n", "invisible character, \\r"],
  [{ ignoreCase: true }, "Total cost\n", "TOTAL cots\n", '"cots" instead of "cost"'],
  [{ tolerance: 0.1 }, "1.00 2.00\n", "1.01 3.00\n", "prints 3.00 instead of 2.00"],
  [{ anyOrder: true }, "ant\nbee\n", "bee\n", 'does not print "ant"'],
])("with %j, %j printed as %j", (compare, expected, actual, words) => {
  expect(explainOne({ expected, actual, compare }).summary).toContain(words);
});

test("another of the program's messages is a mistake of logic, not of spelling or debugging", () => {
  const [swapped, added] = explainAll([
    runOf({ expected: "4 is even\n", actual: "4 is odd\n" }),
    runOf({ expected: "6 is even\n", actual: "6 is odd\n6 is even\n" }),
    runOf({ expected: "5 is odd\n", actual: "5 is odd\n" }),
  ]);
  expect(swapped.summary).toBe('Your program prints "4 is odd" instead of "4 is even".');
  expect(added.summary).toBe('Your program prints "6 is odd" when it should not.');
});

const PROMPTED = [
  ["", ["ask"], "Size: "],
  ["3", ["answer"], "It is 9.\n"],
];

test.each([
  ["Sise: It is 9.\n", "Before any input", "ask", "Si[z]e: "],
  ["Size:It is 9.\n", "Before any input", "ask", "Size:[ ]"],
  ["Size: \nIt is 9.\n", "Before any input", "ask", "Size: "],
  ["Size: It is 6.\n", 'After "3" (input line 1)', "answer", "It is [9]."],
  ["Size: ", 'After "3" (input line 1)', "answer", "[It is 9.]"],
])("a prompt and its answer share a line, but not the blame: %j", (actual, when, rule, wanted) => {
  const failure = explainOne({ expected: PROMPTED, actual });
  expect(failure.summary).toContain(when);
  expect(failure.rule.id).toBe(rule);
  expect(marked(failure.evidence.difference.expected)).toBe(wanted);
});

test("a difference far into a huge line is in view, and the evidence is small", () => {
  const half = "x ".repeat(250_000);
  const failure = explainOne({ expected: `${half}left ${half}\n`, actual: `${half}lift ${half}\n` });
  expect(failureText(failure, { colour: false, columns: 80 })).toMatch(/yours │ ….* lift x/);
  expect(JSON.stringify(failure).length).toBeLessThan(2000);
});

test("any output at all is explained in bounded, printable text", () => {
  const piece = fc.constantFrom(
    ...[
      "\n",
      "\n",
      " ",
      "\t",
      "\r",
      "\0",
      "\x1b[2J",
      "é",
      "🐔",
      "7",
      "word",
      "|",
      "#",
      "| a | b | c |\n",
      "#.#\n",
      "=> ",
    ].map((text) => Buffer.from(text)),
    Buffer.from([0xff]),
  );
  const bytes = fc.array(piece, { maxLength: 30 }).map((pieces) => Buffer.concat(pieces));
  const compare = fc.constantFrom(
    {},
    { exact: true },
    { anyOrder: true },
    { ignoreBlankLines: true },
    { ignoreSpacing: true },
  );
  const ending = fc.constantFrom(
    undefined,
    undefined,
    { kind: "crashed", signal: "SIGSEGV" },
    { kind: "output-limit", where: "stdout" },
  );
  fc.assert(
    fc.property(bytes, bytes, bytes, compare, ending, (start, wanted, got, compare, ending) => {
      const expected = [
        ["", ["a"], start.toString()],
        ["x\n", ["b"], wanted.toString()],
      ];
      const actual = Buffer.concat([Buffer.from(start.toString()), got]);
      const failure = explainOne({ expected, actual, stderr: got, compare, ending });
      fc.pre(failure !== false);
      expect(failureText(failure, { colour: false, columns: 60 })).not.toMatch(/[^\P{C}\n]|undefined|NaN/u);
      expect(failure.summary).not.toMatch(/\n|""/);
      expect(JSON.stringify(failure).length).toBeLessThan(8000);
    }),
    { seed: 1, numRuns: 300 },
  );
});
