// Calls written in C, for the functions that a suite declares.

import type { Stage } from "../../../../model/suite.ts";
import type { Notation, ReadTest, WrittenTest } from "../../../../model/test-kind.ts";
import { failedAssertion } from "../../../../test-kinds/calls/transcript.ts";
import { NotationError } from "../../../../test-kinds/notation-error.ts";
import { spell } from "./codec-types.ts";
import { parseCalls } from "./parse.ts";
import { functionTest, traceOf } from "./read-test.ts";
import type { Constants, FunctionSpec } from "./spec.ts";

const DEFINITION = /^#define (\w+) (.*)\n/gm;

/** A function test's input starts with every constant; only those that its stage might not have are written. */
function callsOf({ constants }: FunctionSpec, stage: Stage, text: string): object {
  const changed = [...text.matchAll(DEFINITION)].filter(([line, name = "", value]) => {
    return constants[name] !== value || stage.tests.some((test) => !test.input.text.includes(line));
  });
  const define = Object.fromEntries(changed.map(([, name, value]) => [name, value]));
  return { define: changed.length > 0 ? define : undefined, calls: text.replace(DEFINITION, "") };
}

/** Each function does nothing and returns zero. */
function stubs({ prototypes, declared }: FunctionSpec): Buffer {
  const definitions = prototypes.map(({ text, returns, result }) => {
    const body =
      returns === "void" ? "" : `return ${result ? `(${spell(result)}){0}` : returns === "string" ? '""' : 0};`;
    return `${text.replace(/;$/, "")} { ${body} }\n`;
  });
  return Buffer.from(
    `#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n${declared?.source ?? ""}${definitions.join("")}`,
  );
}

function read(spec: FunctionSpec, { keys, stageKeys, stream, canGenerate }: WrittenTest): ReadTest {
  const { text, output, trace } = functionTest(spec, {
    calls: String(keys.calls),
    canGenerate,
    define: { ...(stageKeys.define as Constants), ...(keys.define as Constants) },
    stdout: stream("stdout")?.toString(),
  });
  return { text: Buffer.from(text), output: output === undefined ? undefined : Buffer.from(output), trace };
}

/** Only the arguments of calls may change: an assertion or an array's size is part of the assignment. */
const vary: Notation["vary"] = (calls, pick, change) => {
  const lines = calls.split(/(?<=\n)/);
  const open = [...lines.keys()].filter((at) => /^\s*(?!assert|show)\w+\(.*\d|= *\{.*\d/.test(lines[at] ?? ""));
  if (open.length === 0) return calls;
  const at = pick(open);
  return lines.with(at, (lines[at] ?? "").replace(/(?<=[({]).*(?=[)}])/, change)).join("");
};

export function callNotation(spec: FunctionSpec | undefined): Notation | undefined {
  if (!spec) return undefined;
  return {
    read: (written) => read(spec, written),
    write: (text, stage) => callsOf(spec, stage, text),
    subjectsOf: (text) =>
      spec.prototypes.map(({ name }) => name).filter((name) => new RegExp(`\\b${name}\\s*\\(`).test(text.toString())),
    isWellFormed(text): boolean {
      try {
        return Boolean(parseCalls(spec, text));
      } catch (error) {
        if (error instanceof NotationError) return false;
        throw error;
      }
    },
    checkRecording: (text, output) => ({ refusal: failedAssertion(output), trace: traceOf(spec, text, output) }),
    vary,
    emptyWork: (names) =>
      names
        .filter((name) => name.endsWith(".c"))
        .slice(0, 1)
        .map((name) => ({ name, content: stubs(spec) })),
  };
}
