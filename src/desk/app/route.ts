// The address holds all that says what is on the screen, so Back and reloading work.
import { signal } from "@preact/signals";
import { takeKey } from "./server.ts";

export type ScreenName = "class" | "student" | "slips";

export interface Route {
  screen: ScreenName;
  params: Record<string, string | undefined>;
}

function read(): Route {
  const [, screen = "class", query] = /^#\/(student|slips)?\??(.*)/.exec(location.hash) ?? [];
  return { screen: screen as ScreenName, params: Object.fromEntries(new URLSearchParams(query)) };
}

export const route = signal(read());

addEventListener("hashchange", () => {
  if (takeKey()) location.reload();
  else if (location.hash !== hrefOf(route.value.screen, route.value.params)) route.value = read();
});

export function hrefOf(screen: ScreenName, params: Route["params"] = {}): string {
  const query = new URLSearchParams(Object.entries(params).filter((pair): pair is [string, string] => !!pair[1]));
  return `#/${screen === "class" ? "" : screen}${query.size > 0 ? `?${query}` : ""}`;
}

/** The screen changes at once, so that the next key goes to the new one. */
export function go(href: string): void {
  location.hash = href;
  route.value = read();
}

/** Changes the address without a step for Back to undo. */
export function adjust(params: Route["params"]): void {
  history.replaceState(null, "", hrefOf(route.value.screen, { ...route.value.params, ...params }));
  route.value = read();
}
