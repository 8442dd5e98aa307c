import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../src/slips/draft.ts";

const draftOf = (text) => Draft.of([{ name: "a.c", text }]);

/** Replaces the first `find` in the draft as it now is. */
function correcting(draft, find, text) {
  const start = draft.files[0].text.indexOf(find);
  return { kind: "wording", summary: "", changes: [{ file: "a.c", start, end: start + find.length, text }] };
}

test("a later correction is stated against the lines as they were handed in", () => {
  const start = draftOf("one\ntwo\nthree\n");
  const first = correcting(start, "one", "zero\none");
  const middle = start.with(first);
  const second = correcting(middle, "three", "3");
  const end = middle.with(second);
  expect(end.editsOf([second])).toEqual([{ file: "a.c", line: 3, before: "three", after: "3" }]);
  expect(end.editsOf([first])).toEqual([{ file: "a.c", line: 1, before: "one", after: "zero\none" }]);
  expect(end.lineOf("a.c", end.files[0].text.indexOf("3"))).toBe(3);
  expect(end.only([second]).files[0].text).toBe("one\ntwo\n3\n");
});

test("a correction cannot rewrite the text of an earlier one", () => {
  const start = draftOf("a b");
  const middle = start.with(correcting(start, "a", "xyz"));
  expect(middle.with(correcting(middle, "y", "q"))).toBeUndefined();
});

test("making every edit gives the source that was run, but for blank lines", () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n"), maxLength: 12 });
  const word = fc.string({ unit: fc.constantFrom("x", "y", "\n"), maxLength: 3 });
  const squeezed = (source) => source.replaceAll("\n", "");
  fc.assert(
    fc.property(text, fc.array(fc.tuple(fc.nat(15), fc.nat(3), word), { maxLength: 4 }), (source, steps) => {
      let draft = draftOf(source);
      for (const [at, length, added] of steps) {
        const now = draft.files[0].text;
        const [start, end] = [Math.min(at, now.length), Math.min(at + length, now.length)];
        const next = draft.with({ kind: "logic", summary: "", changes: [{ file: "a.c", start, end, text: added }] });
        if (next) expect(next.files[0].text).toBe(now.slice(0, start) + added + now.slice(end));
        draft = next ?? draft;
      }
      const lines = source.split("\n");
      for (const { line, after } of draft.editsOf(draft.corrections)) lines[line - 1] = after;
      expect(squeezed(lines.join("\n"))).toBe(squeezed(draft.files[0].text));
    }),
    { seed: 1, numRuns: 500 },
  );
});
