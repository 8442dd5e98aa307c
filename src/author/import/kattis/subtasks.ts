// A scoring problem's groups of tests as stages. The older format scores them by flags of its default grader, and the
// newer one by `max_score` and `score_aggregation`.
import { UsageError } from "../../../support/errors.ts";
import { groupBy } from "../../../support/group.ts";
import type { Config } from "../config.ts";
import type { Remark } from "../conversion.ts";
import type { Package } from "./cases.ts";

export interface Subtask {
  /** Its folder, under data/. */
  group: string;
  marks: number;
  allOrNothing: boolean;
  /** The .in files, under data/. */
  inputs: string[];
}

type Changed = (config: Config | undefined, text: string) => void;

function pointsOf(config: Config | undefined, key: string, usual: number): number {
  const value = config?.value(key) ?? usual;
  if (Number(value) >= 0 && Number.isFinite(Number(value))) return Number(value);
  throw new UsageError(`${config?.file}: ${key} should be a number of zero or more`, "Correct it.");
}

/** By the folder within `group` that they are in. Those that are in none come under `group` itself. */
function byFolder(group: string, inputs: readonly string[]): Map<string, string[]> {
  const depth = group.split("/").length;
  return groupBy(inputs, (path) =>
    path
      .split("/")
      .slice(0, -1)
      .slice(0, depth + 1)
      .join("/"),
  );
}

/** The least of some scores. It is exact only if each of them is all or nothing. */
function leastOf(group: string, parts: readonly Subtask[], onInexact: () => void): Subtask[] {
  if (parts.some((part) => !part.allOrNothing && part.inputs.length > 1)) onInexact();
  const marks = Math.min(...parts.map((part) => part.marks));
  return [{ group, marks, allOrNothing: true, inputs: [...new Set(parts.flatMap((part) => part.inputs))] }];
}

/** The nearest testdata.yaml that sets a key. */
function setterOf(group: string, key: string, { configs }: Package): Config | undefined {
  const folders = ["data", ...group.split("/").filter(Boolean)];
  const paths = folders.map((_, index) => `${folders.slice(0, index + 1).join("/")}/testdata.yaml`);
  return paths.map((path) => configs.get(path)).findLast((config) => config?.value(key) !== undefined);
}

function legacyGroup(group: string, inputs: string[], from: Package, changed: Changed): Subtask[] {
  const setter = (key: string): Config | undefined => setterOf(group, key, from);
  const flags = setter("grader_flags")?.words("grader_flags") ?? [];
  const mode = flags.findLast((flag) => ["sum", "avg", "min", "max"].includes(flag)) ?? "sum";
  const differs = (key: string, how: string): void => changed(setter(key), `${group}: ${how}`);
  if (Number(setter("reject_score")?.value("reject_score") ?? 0) !== 0)
    differs("reject_score", "a failed test scores 0");
  const each = pointsOf(setter("accept_score"), "accept_score", 1);
  const parts = [...byFolder(group, inputs)].flatMap(([folder, own]): Subtask[] => {
    if (folder !== group) return legacyGroup(folder, own, from, changed);
    const allOrNothing = mode === "min";
    return [{ group, marks: mode === "sum" ? each * own.length : each, allOrNothing, inputs: own }];
  });
  if (mode === "min")
    return leastOf(group, parts, () => differs("grader_flags", "it is all or nothing, not the least of its parts"));
  if (inputs.length === 1) return parts;
  if (mode === "max" || (mode === "avg" && parts.length > 1))
    differs("grader_flags", `its scores are added, in place of their ${mode}`);
  const isOnePart = parts.length === 1 && parts[0]?.group !== group;
  if (!isOnePart && setter("on_reject")?.value("on_reject") !== "continue")
    differs("on_reject", "what follows a failure still earns its marks, where Kattis stops");
  else if (group === "secret" && !flags.includes("accept_if_any_accepted") && !flags.includes("always_accept"))
    differs("grader_flags", "a solution that fails a test earns the rest, where Kattis does not accept it");
  return parts;
}

