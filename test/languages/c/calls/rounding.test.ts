import { expect, test } from "vitest";
import { grade, oneStage, suiteOf, verdictsOf } from "../../../support/grading.ts";

test("results that differ only by rounding agree, and others do not", async () => {
  const cases = [
    ["passed", "same_float(1.2345651) => 1.2345649"],
    ["passed", "same(0.12345678901251) => 0.12345678901249"],
    ["passed", "same_float(0.9999994) => 1"],
    ["passed", "left_over(0.1, 0.2, 0.3) => 0"],
    ["passed", "float v[] = {2, 1.2345651};\nsame_int(1) => 1\nshow(v) => {2, 1.2345649}"],
    ["passed", "same(0) => 5.55111512313e-17"],
    ["passed", "left_over(0.1, 0.2, 0.3) => -1.22464679915e-16"],
    ["passed", "same_float(0) => 1.49012e-8"],
    ["wrong-output", "same(0.001) => 5.55111512313e-17"],
    ["wrong-output", "same(0) => 1e-15"],
    ["wrong-output", "same(0) => 3.31303507512e-19"],
    ["wrong-output", "same_float(0) => 5.5e-7"],
    ["wrong-output", "same_float(1.23458) => 1.23456"],
    ["wrong-output", "same(1.23457) => 1.23456"],
    ["wrong-output", "same(0.000000001) => 0"],
    ["wrong-output", "same(0) => 0.00000000000000000066"],
    ["wrong-output", "same_int(1234567890124) => 1234567890123"],
  ];
  const prototypes = [
    "float same_float(float a)",
    "double same(double a)",
    "long same_int(long a)",
    "double left_over(double a, double b, double c)",
  ];
  const suite = await suiteOf({
    functions: { prototypes: `${prototypes.join(";\n")};` },
    stages: oneStage(cases.map(([, calls], i) => ({ id: `t${i}`, calls }))),
  });
  const source = prototypes.map((head, i) => `${head} { return ${i < 3 ? "a" : "a + b - c"}; }\n`).join("");
  expect(Object.values(verdictsOf(await grade(suite, source)))).toEqual(cases.map(([verdict]) => verdict));
});
