/** One sheet's path, or several. */
export type Paths = string | readonly string[];

export function pathsOf(paths: Paths | undefined): string[] {
  return [...new Set([paths ?? []].flat())].filter(Boolean);
}
