// Gets as many of the tested functions to compile as possible. What they do not need, such as main and its game loop,
// is left out from the start, so a good file takes one compiler run. After a failed run, whatever the errors point at
// is left out too, with the functions that call it, and the rest is tried again. Line numbers never change.

import { type CompilerMessage, compilerErrors } from "../../../shared/compiler-log.ts";
import { undefinedNames } from "../../diagnostics.ts";
import type { Constants, Prototype } from "../notation/spec.ts";
import { calledIn } from "./callers.ts";
import { isSyntaxError, libraryClash } from "./diagnostics.ts";
import { faultOfCall, type SourceFault } from "./faults.ts";
import type { Part } from "./outline.ts";
import {
  defines,
  indexParts,
  mentions,
  namesCalledBy,
  neededParts,
  newName,
  partAt,
  type SourceFile,
} from "./sources.ts";
import { includesWindowsHeader } from "./visual-studio.ts";

/** In one log. The rest come up again in the next. */
const MAX_ERRORS = 100;

export class Salvage {
  readonly files: readonly SourceFile[];
  readonly parts: readonly Part[];
  readonly prototypes: readonly Prototype[];
  readonly constants: Constants;
  /** The student's names that are also the C library's or the course's. */
  readonly renamed: Set<string>;
  /** By function. */
  readonly faults = new Map<string, SourceFault>();
  readonly #dropped: Set<Part>;
  readonly #definitions: Map<string, Part[]>;
  readonly #callers: Map<string, Part[]>;
  /** Errors outside any function, which often explain those inside one. */
  #outerErrors = "";

  /** `reserved` are the names that the driver needs from the C library. */
  constructor(
    files: readonly SourceFile[],
    prototypes: readonly Prototype[],
    constants: Constants,
    reserved: ReadonlySet<string>,
  ) {
    this.files = files;
    this.parts = files.flatMap(({ parts }) => parts);
    this.prototypes = prototypes;
    this.constants = constants;
    this.#dropped = new Set(this.parts.filter(includesWindowsHeader));
    const functions = this.parts.filter(({ kind }) => kind === "function");
    this.#definitions = indexParts(functions, ({ names }) => names);
    this.#callers = indexParts(functions, (part) => (part.conditional ? [] : namesCalledBy(part)));
    const namesIn = (own: boolean, kinds: Part["kind"][]): string[] => {
      const parts = files.flatMap((file) => (file.own === own ? file.parts : []));
      return parts.flatMap(({ kind, names }) => (kinds.includes(kind) ? names : []));
    };
    const provided = namesIn(false, ["function"]);
    const clashes = (name: string): boolean => name !== "main" && (reserved.has(name) || provided.includes(name));
    this.renamed = new Set(namesIn(true, ["function", "declaration"]).filter(clashes));
    for (const { name } of prototypes) {
      // Whether any other mention is a definition, made by a macro or in the old style, is for the compiler to say.
      const mayDefine = (part: Part): boolean =>
        part.kind === "function" || part.kind === "prototype" ? defines(part, name) : mentions(part, name);
      if (!this.parts.some(mayDefine)) this.#lose(name, { culprit: name, kind: "missing", log: "" });
    }
  }

  /** The tested functions that have not been ruled out. */
  get available(): string[] {
    return this.prototypes.map(({ name }) => name).filter((name) => !this.faults.has(name));
  }

  /** What the next compiler run gets. */
  get kept(): Set<Part> {
    return neededParts(
      this.parts.filter((part) => !this.#dropped.has(part)),
      this.available,
    );
  }

  /** Takes in the log of a failed run. False if it shows nothing new to try. */
  learn(log: string): boolean {
    const progress = (): number => this.#dropped.size + this.faults.size + this.renamed.size;
    const before = progress();
    const { kept } = this;
    const errors = compilerErrors(log);
    const steps = [
      (): void => this.#renameClashes(errors),
      (): void => this.#dropFlawed(errors, kept),
      (): void => this.#dropErrors(errors, kept),
      (): void => this.#dropUnlinked(log, [...kept]),
    ];
    return steps.some((step) => {
      step();
      return progress() > before;
    });
  }

  #renameClashes(errors: readonly CompilerMessage[]): void {
    for (const name of errors.map(libraryClash)) if (name) this.renamed.add(name);
  }

  /** With a brace or a semicolon astray, the errors turn up in other functions. */
  #dropFlawed(errors: readonly CompilerMessage[], kept: ReadonlySet<Part>): void {
    if (!errors.some(isSyntaxError)) return;
    for (const { name, parts } of this.files) {
      for (const part of parts.filter((part) => part.flaw && kept.has(part))) {
        const place = `${name}:${(part.tokens[0]?.line ?? 0) + 1}:1`;
        this.#drop(part, `${place}: error: ${part.flaw}\n`);
      }
    }
  }

  #dropErrors(errors: readonly CompilerMessage[], kept: ReadonlySet<Part>): void {
    const outerErrors = this.#outerErrors;
    for (const error of errors.slice(0, MAX_ERRORS)) {
      const parts = error.places.flatMap((place) => partAt(this.files, place, kept) ?? []);
      const part = parts.find(({ kind }) => kind !== "macro") ?? parts[0];
      const called = error.places.map(({ file }) => calledIn(file)).find(Boolean);
      // A function may be innocent of errors that follow a bad declaration.
      if (this.#outerErrors !== outerErrors && (called || part?.kind === "function")) return;
      if (called && !this.faults.has(called)) this.faults.set(called, faultOfCall(called, error.message));
      else if (part && !called) this.#drop(part, error.text);
      if (isSyntaxError(error)) return;
    }
  }

  #dropUnlinked(log: string, kept: readonly Part[]): void {
    for (const [linked, complaint] of [...undefinedNames(log)].slice(0, MAX_ERRORS)) {
      const name = ["main", ...this.renamed].find((own) => newName(own) === linked) ?? linked;
      const fault = this.faults.get(name) ?? { culprit: name, kind: "missing", log: this.#outerErrors + complaint };
      this.#lose(name, fault);
      const code = kept.filter(({ kind }) => kind === "function" || kind === "declaration");
      if (code.some((part) => this.#dropped.has(part) && mentions(part, name))) continue;
      // No plain call is left, so it is a variable, is only pointed to, or is called by a macro or under an #if.
      const macros = kept.filter((part) => part.kind === "macro" && mentions(part, name));
      const spellings = new Set([name, ...macros.flatMap(({ names }) => names)]);
      for (const part of code)
        if (part.tokens.some(({ text }) => spellings.has(text))) this.#drop(part, complaint, fault);
    }
  }

  #drop(part: Part, log: string, inherited?: SourceFault): void {
    if (this.#dropped.has(part)) return;
    this.#dropped.add(part);
    const [name = ""] = part.names;
    if (part.kind !== "function") this.#outerErrors += log;
    else if (!this.#isDefined(name))
      this.#lose(name, inherited ?? { culprit: name, kind: "broken", log: this.#outerErrors + log });
  }

  /** Of two definitions, one may still stand. */
  #isDefined(name: string): boolean {
    return this.#definitions.get(name)?.some((part) => !this.#dropped.has(part)) ?? false;
  }

  /** Rules out a function and all that are sure to need it. */
  #lose(first: string, fault: SourceFault): void {
    const lost = new Set([first]);
    for (const name of lost) {
      if (!this.faults.has(name)) this.faults.set(name, fault);
      for (const caller of this.#callers.get(name) ?? []) this.#dropped.add(caller);
      for (const { names } of this.#callers.get(name) ?? [])
        for (const other of names) if (!this.#isDefined(other)) lost.add(other);
    }
  }
}
