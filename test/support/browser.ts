import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import which from "which";

function findChromium() {
  const found = ["chromium", "chromium-browser", "google-chrome"].map((name) => which.sync(name, { nothrow: true }));
  return process.env.CHROMIUM ?? found.find(Boolean);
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
