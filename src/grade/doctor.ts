import { availableParallelism } from "node:os";
import { LANGUAGES } from "../languages/find.ts";
import { exercisesOf } from "../model/lab.ts";
import type { Language } from "../model/language.ts";
import type { Suite } from "../model/suite.ts";
import type { BuildSettings, Check, Toolchain } from "../model/toolchain.ts";
import { COMMAND_LIMITS } from "../sandbox/build-step.ts";
import { RAISE_LIMITS, raiseLimits } from "../sandbox/inherited-limits.ts";
import { openPlainLane } from "../sandbox/plain-lane.ts";
import { findSandbox } from "../sandbox/sandbox.ts";
import { SupervisedLane } from "../sandbox/supervised-lane.ts";
import { HarnessError } from "../support/errors.ts";
import { VERSION } from "../support/version.ts";
import { openMachine, versionOf } from "../testing/machine.ts";
import { withRuntimeSettings } from "../testing/open-toolchain.ts";
import { troubleWith } from "../testing/try-toolchain.ts";
import { proveToolchain } from "./prove-toolchain.ts";

const NO_SUITE: BuildSettings = { files: [], provided: [], flags: [], stages: [] };

async function checkToolchain(name: string, toolchain: Toolchain): Promise<Check[]> {
  const { tools, buildSample, examine } = toolchain;
  const sandbox = await findSandbox(tools, []);
  const lane = "bwrap" in sandbox ? new SupervisedLane(sandbox) : openPlainLane(tools, undefined);
  const box = withRuntimeSettings(lane, NO_SUITE);
  try {
    const works = await attempt(name, async () => {
      const trouble = buildSample && (await troubleWith(NO_SUITE, await buildSample(box)));
      if (trouble) throw new HarnessError(`${tools[0]?.path} ${trouble}`, "Put another one first on PATH.");
      return versionOf(tools[0]);
    });
    return works.ok && examine ? [works, ...(await examine(box))] : [works];
  } finally {
    await box.close();
  }
}

async function checkLanguage({ name: language, startsQuickly, openToolchain }: Language): Promise<Check[]> {
  if (!openToolchain) return [];
  const name = startsQuickly ? `${language} compiler` : language;
  const checks = await openToolchain(NO_SUITE).then(
    (toolchain) => checkToolchain(name, toolchain),
    (error) => [failedCheck(name, error)],
  );
  const forWhom = (remedy?: string): string | undefined => remedy && `${remedy} Only ${language} suites need it.`;
  return checks.map((check) => (check.name === name ? { ...check, remedy: forWhom(check.remedy) } : check));
}

async function checkSandbox(): Promise<string> {
  const sandbox = await findSandbox([], []);
  if ("bwrap" in sandbox) return `bubblewrap (${sandbox.bwrap}) and the supervisor, with CPU-time limits`;
  throw new HarnessError(`${sandbox.problem}; "test" runs without it, "mark" needs --no-sandbox`, sandbox.remedy);
}

function failedCheck(name: string, error: unknown): Check {
  if (!(error instanceof HarnessError)) throw error;
  return { name, ok: false, found: error.problem, remedy: error.remedy };
}

async function attempt(name: string, check: () => Promise<string>): Promise<Check> {
  try {
    return { name, ok: true, found: await check() };
  } catch (error) {
    return failedCheck(name, error);
  }
}

async function checkLimits(): Promise<string> {
  const low = await raiseLimits([COMMAND_LIMITS]);
  if (low) throw new HarnessError(low, RAISE_LIMITS);
  return "no ulimit is lower than a program may need";
}

/** What `mark` does before it marks. */
async function checkSuite(suite: Suite): Promise<string> {
  const machine = await openMachine(suite, { sandbox: "preferred" });
  await proveToolchain(suite, machine);
  const proof = suite.model ? "its model solution passes every test" : "its tools work";
  return `${[suite.name, suite.exercise?.id ?? []].flat().join(" ")}: ${proof}, ${machine.sandboxed ? "in" : "without"} the sandbox`;
}

/** Tries each thing that stagemark can use, and whether a suite could be marked here. */
export async function examineMachine(suite?: Suite): Promise<Check[]> {
  const checks: Check[] = [
    {
      name: "stagemark",
      ok: true,
      found: `${VERSION}, on Node ${process.version}, with ${availableParallelism()} cores`,
    },
    await attempt("limits", checkLimits),
  ];
  for (const language of LANGUAGES) checks.push(...(await checkLanguage(language)));
  checks.push(await attempt("sandbox", checkSandbox));
  for (const exercise of suite ? exercisesOf(suite) : [])
    checks.push(await attempt("suite", () => checkSuite(exercise)));
  return checks;
}
