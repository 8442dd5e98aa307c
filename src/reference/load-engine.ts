import { existsSync } from "node:fs";
import nodeModule from "node:module";
import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import type { Suite } from "../model/suite.ts";
import { bundledSuites } from "../suite/locate.ts";
import { requireTrust } from "../suite/remote/trust.ts";
import { errorMessage, UsageError } from "../support/errors.ts";
import { distPath } from "../support/paths.ts";
import type { Engine } from "./engine.ts";

let hooked: Promise<void> | undefined;

/** Node 20 has only `register`, and Node 26 warns of it. */
async function addHooks(): Promise<void> {
  const { href } = pathToFileURL(distPath("engine-hooks.js"));
  const { registerHooks } = nodeModule as { registerHooks?: (hooks: unknown) => void };
  if (registerHooks) registerHooks(await import(href));
  else nodeModule.register(href);
}

async function moduleOf(engine: string): Promise<string> {
  if (isAbsolute(engine)) {
    hooked ??= addHooks();
    await hooked;
    return engine;
  }
  const bundled = distPath(`reference/${engine}.js`);
  if (existsSync(bundled)) return bundled;
  throw new UsageError(
    `there is no bundled engine "${engine}"`,
    `Name one of ${bundledSuites().join(", ")}, or a file such as ./engine.ts.`,
  );
}

function faultOf(engine: Partial<Engine> | undefined, suite: Suite): string | undefined {
  if (typeof engine?.play !== "function") return 'its default export has no "play" function';
  const { stages, rules } = engine;
  if (!Array.isArray(stages) || typeof rules !== "object") return 'its default export needs "stages" and "rules"';
  const stage = suite.stages.find(({ id }) => !stages.includes(id));
  if (stage) return `its "stages" lack the suite's stage "${stage.id}"`;
  const [id] =
    Object.entries(rules).find(([id, rule]) => /\s/.test(id) || !stages.includes(rule.stage) || !rule.statement) ?? [];
  return id && `rule "${id}" needs a name without spaces, one of the engine's stages, and a statement`;
}

/** The suite's reference engine, or undefined if it has none. It is the tutor's code, and runs in this process. */
export async function loadEngine(suite: Suite): Promise<Engine | undefined> {
  if (suite.engine === undefined) return undefined;
  if (isAbsolute(suite.engine)) requireTrust(suite, "its engine would run outside the sandbox");
  const path = await moduleOf(suite.engine);
  let engine: Engine;
  try {
    ({ default: engine } = await import(pathToFileURL(path).href));
  } catch (error) {
    throw new UsageError(`${path}: the engine does not load: ${errorMessage(error)}`, "Mend it; see docs/engines.md.");
  }
  const fault = faultOf(engine, suite);
  if (fault) throw new UsageError(`${path}: ${fault}`, "See docs/engines.md.");
  return engine;
}
