// What a new suite is made of: the tutor's model solution and inputs, or samples.
import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { listFolder } from "../../suite/list-folder.ts";
import { cleanText } from "../../support/encoding.ts";
import { UsageError } from "../../support/errors.ts";
import { isInsidePath, type NamedFile } from "../../support/files.ts";
import { assetPath } from "../../support/paths.ts";
import { isSource } from "../commands.ts";
import { type InputStage, stagesOfInputs } from "../input-folder.ts";

export interface GivenModel {
  /** What the suite's `model` key names. */
  path: string;
  /** Under the names that students hand them in by. */
  sources: NamedFile[];
  /** Headers that lie beside a model solution of one file. */
  provided: NamedFile[];
  /** What to write in the suite's folder. */
  files: NamedFile[];
}

export interface Inputs {
  /** Their folder, within the suite's. */
  place: string;
  stages: InputStage[];
  files: NamedFile[];
  leftOut: string[];
}

const NOT_AN_INPUT = /\.(out|ans|expected|md|h|o|class|exe)$|(^|\/)(readme(\.\w+)?|makefile|suite\.schema\.json)$/i;
const NOT_A_SOURCE = /\.(in|txt|out|ans|md|o|class|exe|pyc)$|(^|\/)readme$/i;

export function template(name: string): Buffer {
  return readFileSync(assetPath(`author/init/templates/${name}`));
}

export function sampleModel(name: string): GivenModel {
  const content = template(name);
  const [path, sources] = ["model/main.c", [{ name: "main.c", content }]];
  return { path, sources, provided: [], files: [{ name: path, content }] };
}

/** Where something of the tutor's goes in the suite's folder. If it is in there already, it stays where it is. */
function placeFor(path: string, folder: string, usual: string): string {
  const within = relative(folder, path);
  return isInsidePath(within) ? within : usual;
}

function ownHeaders(source: Buffer, folder: string, found = new Map<string, Buffer>()): NamedFile[] {
  for (const [, name = ""] of source.toString().matchAll(/^\s*#\s*include\s*"([^"]+)"/gm)) {
    if (found.has(name) || !isInsidePath(name) || !existsSync(join(folder, name))) continue;
    const content = readFileSync(join(folder, name));
    ownHeaders(content, folder, found.set(name, content));
  }
  return [...found].map(([name, content]) => ({ name, content }));
}

export function readModel(path: string, folder: string, handedInAs = basename(path)): GivenModel {
  if (!statSync(path).isDirectory()) {
    const content = readFileSync(path);
    const place = placeFor(path, folder, `model/${handedInAs}`);
    const provided = ownHeaders(cleanText(content), dirname(path));
    const sources = [{ name: handedInAs, content: cleanText(content) }];
    return { path: place, sources, provided, files: [{ name: place, content }, ...provided] };
  }
  if (handedInAs !== basename(path)) {
    throw new UsageError("--file is for a model solution of one file", "Rename the files in the folder instead.");
  }
  const place = placeFor(path, folder, "model");
  const found = listFolder(path)
    .filter((name) => !NOT_A_SOURCE.test(name))
    .map((name) => ({ name, content: readFileSync(join(path, name)) }))
    .filter(({ content }) => !cleanText(content).includes(0));
  if (found.length === 0) throw new UsageError(`${path} holds no source file`, "Give --model the model solution.");
  return {
    path: place,
    sources: found.map(({ name, content }) => ({ name, content: cleanText(content) })),
    provided: [],
    files: found.map(({ name, content }) => ({ name: `${place}/${name}`, content })),
  };
}

export function readInputs(path: string, folder: string, modelPath: string): Inputs {
  const all = listFolder(path);
  const named = all.filter((name) => /\.in$/i.test(name));
  const isModel = (name: string): boolean => resolve(path, name) === resolve(modelPath);
  const likely = all.filter((name) => !NOT_AN_INPUT.test(name) && !isModel(name));
  // Source files are inputs too when there is nothing else, as for an assignment that is a compiler.
  const inputs = [named, likely.filter((name) => !isSource(name)), likely].find((names) => names.length > 0);
  if (!inputs) throw new UsageError(`${path} holds no inputs`, "Put a file in it for each test: its standard input.");
  const place = placeFor(path, folder, "inputs");
  const used = new Set(inputs);
  return {
    place,
    stages: stagesOfInputs(inputs).map((stage) => ({
      ...stage,
      tests: stage.tests.map((test) => ({ ...test, path: `${place}/${test.path}` })),
    })),
    files: inputs.map((name) => ({ name: `${place}/${name}`, content: readFileSync(join(path, name)) })),
    leftOut: all.filter((name) => !used.has(name) && !isModel(name)),
  };
}
