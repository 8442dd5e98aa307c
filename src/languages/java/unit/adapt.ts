// Honest work can stop a test class from compiling with nothing wrong in what it does. The test class gives way.
import type { Diagnostic } from "../../../model/language.ts";
import type { NamedFile } from "../../../support/files.ts";
import { childIn } from "../../../syntax/tree.ts";
import { memberAt, membersOf } from "./members.ts";

const JUNIT_IMPORT = /\bimport\s+org\.junit\.jupiter\.api\.\*\s*;/;
const HIDDEN_ANNOTATION = /^incompatible types: (\w+) cannot be converted to Annotation/;
const ALLOWANCE = "java.lang.Throwable ";

/** A student's method that declares a checked exception may be called all the same. */
async function allowingExceptions(file: NamedFile, errors: readonly Diagnostic[]): Promise<string> {
  let text = file.content.toString();
  const callers = errors.filter(({ message }) => message.startsWith("unreported exception"));
  if (callers.length === 0) return text;
  const members = await membersOf(file);
  const methods = new Set(callers.map((error) => memberAt(members, error)));
  for (const { node } of members.filter((member) => methods.has(member)).reverse()) {
    const body = node.type === "method_declaration" ? childIn(node, "body") : undefined;
    if (!body || text.slice(node.start, body.start).endsWith(ALLOWANCE)) continue;
    const joint = node.children.some(({ type }) => type === "throws") ? "," : " throws";
    text = `${text.slice(0, body.start)}${joint} ${ALLOWANCE}${text.slice(body.start)}`;
  }
  return text;
}

/** A student's own class Test or Order hides JUnit's from a wildcard import, but not from one by name. */
function importingByName(text: string, errors: readonly Diagnostic[]): string {
  const names = new Set(errors.flatMap(({ message }) => HIDDEN_ANNOTATION.exec(message)?.[1] ?? []));
  const imports = [...names].map((name) => ` import org.junit.jupiter.api.${name};`);
  return text.replace(JUNIT_IMPORT, `$&${imports.filter((line) => !text.includes(line)).join("")}`);
}

/** Undefined if none of the errors is of those kinds. Every line keeps its number. */
export async function adapt(file: NamedFile, errors: readonly Diagnostic[]): Promise<NamedFile | undefined> {
  const text = importingByName(await allowingExceptions(file, errors), errors);
  return text === file.content.toString() ? undefined : { ...file, content: Buffer.from(text) };
}
