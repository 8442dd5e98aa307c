// Where the tests only call functions, `main` is the student's own place to try them, with whatever numbers they like.
import { exercisesOf } from "../../../model/lab.ts";
import type { StyledSuite } from "../../../model/style-review.ts";
import type { Suite } from "../../../model/suite.ts";
import { kindsOf } from "../../../test-kinds/find.ts";
import { io } from "../../../test-kinds/io/index.ts";
import type { FunctionSpec } from "../calls/notation/spec.ts";
import { type Source, textOf } from "./source.ts";
import type { CourseCode } from "./starter.ts";

/** The functions that tests call in a file. Undefined if a test may run it as a program. */
function testedIn(suite: StyledSuite, file: string): string[] | undefined {
  if (!suite.stages) return undefined;
  const all = exercisesOf(suite as Suite);
  const owners = all.filter(({ files }) => files.some(({ name }) => name === file));
  const exercises = owners.length > 0 ? owners : all;
  if (exercises.some((it) => !it.functions || kindsOf(it).includes(io))) return undefined;
  return exercises.flatMap(({ functions }) => (functions as FunctionSpec).prototypes.map(({ name }) => name));
}

function reachedFrom(roots: readonly string[], submission: readonly Source[]): Set<string> {
  const bodies = submission.flatMap((source) => source.functions.map(({ name, node }) => ({ source, name, node })));
  const reached = new Set(roots);
  for (const caller of reached) {
    for (const { source, node } of bodies.filter(({ name }) => name === caller)) {
      for (const token of source.tokens.slice(node.from, node.to)) {
        if (token.type === "identifier") reached.add(textOf(source, token));
      }
    }
  }
  return reached;
}

/** `main`, and the functions that only it uses, if they are no part of what was asked for. */
export function trialFunctions(
  suite: StyledSuite,
  file: string,
  submission: readonly Source[],
  course: CourseCode,
): Set<string> {
  const tested = testedIn(suite, file);
  if (!tested) return new Set();
  const given = course.sources.flatMap(({ functions }) => functions.map(({ name }) => name));
  const askedFor = reachedFrom([...tested, ...given.filter((name) => name !== "main")], submission);
  return new Set([...reachedFrom(["main"], submission)].filter((name) => !askedFor.has(name)));
}
