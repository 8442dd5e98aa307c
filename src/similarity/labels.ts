import { type Html, html } from "../support/markup.ts";
import type { ComparedWork } from "./compare.ts";

export const CAUTION = "A high score is a reason to read both programs. It is not proof of copying, or of who copied.";

/** Rounded down, so that 100% means all of it. */
export function percent(share: number): string {
  return `${Math.floor(share * 100 + 1e-6)}%`;
}

export function who({ id, name, exercise }: ComparedWork): Html {
  return html`${id}${name !== "" && name !== id && html` <span class="muted">${name}</span>`}${exercise && ` (${exercise})`}`;
}

/** The page of the pair at this place in the ranking, from 0. */
export function pagePath(place: number): string {
  return `pairs/${place + 1}.html`;
}
