// Windows compresses large folders by Deflate64, which neither zlib nor libarchive reads.
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader, ZipWriter } from "@zip.js/zip.js/lib/zip-core-native.js";

const DEFLATE64 = 9;
const IN_THIS_THREAD = { useWebWorkers: false };

/** The library expands only whole zips, so the entry is made into one. It fails rather than give more than `size`. */
export async function inflate64(raw: Buffer, size: number, crc: number): Promise<Buffer> {
  const zip = new ZipWriter(new Uint8ArrayWriter(), IN_THIS_THREAD);
  const asItIs = { passThrough: true, compressionMethod: DEFLATE64, uncompressedSize: size, signature: crc };
  await zip.add("entry", new Uint8ArrayReader(new Uint8Array(raw)), asItIs);
  const [entry] = await new ZipReader(new Uint8ArrayReader(await zip.close())).getEntries();
  const content = Buffer.alloc(size);
  let length = 0;
  const write = (chunk: Uint8Array): void => {
    content.set(chunk, length);
    length += chunk.length;
  };
  if (entry && !entry.directory) await entry.getData(new WritableStream({ write }), IN_THIS_THREAD);
  return content.subarray(0, length);
}
