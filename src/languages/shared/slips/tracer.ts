// What every language's instrumented programs have in common. The environment says what a run is for:
//
//   STAGEMARK_CANDIDATE  turns one of the candidates in the build on
//   STAGEMARK_STEPS      ends the run after so many steps, whatever the machine's load
//   STAGEMARK_TRACE      asks for a report on stderr, with up to so many events in order
//   STAGEMARK_BYTES      ends a traced run that prints more than this
//
// A report is letters, each with a number: r a point was reached, for one of the times that `Trace.passes` has; p it was
// passed now; c a call printed, and b how many bytes; s the steps taken; x the run was ended, and e a point that it was
// still passing; k the last point before a crash.

import { expectsWholeOutput } from "../../../compare/difference.ts";
import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { Outcome } from "../../../model/job.ts";
import type { Program } from "../../../model/program.ts";
import type { Tester, Trace, Tracer } from "../../../model/slip-language.ts";
import type { Test } from "../../../model/suite.ts";

const MAX_EVENTS = 30_000;
const REPORT_BYTES = 2 ** 20;
/** How much slower tracing can make a program. */
const SLOWDOWN = 4;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they set reports apart from the program's own stderr.
const REPORT = /\x01([a-z\d]*)\x02/g;

export function selecting(candidate: number | undefined, maxSteps: number): Record<string, string> {
  return { STAGEMARK_CANDIDATE: `${candidate}`, STAGEMARK_STEPS: `${maxSteps}` };
}

function readTrace(reports: string, passings: readonly { point: Point }[], calls: readonly CodeNode[]): Trace {
  const trace: Trace = { reached: new Set(), passes: [], events: [], steps: 0 };
  const recent = new Set<Point>();
  let call: CodeNode | undefined;
  for (let at = 0; at < reports.length; ) {
    const kind = reports[at++];
    let number = 0;
    for (; at < reports.length && reports.charCodeAt(at) <= 57; at++)
      number = number * 10 + reports.charCodeAt(at) - 48;
    const passing = passings[number];
    if (kind === "c") call = calls[number];
    else if (kind === "b" && call) trace.events.push({ call, bytes: number });
    else if (kind === "s") trace.steps = number;
    else if (kind === "x") trace.endless = recent;
    else if (!passing) continue;
    else if (kind === "p") trace.events.push(passing);
    else if (kind === "r") trace.passes.push(passing.point);
    else if (kind === "e") recent.add(passing.point);
    else if (kind === "k") trace.crash = passing.point;
  }
  return { ...trace, reached: new Set(trace.passes) };
}

/** `built` reports points and `calls` by their positions. */
export function tracerOf(built: Program, code: Code, calls: readonly CodeNode[], tester: Tester): Tracer | undefined {
  if (!built.build.ok) return undefined;

  const passings = code.points.map((point) => ({ point }));
  const traces = new WeakMap<Outcome, Trace>();
  const withoutReports = (raw: Outcome): Outcome => {
    // The program's own text and the reports come in turn.
    const parts = raw.stderr.toString("latin1").split(REPORT);
    const [own = "", reports = ""] = [0, 1].map((turn) => parts.filter((_, index) => index % 2 === turn).join(""));
    const outcome = { ...raw, stderr: Buffer.from(own, "latin1") };
    traces.set(outcome, readTrace(reports, passings, calls));
    return outcome;
  };
  // A program that is stopped from outside cannot send its report.
  const program: Program = {
    build: built.build,
    run: async (trials) =>
      (await built.run(trials.map((trial) => ({ ...trial, stopAfterLines: undefined, flush: undefined })))).map(
        withoutReports,
      ),
  };
  return async (tests, withEvents, maxSteps) => {
    const adapted = tests.map((test): Test => {
      const { input, limits, expected } = test;
      const env = {
        ...input.env,
        STAGEMARK_TRACE: `${withEvents ? MAX_EVENTS : 0}`,
        STAGEMARK_STEPS: `${maxSteps(test)}`,
        STAGEMARK_BYTES: `${expectsWholeOutput(test) ? 4 * expected.output.length + 4096 : limits.outputBytes}`,
      };
      const roomier = { ...limits, cpuMs: limits.cpuMs * SLOWDOWN, outputBytes: limits.outputBytes + REPORT_BYTES };
      return { ...test, input: { ...input, env }, limits: roomier };
    });
    return (await tester.run(program, adapted)).map((run, index) => ({
      run: { ...run, test: tests[index] as Test },
      trace: traces.get(run.outcome) ?? readTrace("", [], []),
    }));
  };
}
