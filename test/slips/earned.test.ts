import { expect, test } from "vitest";
import { inMain, searchWith, testsFrom } from "./programs.ts";

const READ = 'int n; scanf("%d", &n);\n';
const PRIMES = { 2: "Prime number", 4: "Not a prime number", 5: "Prime number", 9: "Not a prime number" };
const SQUARES = { 2: "Square: 4", 3: "Square: 9", 4: "Square: 16", 5: "Square: 25" };
const GRADES = { 90: "You got an A grade", 70: "You got a B grade", 50: "You got a C grade", 55: "You got a C grade" };

test.each([
  { what: "an empty program", outputs: PRIMES, body: "" },
  { what: "an empty program, where one answer serves", outputs: { 1: "Hello, world" }, body: "" },
  {
    what: "one that prints every message",
    outputs: PRIMES,
    body: `${READ}puts("Prime number");\nputs("Not a prime number");`,
  },
  { what: "one that always gives one answer, misspelt", outputs: PRIMES, body: `${READ}puts("Prime numbr");` },
  {
    what: "one that only echoes",
    outputs: { 2: "2 is prime", 3: "3 is prime", 4: "4 is not prime" },
    body: `${READ}printf("%d", n);`,
  },
  {
    what: "hard-coded answers, misspelt",
    outputs: SQUARES,
    body: `${READ}if (n == 2) puts("Sqare: 4");\nif (n == 3) puts("Sqare: 9");`,
  },
  {
    what: "a hard-coded answer that is out by one",
    outputs: SQUARES,
    body: `${READ}if (n == 2) puts("Square: 4");\nif (n == 4) puts("Square: 15");`,
  },
  {
    what: "the wrong answer, though it is one letter away",
    outputs: GRADES,
    body: `${READ}if (n > 80) puts("You got an A grade");\nelse if (n > 60) puts("You got a B grade");\nelse puts("You got an B grade");`,
  },
  {
    what: "answers that are the wrong way round",
    outputs: { 1: "The number is not even", 2: "The number is even", 3: "The number is not even" },
    body: `${READ}if (n % 2) puts("The number is even");\nelse puts("The number is not even");`,
  },
])("$what gains nothing", async ({ outputs, body }) => {
  const { slips, suspects, passedBefore, passedAfter } = await searchWith(testsFrom(outputs), inMain(body));
  expect(passedAfter).toBe(passedBefore);
  expect(slips.filter(({ counted }) => counted)).toEqual([]);
  expect(suspects.length).toBeGreaterThan(0);
});

test("a heading that is added does not earn a stage that was not begun", async () => {
  const later = testsFrom({ "1 0": "Got 1\nChanges:", "2 1": "Got 2\nChanges:\n3", "3 2": "Got 3\nChanges:\n5" });
  const stages = [
    { id: "01", marks: 5, tests: later },
    { id: "02", marks: 5, tests: later.slice(1) },
  ];
  const { passedAfter } = await searchWith([], inMain(`${READ}printf("Got %d\\n", n);`), { keys: { stages } });
  expect(passedAfter).toBe(0);
});

test("a correction that would break a test that passed is not made", async () => {
  const tests = testsFrom({ 1: "Value 1", 2: "value 2", 3: "value 3", 4: "value 4", 5: "value 5" });
  const { slips } = await searchWith(tests, inMain(`${READ}printf("Value %d\\n", n);`));
  expect(slips).toEqual([]);
});
