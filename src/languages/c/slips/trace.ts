import type { Code, CodeNode, Point } from "../../../model/code.ts";
import type { Outcome } from "../../../model/job.ts";
import type { Program } from "../../../model/program.ts";
import type { Tester, Trace, Tracer } from "../../../model/slip-language.ts";
import type { Test } from "../../../model/suite.ts";
import { argumentsOf, calleeOf, standsAlone } from "../../../syntax/code.ts";
import { Instrumented, type Wrap } from "./instrument.ts";

const MAX_EVENTS = 30_000;
const REPORT_BYTES = 2 ** 20;
/** How much slower tracing can make a program. */
const SLOWDOWN = 4;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they set reports apart from the program's own stderr.
const REPORT = /\x01([a-z\d]*)\x02/g;

/** Puts a statement at a point. */
export function atPoint({ node, side }: Point, statement: string): Wrap {
  return (text) => {
    if (side === "inside") return `{ ${statement} ${text} }`;
    const both = side === "before" ? `${statement} ${text}` : `${text} ${statement}`;
    return standsAlone(node) ? `{ ${both} }` : both;
  };
}

function counting(call: CodeNode, id: number): Wrap | undefined {
  const name = calleeOf(call);
  if (/^(f|putc$)/.test(name) && !argumentsOf(call).some(({ text }) => text === "stdout")) return undefined;
  if (name.endsWith("puts")) return (text) => `stagemark_${text.replace("(", `(${id}, `)}`;
  return (text) => `stagemark_printed${name.endsWith("printf") ? "" : "_character"}(${id}, ${text})`;
}

function readTrace(reports: string, points: readonly Point[], calls: readonly CodeNode[]): Trace {
  const trace: Trace = { reached: new Set(), events: [], steps: 0 };
  const recent = new Set<Point>();
  const passings = points.map((point) => ({ point }));
  let call: CodeNode | undefined;
  for (let at = 0; at < reports.length; ) {
    const kind = reports[at++];
    let number = 0;
    for (; reports.charCodeAt(at) <= 57; at++) number = number * 10 + reports.charCodeAt(at) - 48;
    const passing = passings[number];
    if (kind === "c") call = calls[number];
    else if (kind === "b" && call) trace.events.push({ call, bytes: number });
    else if (kind === "s") trace.steps = number;
    else if (kind === "x") trace.endless = recent;
    else if (!passing) continue;
    else if (kind === "p") trace.events.push(passing);
    else if (kind === "r") trace.reached.add(passing.point);
    else if (kind === "e") recent.add(passing.point);
    else if (kind === "k") trace.crash = passing.point;
  }
  return trace;
}

export async function traceC(code: Code, tester: Tester): Promise<Tracer | undefined> {
  if (code.points.length === 0) return undefined;
  const source = new Instrumented(code);
  const calls = code.nodes.filter((node) => code.isPrint(node));
  for (const [id, call] of calls.entries()) {
    const wrap = counting(call, id);
    if (wrap) source.wrap(call, wrap);
  }
  for (const [id, point] of code.points.entries()) source.wrap(point.node, atPoint(point, `stagemark_pass(${id});`));
  const built = await source.build(tester);
  if (!built.build.ok) return undefined;

  const traces = new WeakMap<Outcome, Trace>();
  const withoutReports = (raw: Outcome): Outcome => {
    const stderr = raw.stderr.toString("latin1");
    const outcome = { ...raw, stderr: Buffer.from(stderr.replace(REPORT, ""), "latin1") };
    traces.set(outcome, readTrace([...stderr.matchAll(REPORT)].map(([, notes]) => notes).join(""), code.points, calls));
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
        STAGEMARK_BYTES: `${expected.anyOutput ? limits.outputBytes : 4 * expected.output.length + 4096}`,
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
