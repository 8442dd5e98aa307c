// What a students' edition must not hold, and the places where a tutor may have put it by mistake.

import { readFileSync } from "node:fs";
import { languageOfSource } from "../../languages/find.ts";
import { exercisesOf, idOf, labOf } from "../../model/lab.ts";
import type { Stage, Suite, Test } from "../../model/suite.ts";
import { testName } from "../../suite/recordings.ts";
import { testsOf } from "../../suite/select.ts";
import { cleanText } from "../../support/encoding.ts";
import { SuiteError, UsageError } from "../../support/errors.ts";
import type { NamedFile } from "../../support/files.ts";

/** A shorter text, such as "10" or "Invalid", turns up inside others by chance. */
const MIN_TELLING_LENGTH = 12;

function hiddenTests(suite: Suite): Test[] {
  return testsOf(suite).filter((test) => test.hidden);
}

function visibleTests(suite: Suite): Test[] {
  return testsOf(suite).filter((test) => !test.hidden);
}

function textOf(parts: readonly (Buffer | string | undefined)[]): string {
  return parts.map((part) => part?.toString() ?? "").join("\0");
}

function inputsOf({ input }: Test): (Buffer | string | undefined)[] {
  const { text, args, command, env, files } = input;
  return [text, args.join(" "), command, ...Object.values(env ?? {}), ...files.map((file) => file.content)];
}

function contentsOf(test: Test): string[] {
  const { output, stderr, files } = test.expected;
  return [...inputsOf(test), output, stderr, ...files.map((file) => file.content)].map((part) => textOf([part]).trim());
}

/** Provided files that hidden tests name, and nothing else does. */
function onlyForHiddenTests(suite: Suite): NamedFile[] {
  const hidden = textOf(hiddenTests(suite).flatMap(inputsOf));
  const programs = exercisesOf(suite).flatMap(({ build, run, flags, starter, provided, model = [] }) => [
    ...[build, run, ...flags],
    ...[...starter, ...provided, ...model].map((file) => file.content),
  ]);
  const rest = textOf([...programs, ...visibleTests(suite).flatMap(inputsOf)]);
  const isCode = (name: string): boolean => {
    const language = languageOfSource(name);
    const isLinked = language?.startsQuickly && exercisesOf(suite).some((each) => each.language === language.id);
    return isLinked || suite.files.some((file) => file.name === name);
  };
  return suite.provided.filter(({ name }) => !isCode(name) && hidden.includes(name) && !rest.includes(name));
}

/** The files that students get besides the tests' own. */
function handedOut(suite: Suite): NamedFile[] {
  const checkers = new Set(visibleTests(suite).flatMap((test) => test.compare.checker?.files ?? []));
  return [...exercisesOf(suite).flatMap(({ starter, provided }) => [...starter, ...provided]), ...checkers];
}

function refuseCopies(suite: Suite, files: readonly NamedFile[]): void {
  const remedy = 'Keep it out of "starter", "provided" and the commands of checkers, generators and validators.';
  const copies = (suite.model ?? []).map((model) => files.find((file) => file.content.equals(model.content)));
  if (copies.length > 0 && copies.every(Boolean)) {
    throw new UsageError(`students would get the model solution, as ${copies[0]?.name}`, remedy);
  }
  for (const path of new Set(hiddenTests(suite).map((test) => test.at.file))) {
    const yaml = cleanText(readFileSync(path));
    const copy = files.find((file) => file.content.equals(yaml));
    if (copy) throw new UsageError(`students would get the hidden tests, as ${copy.name}`, remedy);
  }
}

function refuseQuotations(suite: Suite, files: readonly NamedFile[], secretsOf = contentsOf): void {
  const visible = visibleTests(suite);
  const places = [
    ...files.map(({ name, content }) => ({ name, text: content.toString().trim() })),
    ...visible.map((test) => ({ name: `the hint of ${testName(test)}`, text: test.hint ?? "" })),
  ];
  const known = textOf(visible.flatMap(contentsOf));
  for (const test of hiddenTests(suite)) {
    for (const secret of secretsOf(test).filter(Boolean)) {
      const telling = secret.length >= MIN_TELLING_LENGTH;
      const place = places.find(({ text }) => (telling ? text.includes(secret) : text === secret));
      if (!place || known.includes(secret)) continue;
      const problem = `students would find the input or output of hidden test ${testName(test)} in ${place.name}`;
      throw new SuiteError([{ at: test.at, problem, remedy: "Take it out of there, or make the test visible." }]);
    }
  }
}

