import { deadlineOf, timeOfDayOf } from "../../marks/lateness.ts";
import { TESTS_ONLY } from "../../model/scheme.ts";
import { DEFAULT_STYLE } from "../../model/style-settings.ts";
import type { Suite } from "../../model/suite.ts";
import { UsageError } from "../../support/errors.ts";
import { exactly, sumOf, toNumber } from "../../support/fraction.ts";
import { type DateOrder, isTimeZone, readTime } from "../../support/written-time.ts";
import type { SuiteOutline } from "./row.ts";

/** What replaces parts of the suite's marking scheme for one run. */
export interface SchemeOptions {
  due?: string;
  timeZone?: string;
  /** How to read a date such as 01/04/2026, which is otherwise refused. */
  dateOrder?: DateOrder;
}

export function outlineOf(suite: Suite, options: SchemeOptions): SuiteOutline {
  const scheme = { ...(suite.marking ?? TESTS_ONLY), ...dueTime(suite, options) };
  const checksStyle = suite.style !== undefined || scheme.manual.some((part) => part.useStyleSuggestion);
  return {
    name: suite.name,
    title: suite.title,
    hash: suite.hash,
    scheme,
    autoMax: toNumber(sumOf(suite.stages.map(({ marks }) => exactly(marks)))),
    stages: suite.stages.map(({ id, title, marks, tests }) => ({ id, title, marks, tests: tests.map((it) => it.id) })),
    rubric: checksStyle
      ? (suite.style ?? DEFAULT_STYLE).rubric.map(({ id, title, marks }) => ({ id, title, marks }))
      : undefined,
  };
}

function dueTime({ marking }: Suite, options: SchemeOptions): { due?: number; timeZone?: string } {
  const { due, dateOrder, timeZone = marking?.timeZone } = options;
  if (timeZone !== undefined && !isTimeZone(timeZone)) {
    throw new UsageError(`--time-zone: "${timeZone}" is not a time zone`, "Write a name such as Australia/Sydney.");
  }
  if (due === undefined) return { timeZone };
  const usual = deadlineOf(marking);
  const timeOfDay = usual && timeOfDayOf(usual);
  const time = readTime(due, { timeZone, dateOrder, timeOfDay });
  if (typeof time !== "number") throw new UsageError(`--due: ${time.problem}`, time.remedy);
  return { due: time, timeZone: timeZone ?? /[+-]\d\d:\d\d$/.exec(due)?.[0] ?? "UTC" };
}
