// Which stages test which program. A stage's own keys are laid over those of the first stage with the same `files`, or
// else over the suite's. Stages that end with the same keys are one program.

import { dirname, extname } from "node:path";
import { isGlob } from "../languages/extra-files.ts";
import type { ExerciseOfLab } from "../model/suite.ts";
import { type Position, SuiteError } from "../support/errors.ts";
import { groupBy } from "../support/group.ts";
import type { SuiteReader } from "./reader.ts";
import { type ProgramKeys, programSchema } from "./schema.ts";
import type { StageSource, SuiteSource } from "./source.ts";
import type { KeyPath, YamlFile } from "./yaml-file.ts";

type Key = keyof ProgramKeys;
type Files = NonNullable<ProgramKeys["files"]>;

/** Where a key is written. */
interface Place {
  keys: ProgramKeys;
  file: YamlFile;
  path: KeyPath;
}

type Places = Partial<Record<Key, Place>>;

export interface ProgramSource {
  keys: ProgramKeys & { files: Files };
  at(key: Key, ...inner: KeyPath): Position;
  /** A key's value as it was typed. */
  written(key: Key): unknown;
  stages: StageSource[];
  /** The ids of all the stages that test the same files, whatever their other keys. */
  stageOrder: string[];
  /** Absent if it is the suite's only program. */
  exercise?: ExerciseOfLab;
}

const KEYS = programSchema.keyof().options;

function placesIn(place: Place, keys: readonly Key[] = KEYS): Places {
  return Object.fromEntries(keys.flatMap((key) => (place.keys[key] === undefined ? [] : [[key, place]])));
}

function namesOf(files: Files | undefined): string[] {
  return (files ?? []).map(({ name }) => name).sort();
}

function identityOf(places: Places): string {
  const values = KEYS.map((key) => {
    const place = places[key];
    if (key === "files") return namesOf(place?.keys.files);
    return place && [place.keys[key], dirname(place.file.at(place.path).file)];
  });
  return JSON.stringify(values);
}

/** The keys beside a suite's `files` are about those files, though the same language is compiled in the same way. */
function defaultsFor(files: Files, suite: Place): Places {
  if (!suite.keys.files) return placesIn(suite);
  const extensions = namesOf(suite.keys.files).map((name) => extname(name));
  const isAlike = files.some(({ name }) => extensions.includes(extname(name)));
  return isAlike && suite.keys.build === undefined ? placesIn(suite, ["compiler", "flags"]) : {};
}

function placesOfStages({ main, keys, stages }: SuiteSource, reader: SuiteReader): [StageSource, Places][] {
  const suite: Place = { keys, file: main, path: [] };
  const firsts = new Map<string, Places>(keys.files ? [[namesOf(keys.files).join("\0"), placesIn(suite)]] : []);
  const isLab = stages.some((stage) => stage.keys.files);
  if (!isLab && !keys.files) {
    reader.complain(
      main.at([]),
      '"files" is missing',
      'Name the files that students hand in, such as "files: main.c".',
    );
    return [];
  }
  return stages.flatMap((stage): [StageSource, Places][] => {
    const files = stage.keys.files ?? keys.files;
    if (!files) {
      const remedy = "Name the files that it tests. Stages that name the same files are one exercise.";
      reader.complain(stage.file.at(stage.path), `neither stage ${stage.keys.id} nor the suite has "files"`, remedy);
      return [];
    }
    const names = namesOf(files).join("\0");
    const first = firsts.get(names);
    const places = {
      ...(first ?? defaultsFor(files, suite)),
      ...placesIn(stage),
      ...(first && { files: first.files }),
    };
    if (!first) firsts.set(names, places);
    return [[stage, places]];
  });
}

function sourceOf(places: Places, stages: StageSource[], all: [StageSource, Places][]): ProgramSource {
  const placeOf = (key: Key): Place => places[key] ?? (places.files as Place);
  const keys = Object.fromEntries(KEYS.map((key) => [key, places[key]?.keys[key]]));
  return {
    keys: keys as ProgramSource["keys"],
    at: (key, ...inner) => placeOf(key).file.at([...placeOf(key).path, key, ...inner]),
    written(key): unknown {
      if (!places[key]) return undefined;
      const { file, path } = placeOf(key);
      return [...path, key].reduce(
        (data, step) => (data as Record<PropertyKey, unknown> | undefined)?.[step],
        file.data,
      );
    },
    stages,
    stageOrder: all.flatMap(([stage, { files }]) => (files === places.files ? stage.keys.id : [])),
  };
}

export function programsIn(source: SuiteSource, reader: SuiteReader): ProgramSource[] {
  const placed = placesOfStages(source, reader);
  const groups = groupBy(placed, ([, places]) => identityOf(places));
  const programs = [...groups.values()].map((group) =>
    sourceOf(
      group[0]?.[1] ?? {},
      group.map(([stage]) => stage),
      placed,
    ),
  );
  if (programs.length === 0) throw new SuiteError(reader.problems);
  if (programs.length === 1) return programs;
  const namedBy = ({ keys }: ProgramSource): string[] =>
    keys.files.flatMap(({ name, aliases = [] }) => (isGlob(name) ? [] : [name, ...aliases]));
  const all = [...new Set(programs.flatMap(namedBy))];
  return programs.map((program) => {
    const othersFiles = all.filter((name) => !namedBy(program).includes(name));
    return { ...program, exercise: { id: program.stages[0]?.keys.id ?? "", othersFiles } };
  });
}
