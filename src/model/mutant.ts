import type { NamedFile } from "../support/files.ts";
import type { Suite } from "./suite.ts";

/** One small mistake that can be planted in a model solution. */
export interface Mutant {
  /** From 1; 0 stands for the model itself. */
  id: number;
  file: string;
  line: number;
  lastLine: number;
  /** For people: "`i < n` becomes `i <= n`". */
  change: string;
}

/**
 * Plants every mutant in one program, in which STAGEMARK_MUTANT switches one on, and which stops after STAGEMARK_STEPS
 * steps. With none on, it writes to stderr \x01m ID \x02 for each mutant that would have changed a value, and
 * \x01s COUNT \x02 for the steps that it took.
 */
export interface Mutator<Planted extends Mutant = Mutant> {
  find(model: readonly NamedFile[], suite: Suite): Promise<Planted[]>;
  plant(model: readonly NamedFile[], mutants: readonly Planted[]): NamedFile[];
  /** Compiler flags for that program. */
  flags: string[];
  /** The mutants to leave out, after a build that failed with this log. */
  blame(log: string, mutants: readonly Planted[]): Planted[];
}
