// What each name in the code stands for. A doubt must not cost a stage, so only a call that is sure makes recursion.
import { basename, extname } from "node:path";
import type { ForbidTable, NameUse } from "../../model/forbid.ts";
import { groupBy } from "../../support/group.ts";
import { type CodePart, scopesOf, type UseSite } from "./outline.ts";

export interface Link extends UseSite, NameUse {
  /** The definitions that it may mean. */
  targets: CodePart[];
  isSure: boolean;
  /** The full names that it may have in a library, such as "math.sqrt". */
  paths: string[];
}

type Meaning = Pick<Link, "targets" | "isSure" | "paths">;

export function isRoutine({ kind }: CodePart): boolean {
  return kind === "function" || kind === "macro";
}

function fitting(parts: CodePart[], { arity }: NameUse): CodePart[] {
  // With too many arguments it is a library's function of the same name. With too few, a prototype may have defaults.
  const roomy = parts.filter((part) => arity === undefined || arity <= (part.arity?.[1] ?? arity));
  const fits = (part: CodePart): boolean => arity === undefined || arity >= (part.arity?.[0] ?? 0);
  return roomy.some(fits) ? roomy.filter(fits) : roomy;
}

export function linksOf(parts: readonly CodePart[], table: ForbidTable): Map<CodePart, Link[]> {
  const named = groupBy(
    parts.flatMap((part) => [...new Set(part.names)].map((name) => ({ name, part }))),
    ({ name }) => name,
  );
  const partsNamed = (name: string): CodePart[] => named.get(name)?.map(({ part }) => part) ?? [];
  const importsIn = groupBy(
    parts.flatMap(({ imports }) => imports),
    ({ file }) => file,
  );
  const modules = new Set(parts.map(({ file }) => basename(file, extname(file))));
  const types = new Map(parts.flatMap((part) => (isRoutine(part) ? [] : [...part.declared])));

  const meaningOf = (reference: NameUse, from: CodePart): Meaning => {
    const { name, receiver } = reference;
    const scopes = scopesOf(from);
    const classes = scopes.flatMap(({ owner }) => owner ?? []);
    const imports = importsIn.get(from.file) ?? [];
    const [first = "", ...rest] = [...(receiver?.split(/\.|::|->/) ?? []), name];
    const local = scopes.find((scope) => isRoutine(scope) && scope.declared.has(first));
    const alias = local ? undefined : imports.find(({ as }) => as === first);
    const path = [alias?.means ?? alias?.path ?? first, ...rest].join(".");
    const prefixes =
      alias || local ? [] : [...table.implied, ...imports.flatMap((each) => (each.as === "*" ? each.path : []))];
    const library = [path, ...prefixes.map((prefix) => `${prefix}.${path}`)];
    const [last = "", module = ""] = path.split(".").reverse();
    const all = partsNamed(last);
    const own = (targets: CodePart[], isSure = true): Meaning => {
      const routines = fitting(targets.filter(isRoutine), reference);
      // Python's last definition replaces the others; elsewhere they are overloads, of which any may be meant.
      const meant = table.libraryMethods && isSure ? routines.slice(-1) : routines;
      return {
        targets: [...meant, ...targets.filter((part) => !isRoutine(part))],
        isSure: isSure && meant.length === 1,
        paths: library,
      };
    };
    const outside: Meaning = { targets: [], isSure: false, paths: library };
    const free = all.filter(({ owner, outer }) => !owner && (!outer || !isRoutine(outer) || scopes.includes(outer)));

    if (alias)
      return modules.has(module)
        ? own(all.filter(({ file }) => basename(file, extname(file)) === module))
        : receiver
          ? outside
          : { ...outside, targets: partsNamed(name).filter(({ imports }) => imports.length > 0) };
    if (receiver === undefined) {
      const nested = free.filter(({ outer }) => outer && isRoutine(outer));
      if (nested.length > 0) return own(nested);
      const members = table.hasImplicitThis ? all.filter(({ owner }) => owner && classes.includes(owner)) : [];
      // In Java a method and a variable can share a name.
      if (members.length > 0 && reference.arity !== undefined) return own(members);
      const holder = reference.arity === undefined ? scopes.find(({ declared }) => declared.has(name)) : undefined;
      if (local || holder?.kind === "class") return { ...outside, paths: [] };
      const visible = free.filter((part) => part.kind !== "macro" || part !== from);
      const near = visible.filter(({ file }) => file === from.file);
      return { ...own(near.some(isRoutine) ? near : visible), ...(holder && { paths: [] }) };
    }
    const methods = all.filter(({ owner }) => owner);
    const holder = /\w+(?=(\[.*\])?\)?$)/.exec(receiver)?.[0] ?? "";
    const type = /^(this|self|cls)$/.test(receiver)
      ? classes[0]
      : (from.declared.get(holder) ?? types.get(holder) ?? holder);
    const ofType = methods.filter(({ owner }) => owner === type?.replace(/^(struct|class) |\w+::|<.*|\[.*/g, ""));
    if (ofType.length > 0) return own(ofType);
    if (table.implied.includes(receiver) || (!table.libraryMethods && /^[A-Z]/.test(receiver))) return outside;
    const isOwn = (maker: string): boolean => partsNamed(maker).some(({ kind }) => kind !== "variable");
    if (reference.makers && !reference.makers.some(isOwn)) return own(methods, false);
    // Without types, a method that only one class has, and no built-in type, must be that one.
    return own(
      methods,
      methods.length === 1 && table.libraryMethods?.test(name) === false && !receiver.startsWith("super"),
    );
  };
  return new Map(parts.map((part) => [part, part.references.map((each) => ({ ...each, ...meaningOf(each, part) }))]));
}

