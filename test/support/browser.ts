import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const paths = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => folders.map((f) => join(f, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

export const hasBrowser = findChromium() !== undefined;

export function launchBrowser() {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath: findChromium(), args });
}

/** A page in Chromium, offline. `problems` gathers script errors, dialogs and requests for anything but files. */
export async function openPage() {
  const browser = await launchBrowser();
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 900 } });
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
  page.on("request", (request) => request.url().startsWith("file:") || problems.push(`request: ${request.url()}`));
  return { page, problems, close: () => browser.close() };
}

export async function withPage(path, use) {
  const { page, problems, close } = await openPage();
  try {
    await page.goto(pathToFileURL(path).href);
    return await use(page, problems);
  } finally {
    await close();
  }
}
