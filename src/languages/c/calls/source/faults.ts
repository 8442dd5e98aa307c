import { editDistance, nearest } from "../../../../support/text.ts";
import type { Prototype } from "../notation/spec.ts";

/** Why a function cannot be called. */
export interface SourceFault {
  /** The function itself, or one that it needs. */
  culprit: string;
  kind: "missing" | "broken" | "signature";
  log: string;
  /** A field that the suite's struct has, and the student's lacks. */
  field?: string;
}

/** From the compiler's message about a call of the function. */
export function faultOfCall(culprit: string, message: string): SourceFault {
  const field = /no member named .(\w+)/.exec(message)?.[1];
  return { culprit, kind: /undeclared/.test(message) ? "missing" : "signature", log: "", field };
}

/** In words for the student. `others` are the submission's functions that the suite does not ask for. */
export function describeFault(
  prototype: Prototype,
  { culprit, kind, field }: SourceFault,
  others: readonly string[],
): string {
  const { name, text, result, parameters } = prototype;
  const types =
    result || parameters.some(({ data }) => data) ? ", and its types should be declared as they were given" : "";
  if (field) return `${name} needs a struct with the field ${field}: its types should be declared as they were given`;
  if (kind === "signature") return `${name} has the wrong signature: it should be ${text}${types}`;
  if (culprit !== name)
    return `${name} needs ${culprit}, which ${kind === "missing" ? "is not defined" : "does not compile"}`;
  if (kind === "broken") return `${name} does not compile`;
  const close = nearest(name, others);
  const misspelt = close && editDistance(close.toLowerCase(), name.toLowerCase()) <= name.length / 4;
  return `${name} is missing: ${misspelt ? `did you call it ${close}? It must be` : "write"} ${text}`;
}
