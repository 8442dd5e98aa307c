// Bundles the CLI, the library, the desk and the reference engines into dist/. Libraries are bundled too: loading
// them from node_modules would take as long as a whole test run.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";

/** The part of the marking desk that runs in a browser. */
const DESK_APP = "src/desk/app";

const sources = readdirSync("src", { recursive: true }).map((file) => join("src", file));
const engines = existsSync("reference") ? readdirSync("reference") : [];
const standalone = sources.filter((file) => file.endsWith(".entry.ts"));

for (const entry of existsSync("dist") ? readdirSync("dist") : []) {
  if (entry !== "types") rmSync(join("dist", entry), { recursive: true });
}

const common = {
  bundle: true,
  platform: "node",
  target: "node20.20",
  minifyWhitespace: true,
  minifySyntax: true,
  logLevel: "warning",
  // libarchive-wasm reads this even when it is told where its WebAssembly is, and a module has none.
  define: { __dirname: '"."' },
};

await build({
  ...common,
  entryPoints: ["src/cli/test-only.ts"],
  outfile: "dist/test.cjs",
  format: "cjs",
  define: { ...common.define, "import.meta.url": "bundleUrl" },
  supported: { "dynamic-import": false },
  // Otherwise each module is wrapped in an object that bears its name, and making those takes several milliseconds.
  minifyIdentifiers: true,
  banner: { js: '(function (require, bundleUrl) {"use strict";' },
  footer: { js: "})" },
});
// esbuild leaves regular expressions as they are, and one letter beyond ASCII makes the whole script slower to read.
const escaped = (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
// web-tree-sitter declares a `require` of its own, which would hide the one that esbuild makes its imports with.
const script = readFileSync("dist/test.cjs", "utf8").replace(/var require=[\w$]+\(bundleUrl\)/, "");
writeFileSync("dist/test.cjs", script.replace(/[\x80-\uffff]/g, escaped));
await build({
  ...common,
  entryPoints: ["src/cli/main.ts"],
  outfile: "dist/cli.js",
  // An `import` of one of Node's own modules also loads all that the module would load only when asked.
  format: "cjs",
  define: { "import.meta.url": "bundleUrl" },
  banner: { js: "const require = process.getBuiltinModule, bundleUrl = import.meta.url;" },
});

const { metafile } = await build({
  ...common,
  entryPoints: {
    index: "src/index.ts",
    engine: "src/reference/engine.ts",
    ...Object.fromEntries(engines.map((name) => [`reference/${name}`, `reference/${name}/index.ts`])),
    // Threads and module hooks are loaded by path, so each needs a file of its own.
    ...Object.fromEntries(standalone.map((file) => [basename(file, ".entry.ts"), file])),
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  splitting: true,
  // Only from its modules can the unused parts be left out.
  alias: { bullmq: "bullmq/dist/esm/index.js" },
  format: "esm",
  metafile: true,
  // Bundled CommonJS libraries call require() for Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
});
chmodSync("dist/cli.js", 0o755);

const desk = await build({
  entryPoints: [`${DESK_APP}/main.tsx`, `${DESK_APP}/index.html`, `${DESK_APP}/icon.svg`],
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/desk",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2023",
  metafile: true,
  logLevel: "warning",
});

const isAsset = (file) => !file.endsWith(".ts") && /\.\w+$/.test(file) && !file.startsWith(DESK_APP);
const assets = [
  ...sources.filter(isAsset).map((file) => [file, file.slice(4)]),
  ...Object.keys(JSON.parse(readFileSync("package.json", "utf8")).devDependencies)
    .filter((name) => name.includes("tree-sitter"))
    .map((name) => [`node_modules/${name}/${name}.wasm`, `syntax/${name}.wasm`]),
  ["node_modules/libarchive-wasm/dist/libarchive.wasm", "libarchive.wasm"],
  ["node_modules/re2js/build/index.cjs", "re2js.cjs"],
  ["node_modules/@e965/xlsx/dist/xlsx.core.min.js", "xlsx.cjs"],
];
for (const [from, to] of assets) cpSync(from, join("dist/assets", to));

const bundled = Object.keys({ ...metafile.inputs, ...desk.metafile.inputs });
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences([...bundled, ...assets.flat()]));

// Caches are keyed by this, so that no build trusts what another derived.
const buildId = createHash("sha256");
for (const file of ["dist/test.cjs", ...Object.keys(metafile.outputs), ...assets.map(([from]) => from)].sort()) {
  buildId.update(readFileSync(file));
}
writeFileSync("dist/build-id", buildId.digest("hex").slice(0, 16));

execFileSync(process.execPath, ["dist/write-schemas.js"], { stdio: ["ignore", 2, 2] });
rmSync("dist/write-schemas.js");

if (process.argv.includes("--types")) {
  rmSync("dist/types", { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio: ["ignore", 2, 2] });
}

function licences(files) {
  const folders = new Set(files.map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]).filter(Boolean));
  return [...folders]
    .sort()
    .map((folder) => {
      const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
      return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
    })
    .join(`\n${"-".repeat(80)}\n`);
}
