// What a reader would see of a page: on paper, on a phone and in the dark.
import { execFileSync } from "node:child_process";

/** The text of the page as Chromium prints it on A4, with single spaces. */
export async function printedText(page) {
  const input = await page.pdf({ format: "A4", preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input, encoding: "utf8" }).replace(/\s+/g, " ");
}

/** Words of prose that are split across lines or off the screen, and text too faint against what is behind it. */
export function illegible(page) {
  return page.evaluate(() => {
    const channels = (colour) => {
      const [r, g, b, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
      return [...[r, g, b].map((it) => (colour.startsWith("rgb") ? it / 255 : it)), alpha];
    };
    const behind = (element) => {
      if (!element) return [1, 1, 1];
      const [r, g, b, alpha] = channels(getComputedStyle(element).backgroundColor);
      const under = alpha < 1 ? behind(element.parentElement) : [0, 0, 0];
      return [r, g, b].map((it, i) => it * alpha + under[i] * (1 - alpha));
    };
    const luminance = (rgb) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, i) => sum + weight * ((rgb[i] + 0.055) / 1.055) ** 2.4, 0.05);

    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page is wider than the screen"] : [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const element = node.parentElement;
      if (!node.data.trim() || !element.checkVisibility()) continue;
      const pair = [channels(getComputedStyle(element).color), behind(element)].map(luminance);
      if (Math.max(...pair) / Math.min(...pair) < 4.5) faults.push(`faint: ${node.data.trim()}`);
      if (element.closest("pre, code, figure, ol.source, .code")) continue;
      for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d.]+/gu)) {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (new Set(boxes.map(({ top }) => top)).size > 1) faults.push(`split: ${word}`);
        if (boxes.some(({ right }) => right > innerWidth)) faults.push(`off the screen: ${word}`);
      }
    }
    return [...new Set(faults)];
  });
}
