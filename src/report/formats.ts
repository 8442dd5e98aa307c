import { hasFindings, type Result } from "../model/result.ts";
import type { ReportContext } from "./context.ts";

type Renderer = (result: Result, context: ReportContext) => string | Promise<string>;

function renderJson(result: Result): string {
  return `${JSON.stringify(result, null, 2)}\n`;
}

/** The end of the text report, which is ready later than the rest. */
export async function renderSlips(result: Result, context: ReportContext): Promise<string> {
  return hasFindings(result) ? (await import("./slips-text.ts")).slipsText(result, context) : "";
}

async function renderWholeText(result: Result, context: ReportContext): Promise<string> {
  return (await import("./text.ts")).renderText(result, context) + (await renderSlips(result, context));
}

// Each is loaded only when it is asked for.
const RENDERERS = {
  text: async (): Promise<Renderer> => renderWholeText,
  json: async (): Promise<Renderer> => renderJson,
  junit: async (): Promise<Renderer> => (await import("./junit.ts")).renderJunit,
  tap: async (): Promise<Renderer> => (await import("./tap.ts")).renderTap,
  github: async (): Promise<Renderer> => (await import("./github.ts")).renderGithub,
  gradescope: async (): Promise<Renderer> => (await import("./gradescope.ts")).renderGradescope,
  html: async (): Promise<Renderer> => (await import("./html.ts")).renderHtml,
};

export type Format = keyof typeof RENDERERS;

export const FORMATS = Object.keys(RENDERERS) as Format[];

export async function renderReport(
  result: Result,
  format: Format,
  context: Partial<ReportContext> = {},
): Promise<string> {
  const render = await RENDERERS[format]();
  return render(result, { colour: false, columns: 100, command: `stagemark test ${result.suite}`, ...context });
}
