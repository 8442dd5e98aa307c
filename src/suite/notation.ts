import { languageOf } from "../languages/find.ts";
import type { Suite } from "../model/suite.ts";
import type { Notation, TestKind } from "../model/test-kind.ts";

/** How a suite writes its tests of one kind. */
export function notationOf(suite: Pick<Suite, "language" | "functions">, kind: TestKind): Notation {
  return kind.notation(suite, languageOf(suite));
}
