// Windows compresses large folders by Deflate64, which neither zlib nor libarchive reads.
import { Uint8ArrayReader, ZipReader } from "@zip.js/zip.js/lib/zip-core-native.js";
import { Zip, type ZipInputFile } from "fflate";

const DEFLATE64 = 9;

/** The library expands only whole zips, so the entry is made into one. It fails rather than give more than `size`. */
export async function inflate64(raw: Buffer, size: number, crc: number): Promise<Buffer> {
  const parts: Uint8Array[] = [];
  const zip = new Zip((_, part) => parts.push(part));
  const file: ZipInputFile = { filename: "entry", size, crc, compression: DEFLATE64 };
  zip.add(file);
  file.ondata?.(null, new Uint8Array(raw), true);
  zip.end();

  const [entry] = await new ZipReader(new Uint8ArrayReader(new Uint8Array(Buffer.concat(parts)))).getEntries();
  const content = Buffer.alloc(size);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    content.set(chunk, length);
    length += chunk.length;
  };
  if (entry && !entry.directory) await entry.getData(new WritableStream({ write }), { useWebWorkers: false });
  return content.subarray(0, length);
}
