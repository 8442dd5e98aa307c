// An engine and all that it imports as one minified module. A bundler would be a native program, which stagemark cannot carry.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { transform } from "sucrase";
import { minify } from "terser";
import type { Suite } from "../../../model/suite.ts";
import { firstDisagreement } from "../../../reference/disagreement.ts";
import { attempt } from "../../../support/attempt.ts";
import { decodeText } from "../../../support/encoding.ts";
import { problemOf, UsageError } from "../../../support/errors.ts";

const REQUIRE = /\brequire\((["'])([^"'\n]+)\1\)/g;
const REMEDY = "It may import other files, but not read them or use import.meta or a top-level await.";

function isShared(specifier: string): boolean {
  return isBuiltin(specifier) || /^stagemark(\/engine)?$/.test(specifier);
}

/** TypeScript lets "./board" and "./board.js" stand for board.ts. */
function fileFor(specifier: string, from: string): string | undefined {
  const path = resolve(dirname(from), specifier);
  const spellings = specifier.startsWith(".")
    ? [path.replace(/\.(m?)js$/, ".$1ts"), `${path}.ts`, `${path}/index.ts`]
    : [];
  return (
    spellings.find((file) => attempt(() => statSync(file).isFile())) ??
    attempt(() => createRequire(from).resolve(specifier))
  );
}

function asCommonJs(filePath: string): string {
  const text = decodeText(readFileSync(filePath));
  if (filePath.endsWith(".json")) return `module.exports = ${text}`;
  return transform(text, { transforms: ["typescript", "imports"], disableESTransforms: true, filePath }).code;
}

/** Modules are known by number, so that no path of the tutor's is left. */
function joined(entry: string): string {
  const [files, shared] = [[entry], [] as string[]];
  const placeIn = (list: string[], item: string): number =>
    list.includes(item) ? list.indexOf(item) : list.push(item) - 1;
  const modules: string[] = [];
  for (const file of files) {
    const code = asCommonJs(file).replace(REQUIRE, (call, _, specifier: string) => {
      if (isShared(specifier)) return `stagemark$${placeIn(shared, specifier)}`;
      const found = fileFor(specifier, file);
      return found === undefined ? call : `stagemark$load(${placeIn(files, found)})`;
    });
    modules.push(`(module, exports) => {\n${code}\n}`);
  }
  return `${shared
    .map(
      (specifier, index) => `import * as imported$${index} from ${JSON.stringify(specifier)};
const stagemark$${index} = { ...imported$${index}, __esModule: true };`,
    )
    .join("\n")}
const stagemark$modules = [${modules.join(",")}], stagemark$loaded = [];
function stagemark$load(index) {
  if (!stagemark$loaded[index]) {
    const module = (stagemark$loaded[index] = { exports: {} });
    stagemark$modules[index](module, module.exports);
  }
  return stagemark$loaded[index].exports;
}
export default stagemark$load(0).default;`;
}

/** It is loaded from an empty folder, as students will have it, and must say what was recorded. */
export async function minifyEngine(suite: Suite, engine: string): Promise<Buffer> {
  const folder = mkdtempSync(join(tmpdir(), "stagemark-engine-"));
  try {
    const { code = "" } = await minify(joined(engine), { module: true, format: { comments: false, ascii_only: true } });
    writeFileSync(join(folder, "engine.mjs"), code);
    const disagreement = await firstDisagreement({ ...suite, engine: join(folder, "engine.mjs") }, {});
    if (disagreement) throw new Error(disagreement);
    return Buffer.from(`${code}\n`);
  } catch (error) {
    throw new UsageError(`${engine} cannot be handed out: ${problemOf(error).replaceAll(`${folder}/`, "")}`, REMEDY);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
