// A suite's command or a makefile starts compilers that stagemark never sees. So a script stands in for each of them on
// the job's PATH, and adds to whatever it is asked. One set of stand-ins may start another's.
import type { Job } from "../../model/job.ts";
import type { NamedFile } from "../../support/files.ts";
import { shellWord } from "../../support/text.ts";
import { COMPILER, isScript } from "./compiler-use.ts";

export interface StandIn {
  /** As the caller has it, which may be a path. */
  name: string;
  /** The compiler to start in its place, with the flags that the caller's own may overrule. */
  command: string[];
  /** The flags that overrule the caller's. */
  flags: string[];
}

export interface StandIns {
  /** What they are for, in one word. */
  purpose: string;
  compilers: StandIn[];
  /** For every program that is linked. */
  objects: NamedFile[];
  linkFlags: string[];
}

const FOLDER = ".stagemark-compilers";
const NO_LINK = "-c | -E | -S | -M | -MM | -r | -shared | -fsyntax-only | *-header";
const LINKED = "*.c | *.cc | *.cpp | *.cxx | *.C | *.s | *.S | *.o | *.a | -l* | - | @*";
/** AddressSanitizer cannot be linked statically. */
const WITHOUT_STATIC = 'for word; do shift; [ "$word" = -static ] || set -- "$@" "$word"; done';

/** Renamed, so that a makefile which cleans up, or links every object that it finds, passes them by. */
function linkedName({ name }: NamedFile): string {
  return `${name}.linked`;
}

function scriptOf({ command, flags }: StandIn, { objects, linkFlags }: StandIns, folder: string): Buffer {
  const call = ["exec", ...command.map(shellWord), '"$@"', ...flags].join(" ");
  const linked = objects.map((file) => `-x none "\${0%/*}/${linkedName(file)}"`);
  return Buffer.from(`#!/bin/sh
PATH=\${PATH##*/${folder}:} links=
${flags.some((flag) => flag.startsWith("-fsanitize=address")) ? WITHOUT_STATIC : ""}
for word; do
  case $word in ${NO_LINK}) ${call} ;; ${LINKED}) links=1 ;; esac
done
[ "$links" ] || ${call}
${[call, ...linked, ...linkFlags].join(" ")}
`);
}

function scriptName(compiler: string): string {
  return compiler.replaceAll("/", "_");
}

/** PATH has no say over a compiler that is called by its path, so the job is made to call its stand-in. */
function callingByName(job: Job, compilers: readonly StandIn[]): Job {
  const paths = compilers.map(({ name }) => name).filter((name) => name.includes("/"));
  if (paths.length === 0) return job;
  const changed = (text: string): string =>
    text.replace(COMPILER, (name) => (paths.includes(name) ? scriptName(name) : name));
  const files = job.files?.map((file) =>
    isScript(file) ? { ...file, content: Buffer.from(changed(file.content.toString("latin1")), "latin1") } : file,
  );
  return { ...job, argv: job.argv.map(changed), files };
}

export function withStandIns(given: Job, standIns: StandIns): Job {
  const job = callingByName(given, standIns.compilers);
  const folder = `${FOLDER}/${standIns.purpose}`;
  const objects = standIns.objects.map((file) => ({ ...file, name: `${folder}/${linkedName(file)}` }));
  const scripts = standIns.compilers.map((one) => ({
    name: `${folder}/${scriptName(one.name)}`,
    content: scriptOf(one, standIns, folder),
    executable: true,
  }));
  return {
    ...job,
    argv: ["sh", "-c", `PATH=$PWD/${folder}:$PATH; exec "$@"`, "sh", ...job.argv],
    files: [...(job.files ?? []), ...objects, ...scripts],
  };
}

export function isOfStandIns({ name }: NamedFile): boolean {
  return name.startsWith(`${FOLDER}/`);
}
