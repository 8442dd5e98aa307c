// Data as devalue's JSON, which every version of Node reads alike, unlike v8.serialize. Buffers follow it as they are.
import { parse, stringify } from "devalue";
import { hashOf } from "../support/hash.ts";

export interface Blob {
  hash: string;
  bytes: Buffer;
}

const HEAD_BYTES = 4;

export function encode(value: unknown): Buffer {
  const buffers: Buffer[] = [];
  let end = 0;
  const placeOf = (buffer: Buffer): number[] => {
    buffers.push(buffer);
    end += buffer.length;
    return [end - buffer.length, end];
  };
  const text = Buffer.from(stringify(value, { Buffer: (each) => Buffer.isBuffer(each) && placeOf(each) }));
  const head = Buffer.alloc(HEAD_BYTES);
  head.writeUInt32LE(text.length);
  return Buffer.concat([head, text, ...buffers]);
}

export function decode<Value>(bytes: Buffer): Value {
  const start = HEAD_BYTES + bytes.readUInt32LE();
  const text = bytes.toString("utf8", HEAD_BYTES, start);
  return parse(text, { Buffer: ([from, to]) => bytes.subarray(start + from, start + to) });
}

export function toBlob(value: unknown): Blob {
  const bytes = encode(value);
  return { hash: hashOf(bytes), bytes };
}

export function fromBlob<Value>({ hash, bytes }: Blob): Value {
  if (hashOf(bytes) !== hash) throw new Error("what came from Redis does not match its hash");
  return decode(bytes);
}
