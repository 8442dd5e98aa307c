// "/n" for a line break runs into the next word, so the differences in the output do not show where it ends.
import type { Correction } from "../../model/correction.ts";
import { closest } from "../../syntax/code.ts";
import type { Observation } from "../observe.ts";
import { expectedText } from "./expectations.ts";

/** One correction, of every such escape that is printed; or none. */
export function slashCorrections({ code, segmenter, results }: Observation): Correction[] {
  const changes = segmenter.literals
    .filter(({ node }) => !node || closest(node, (outer) => code.isPrint(outer) || code.isRead(outer)))
    .flatMap(({ file, start, source }) =>
      [...source.matchAll(/\/(?=[nt])/g)]
        .filter(
          ({ index }) => !results.some(({ run }) => expectedText(run.test).includes(source.slice(index, index + 2))),
        )
        .map(({ index }) => ({ file, start: start + index, end: start + index + 1, text: "\\" })),
    );
  const summary = "An escape such as \\n is written with a backslash, and not with /.";
  return changes.length > 0 ? [{ kind: "layout", summary, changes, mistake: summary }] : [];
}
