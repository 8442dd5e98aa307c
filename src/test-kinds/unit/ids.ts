import type { UnitCase } from "../../model/unit.ts";
import { groupBy } from "../../support/group.ts";

const MAX_NAME_LENGTH = 90;

/** A case's function, with its class and file where that is not enough. A parameter may be secret, so it is a number. */
export function idsOf(cases: readonly UnitCase[]): string[] {
  const functionOf = ({ file, group, name }: UnitCase): string => `${file} ${group} ${name}`;
  const functions = groupBy(cases, functionOf);
  const firsts = [...functions.values()].map(([first]) => first);
  const namings = [
    ({ name }: UnitCase): string[] => [name],
    ({ group, name }: UnitCase): string[] => [group, name],
    ({ file, group, name }: UnitCase): string[] => [file.replace(/\.\w+$/, ""), group, name],
  ].map(
    (parts) =>
      (found: UnitCase): string =>
        parts(found)
          .filter(Boolean)
          .join(".")
          .replace(/[^\p{L}\p{N}_.]/gu, "_")
          .slice(-MAX_NAME_LENGTH),
  );
  return cases.map((found) => {
    const naming = namings.find((of) => firsts.filter((other) => of(other) === of(found)).length === 1);
    const name = naming?.(found) ?? `case${firsts.findIndex((other) => functionOf(other) === functionOf(found)) + 1}`;
    const alike = functions.get(functionOf(found)) ?? [found];
    return alike.length > 1 ? `${name}.${alike.indexOf(found) + 1}` : name;
  });
}
