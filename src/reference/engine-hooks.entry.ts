// Module hooks that let a tutor's engine be TypeScript on Node 20, and import "stagemark/engine" from any folder.
import { existsSync, readFileSync } from "node:fs";
import type { LoadHook, ResolveHook } from "node:module";
import { fileURLToPath } from "node:url";
import { transform } from "sucrase";
import { decodeText } from "../support/encoding.ts";

const TYPESCRIPT = /\.m?ts$/;

export const resolve: ResolveHook = (specifier, context, next) => {
  if (specifier === "stagemark/engine") return next(new URL("engine.js", import.meta.url).href, context);
  if (specifier === "stagemark") return next(new URL("index.js", import.meta.url).href, context);
  if (specifier.startsWith(".") && TYPESCRIPT.test(context.parentURL ?? "")) {
    // TypeScript lets "./board" and "./board.js" stand for board.ts.
    const spellings = [specifier.replace(/\.(m?)js$/, ".$1ts"), `${specifier}.ts`, `${specifier}/index.ts`];
    const found = spellings.find(
      (spelling) => TYPESCRIPT.test(spelling) && existsSync(new URL(spelling, context.parentURL)),
    );
    if (found) return next(found, context);
  }
  return next(specifier, context);
};

export const load: LoadHook = (url, context, next) => {
  if (!url.startsWith("file:") || !TYPESCRIPT.test(url)) return next(url, context);
  const filePath = fileURLToPath(url);
  const { code } = transform(decodeText(readFileSync(filePath)), {
    transforms: ["typescript"],
    disableESTransforms: true,
    filePath,
  });
  return { format: "module", source: code, shortCircuit: true };
};
