import { expect, test } from "vitest";
import { linkageOf } from "../../../src/languages/c/linkage.ts";

test("a file's exports go by its present name, whatever it was read as before", () => {
  const content = Buffer.from("int twice(int n) { return 2 * n; }\n");
  const exportsAs = (name) => [...linkageOf({ name, content }).exported];
  expect([exportsAs("twice.cpp"), exportsAs("twice.c")]).toEqual([["twice int"], ["twice"]]);
});
