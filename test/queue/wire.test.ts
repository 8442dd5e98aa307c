import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAddress } from "../../src/queue/address.ts";
import { fromBlob, toBlob } from "../../src/queue/blob.ts";
import { loadSuite } from "../../src/suite/load.ts";

test.each(["cs-chicken", "boulder-break"])("the %s suite arrives as it was sent", async (name) => {
  const suite = await loadSuite(name);
  expect(isDeepStrictEqual(fromBlob(toBlob(suite)), suite)).toBe(true);
});

test("any plain data arrives as it was sent", () => {
  const leaves = [fc.string(), fc.integer(), fc.constantFrom(undefined, null, Number.POSITIVE_INFINITY, "bytes")];
  const data = fc.anything({ values: [...leaves, fc.uint8Array().map((bytes) => Buffer.from(bytes))] });
  fc.assert(
    fc.property(data, (value) => void expect(fromBlob(toBlob(value))).toEqual(value)),
    { seed: 1 },
  );
});

test("a blob that is not what its hash says is refused, and so is data that is not plain", () => {
  expect(() => fromBlob({ ...toBlob("a"), bytes: toBlob("b").bytes })).toThrow(/does not match its hash/);
  expect(() => toBlob({ rules: () => {} })).toThrow(/function/);
});

test.each([
  ["redis://queue.example", "redis://queue.example", { host: "queue.example", port: 6379, db: 0, tls: undefined }],
  [
    "redis://ann:p%40ss@[::1]:7000/2",
    "redis://[::1]:7000/2",
    { host: "::1", username: "ann", password: "p@ss", db: 2 },
  ],
  [
    "rediss://:p@ss@queue.example",
    "rediss://queue.example",
    { password: "p@ss", tls: { servername: "queue.example" } },
  ],
])("%s is understood", (url, shown, options) => {
  expect(parseAddress(url)).toMatchObject({ shown, options });
});

test.each([
  "",
  "secret",
  "http://:secret@h",
  "redis://",
  "redis://:secret#1@h",
  "redis://u:12/secret@h",
  "redis://:secret%@h",
  "redis://h?password=secret",
])("%j is refused without being repeated", (url) => {
  expect(() => parseAddress(url)).toThrow(/^(?!.*secret)--queue is not a Redis URL/s);
});
