// Plain data as JSON, which every version of Node reads alike, unlike v8.serialize. Whatever JSON lacks is tagged.
import { hashOf } from "../support/hash.ts";

export interface Blob {
  hash: string;
  text: string;
}

type Packed =
  | string
  | number
  | boolean
  | null
  | ["undefined"]
  | ["bytes" | "number", string]
  | ["array", Packed[]]
  | ["object", [string, Packed][]];

function pack(value: unknown): Packed {
  if (value === undefined) return ["undefined"];
  if (typeof value === "number") return Number.isFinite(value) ? value : ["number", String(value)];
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (value instanceof Uint8Array) return ["bytes", Buffer.from(value).toString("base64")];
  if (Array.isArray(value)) return ["array", value.map(pack)];
  const kind = Object.prototype.toString.call(value);
  if (kind !== "[object Object]") throw new TypeError(`${kind} is not plain data`);
  return ["object", Object.entries(value).map(([key, each]) => [key, pack(each)])];
}

function unpack(packed: Packed): unknown {
  if (!Array.isArray(packed)) return packed;
  switch (packed[0]) {
    case "undefined":
      return undefined;
    case "number":
      return Number(packed[1]);
    case "bytes":
      return Buffer.from(packed[1], "base64");
    case "array":
      return packed[1].map(unpack);
    case "object":
      return Object.fromEntries(packed[1].map(([key, each]) => [key, unpack(each)]));
  }
}

export function toBlob(value: unknown): Blob {
  const text = JSON.stringify(pack(value));
  return { hash: hashOf(text), text };
}

export function fromBlob<Value>({ hash, text }: Blob): Value {
  if (hashOf(text) !== hash) throw new Error("what came from Redis does not match its hash");
  return unpack(JSON.parse(text)) as Value;
}
