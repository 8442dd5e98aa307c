// Data as devalue's JSON, which every version of Node reads alike, unlike v8.serialize.
import { parse, stringify } from "devalue";
import { hashOf } from "../support/hash.ts";

export interface Blob {
  hash: string;
  text: string;
}

export function toBlob(value: unknown): Blob {
  // In a list, because devalue takes an empty string to mean "not a Buffer".
  const text = stringify(value, { Buffer: (each) => Buffer.isBuffer(each) && [each.toString("base64")] });
  return { hash: hashOf(text), text };
}

export function fromBlob<Value>({ hash, text }: Blob): Value {
  if (hashOf(text) !== hash) throw new Error("what came from Redis does not match its hash");
  return parse(text, { Buffer: ([base64]) => Buffer.from(base64, "base64") });
}
