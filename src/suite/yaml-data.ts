// YAML nodes as plain data. The library's own way takes time that grows with the square of the keys or the aliases.
import { isAlias, isMap, isNode, isScalar, isSeq, type Node, Scalar, type YAMLMap } from "yaml";
import type { Refuse } from "./yaml-mistakes.ts";

export const MAX_DEPTH = 32;
/** What aliases may add, in characters, counting 64 for each value. */
const MAX_ALIASED = 16 * 2 ** 20;

export interface YamlData {
  data: unknown;
  /** What each alias stands for. */
  targets: Map<Node, Node>;
}

export function isKeys(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function dataOf(root: unknown, refuse: Refuse): YamlData {
  const anchors = new Map<string, { node: Node; data: unknown; size: number }>();
  const targets = new Map<Node, Node>();
  let [size, aliased] = [0, 0];

  function keysOf(map: YAMLMap, depth: number): Record<string, unknown> {
    const keys = new Map<string, unknown>();
    const merged: [string, unknown][] = [];
    for (const pair of map.items) {
      const at = isNode(pair.key) ? pair.key : map;
      const [key, value] = [convert(pair.key, depth), convert(pair.value, depth)];
      if (typeof key !== "string") refuse(at, "a key should be text", 'Put quotes around text that starts with "{".');
      if (key === "<<" && isScalar(at) && at.type === Scalar.PLAIN) {
        for (const other of [value].flat()) {
          if (!isKeys(other)) refuse(at, '"<<" can merge only keys and values', "Give it an alias of those.");
          for (const entry of Object.entries(other)) merged.push(entry);
        }
      } else if (keys.has(key)) {
        refuse(at, "this key is given twice", 'Remove one or, if a new item starts here, put "- " before it.');
      } else keys.set(key, value);
    }
    for (const [key, value] of merged) if (!keys.has(key)) keys.set(key, value);
    return Object.fromEntries(keys);
  }

  function convert(node: unknown, depth: number): unknown {
    if (!isNode(node)) return null;
    if (depth > MAX_DEPTH) refuse(node, `values are nested more than ${MAX_DEPTH} deep`, "Flatten them.");
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor)
        refuse(node, `*${node.source} refers to no earlier anchor`, 'If the "*" is text, put the value in quotes.');
      size += anchor.size;
      aliased += anchor.size;
      if (aliased > MAX_ALIASED)
        refuse(node, "aliases expand to more than 16 MB here", "Use fewer aliases of aliases.");
      targets.set(node, anchor.node);
      return anchor.data;
    }
    if (node.anchor) anchors.delete(node.anchor);
    const before = size;
    let data: unknown;
    if (isMap(node)) data = keysOf(node, depth + 1);
    else if (isSeq(node)) data = node.items.map((item) => convert(item, depth + 1));
    else data = String(node.source ?? "");
    size += 64 + (typeof data === "string" ? data.length : 0);
    if (node.anchor) anchors.set(node.anchor, { node, data, size: size - before });
    return data;
  }

  return { data: convert(root, 0), targets };
}