/** The parts that calls of these names can reach. A method needs its class to be reached too. */
export function reachedFrom(names: readonly string[], links: Map<CodePart, Link[]>): Set<CodePart> {
  const parts = [...links.keys()];
  const isNested = ({ outer }: CodePart): boolean => outer !== undefined && isRoutine(outer);
  const wanted = new Set(
    parts.filter(
      (part) =>
        part.kind === "file" ||
        (part.kind !== "variable" && !isNested(part) && part.names.some((name) => names.includes(name))),
    ),
  );
  const reached = new Set<CodePart>();
  const [classes, used] = [new Set<string>(), new Set(names)];
  for (let size = -1; size !== reached.size; ) {
    size = reached.size;
    for (const part of parts) {
      const isImplicit = part.isImplicit && (!part.runThrough || [...used].some((name) => part.runThrough?.test(name)));
      const isInner = part.outer !== undefined && reached.has(part.outer) && (isNested(part) || isImplicit);
      const isWanted = wanted.has(part) || isInner || (isImplicit && part.owner);
      if (reached.has(part) || !isWanted || (part.owner && !classes.has(part.owner))) continue;
      reached.add(part);
      if (part.kind === "class") classes.add(part.names[0] ?? "");
      for (const { name, targets } of (part.kind !== "file" && links.get(part)) || []) {
        used.add(name);
        for (const target of targets) wanted.add(target);
      }
    }
  }
  return reached;
}

/** The calls in a function that lead back to it. */
export function recursiveCalls(part: CodePart, links: Map<CodePart, Link[]>): Link[] {
  const callsIn = (from: CodePart): Link[] =>
    (links.get(from) ?? []).filter(({ isCall, isSure, targets }) => isSure && (isCall || targets[0]?.kind === "macro"));
  return callsIn(part).filter(({ targets }) => {
    const seen = new Set(targets.filter(isRoutine));
    for (const next of seen)
      for (const call of callsIn(next)) for (const target of call.targets.filter(isRoutine)) seen.add(target);
    return seen.has(part);
  });
}