function legacySubtasks(sample: string[], secret: string[], from: Package, changed: Changed): Subtask[] {
  if (from.problem.value("scoring", "objective") === "min" || from.problem.value("grading", "objective") === "min")
    changed(from.problem, "a higher score is the better one here, though the objective is min");
  const root = from.configs.get("data/testdata.yaml");
  const parts = secret.length > 0 ? legacyGroup("secret", secret, from, changed) : [];
  if (sample.length === 0) return parts;
  if (root?.words("grader_flags")?.includes("ignore_sample"))
    return [{ group: "sample", marks: 0, allOrNothing: false, inputs: sample }, ...parts];
  changed(root, "the sample's score is added to the rest, and failing it costs nothing more");
  return [...legacyGroup("sample", sample, from, changed), ...parts];
}

function currentSubtasks(sample: string[], secret: string[], from: Package, changed: Changed): Subtask[] {
  const configOf = (group: string): Config | undefined =>
    from.configs.get(`data/${group}/test_group.yaml`) ?? from.configs.get(`data/${group}/testdata.yaml`);
  const partOf = (group: string, inputs: string[]): Subtask => {
    const [config, isTop] = [configOf(group), group === "secret"];
    const how = config?.value("score_aggregation") ?? (isTop ? "sum" : "pass-fail");
    if (!["sum", "min", "pass-fail"].includes(String(how)))
      throw new UsageError(`${config?.file}: score_aggregation "${how}" is not known`, "Write pass-fail, sum or min.");
    const most = config?.value("max_score") ?? (isTop ? 100 : "unbounded");
    const isOpen = most === "unbounded" || config?.value("scoring") !== undefined;
    if (isOpen) changed(config, `${group}: it has no max_score, so each test is worth one mark`);
    return {
      group,
      marks: isOpen ? inputs.length : pointsOf(config, "max_score", 100),
      allOrNothing: how !== "sum",
      inputs,
    };
  };
  const folders = [...byFolder("secret", secret)];
  const hasGroups = folders.some(([folder]) => folder !== "secret" && configOf(folder));
  const groups = hasGroups ? folders.map(([folder, inputs]) => partOf(folder, inputs)) : [partOf("secret", secret)];
  const samples = { group: "sample", marks: 0, allOrNothing: false, inputs: sample };
  const known = [samples, ...groups];

  /** A group that must pass first is tested again within the one that needs it. */
  const needs = (group: string, chain: readonly string[] = []): string[] =>
    (chain.includes(group) ? [] : (configOf(group)?.words("require_pass") ?? [])).flatMap((name) => {
      const needed = known.find((other) => other.group === name);
      if (!needed) changed(configOf(group), `${group}: it does not wait for ${name}, which is not among the tests`);
      return needed ? [...needs(name, [...chain, group]), ...needed.inputs] : [];
    });
  const parts = groups.map((part) => {
    const needed = [...needs("secret"), ...needs(part.group)];
    if (part.allOrNothing) return { ...part, inputs: [...new Set([...needed, ...part.inputs])] };
    if (needed.length > 0) changed(configOf(part.group), `${part.group}: it earns its marks though require_pass fails`);
    return part;
  });
  const top = hasGroups ? configOf("secret")?.value("score_aggregation") : "sum";
  const inexact = (): void => changed(configOf("secret"), "secret: it is all or nothing, not the least of its parts");
  if (top === "pass-fail") return [samples, partOf("secret", [...new Set(parts.flatMap((part) => part.inputs))])];
  return [samples, ...(top === "min" ? leastOf("secret", parts, inexact) : parts)];
}

/** `inputs` are under data/. */
export function subtasksOf(inputs: readonly string[], from: Package, remarks: Remark[]): Subtask[] {
  const changed: Changed = (config, text) =>
    void remarks.push({ kind: "changed", file: (config ?? from.problem).file, text, tests: [] });
  const [sample = [], secret = []] = ["sample/", "secret/"].map((top) => inputs.filter((path) => path.startsWith(top)));
  const isLegacy = String(from.problem.value("problem_format_version") ?? "legacy").startsWith("legacy");
  return (isLegacy ? legacySubtasks : currentSubtasks)(sample, secret, from, changed).filter(
    (part) => part.inputs.length > 0,
  );
}
