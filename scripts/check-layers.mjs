// Fails on an import that goes against the layers, or that closes a circle of folders. Types count too.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** A folder of src/ imports only from the rows above its own. */
const LAYERS = [
  ["support"],
  ["model"],
  ["sandbox", "compare", "syntax"],
  ["test-kinds"],
  ["languages"],
  ["suite"],
  ["testing"],
  ["explain", "slips"],
  ["reference"],
  ["grade"],
  ["report"],
  ["intake"],
  ["marks", "hunt", "style"],
  ["gradescope"],
  ["class", "audit", "author", "handin"],
  ["queue", "similarity", "desk", "course"],
  ["cli", "index.ts"],
];

const root = process.argv[2] ?? "src";
const rowOf = (name) => LAYERS.findIndex((row) => row.includes(name));
const imports = readdirSync(root, { recursive: true })
  .filter((file) => /\.tsx?$/.test(file))
  .flatMap((file) =>
    [
      ...readFileSync(join(root, file), "utf8").matchAll(/\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"']+\.tsx?)["']/g),
    ].map(([, path]) => ({ file, target: join(dirname(file), path) })),
  );

const faults = readdirSync(root)
  .filter((name) => rowOf(name) === -1)
  .map((name) => `${join(root, name)} is in no layer. Add it to LAYERS in scripts/check-layers.mjs.`);

/** For each folder within a layer, the folders beside it that it imports from. */
const neighbours = new Map();
for (const { file, target } of imports) {
  const [from, to] = [file.split(sep), target.split(sep)];
  const depth = from.findIndex((part, index) => part !== to[index]);
  if (depth === 0 && (rowOf(to[0]) >= rowOf(from[0]) || rowOf(to[0]) === -1)) {
    faults.push(`${join(root, file)} imports ${target}, but ${to[0]} is not above ${from[0]}.`);
  } else if (depth > 0 && depth < from.length - 1 && depth < to.length - 1) {
    const [importer, imported] = [from, to].map((parts) => join(root, ...parts.slice(0, depth + 1)));
    neighbours.set(importer, (neighbours.get(importer) ?? new Set()).add(imported));
  }
}

function circleFrom(path) {
  for (const next of neighbours.get(path.at(-1)) ?? []) {
    const circle = next === path[0] ? [...path, next] : !path.includes(next) && circleFrom([...path, next]);
    if (circle) return circle;
  }
  return undefined;
}

const circle = [...neighbours.keys()].map((folder) => circleFrom([folder])).find(Boolean);
if (circle) faults.push(`These folders import each other in a circle: ${circle.join(" -> ")}.`);

if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nMove what is shared to a layer above: see docs/contributing.md.`);
  process.exitCode = 1;
}