/** For the `files` of a reference. Within them, `solutions` hold the messages that hidden tests expect, and the words that they type. */
export function refuseSecretsIn(suite: Suite, { files, solutions }: Record<"files" | "solutions", NamedFile[]>): void {
  for (const exercise of exercisesOf(suite)) refuseCopies(exercise, files);
  refuseQuotations(
    suite,
    files.filter((file) => !solutions.includes(file)),
  );
  const typedBy = (test: Test): string[] => {
    const texts = inputsOf(test).map((part) => textOf([part]).trim());
    return texts.filter((text) => /\s/.test(text)).flatMap((text) => [text, JSON.stringify(text).slice(1, -1)]);
  };
  refuseQuotations(suite, solutions, typedBy);
}

function noticesOf(suite: Suite, edition: Suite, withheld: readonly NamedFile[]): string[] {
  const inputs = new Set(visibleTests(suite).map((test) => textOf(inputsOf(test))));
  const twins = hiddenTests(suite).filter((test) => inputs.has(textOf(inputsOf(test))));
  const emptied = suite.stages.filter(({ id }) => !edition.stages.some((stage) => stage.id === id));
  const checkers = new Set(visibleTests(edition).flatMap((test) => test.compare.checker?.command ?? []));
  return [
    ...twins.map((test) => `Hidden test ${testName(test)} has the same input as a visible test.`),
    ...emptied.map(({ id }) => `Stage ${id} has only hidden tests, and is left out.`),
    ...withheld.map(({ name }) => `${name} is named only by hidden tests, and is left out.`),
    ...[...checkers].map((command) => `Students can read the checker: ${command}`),
  ];
}

/** An exercise is known by its first stage, and one exercise alone is no lab. */
function cutDown(suite: Suite, stages: Stage[], withheld: readonly NamedFile[]): Suite {
  const left = exercisesOf({ ...suite, stages }).map((each) => ({
    ...each,
    provided: each.provided.filter(({ name }) => !withheld.some((file) => file.name === name)),
    exercise: each.exercise && { ...each.exercise, id: each.stages[0]?.id ?? "" },
  }));
  return left.length > 1 ? labOf({ ...suite, stages }, left) : { ...(left[0] as Suite), exercise: undefined };
}

/** `submit` takes only the files that the edition names, so students would lose the exercise's marks. */
function refuseLostExercise(suite: Suite, edition: Suite): void {
  for (const exercise of exercisesOf(suite)) {
    const lost = exercise.files.find(({ name }) => !edition.files.some((kept) => kept.name === name));
    if (!lost) continue;
    throw new UsageError(
      `every test of ${idOf(exercise)} is hidden, so students could not test or hand in ${lost.name}`,
      'Give it a visible test. One with "weight: 0" earns nothing.',
    );
  }
}

/** The suite as students may see it. Throws if a file that they need would give a secret away. */
export function withoutSecrets(suite: Suite): { suite: Suite; notices: string[] } {
  const stages = suite.stages.flatMap((stage) => {
    const tests = stage.tests.filter((test) => !test.hidden);
    return tests.length > 0
      ? [{ ...stage, tests, marks: tests.some((test) => test.weight > 0) ? stage.marks : 0 }]
      : [];
  });
  if (stages.length === 0) throw new UsageError(`every test of ${suite.name} is hidden`, "Make some of them visible.");
  const withheld = onlyForHiddenTests(suite);
  const edition = cutDown(suite, stages, withheld);
  refuseLostExercise(suite, edition);
  for (const exercise of exercisesOf(suite)) refuseCopies(exercise, handedOut(edition));
  refuseQuotations(suite, handedOut(edition));
  return { suite: edition, notices: noticesOf(suite, edition, withheld) };
}
