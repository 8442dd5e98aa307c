// Reads just enough of a class file (The Java Virtual Machine Specification, chapter 4) to start a program.
import type { NamedFile } from "../../support/files.ts";

export interface JavaClass {
  /** With its package, as `java` takes it. */
  name: string;
  /** Without its folder. */
  sourceFile?: string;
  hasMain: boolean;
}

const [UTF8, LONG, DOUBLE] = [1, 5, 6];
/** The bytes that follow each tag in the constant pool, where that is not four. */
const SIZES: Record<number, number> = { 5: 8, 6: 8, 7: 2, 8: 2, 15: 3, 16: 2, 19: 2, 20: 2 };
const PRIVATE = 0x2;

function parse(bytes: Buffer): JavaClass {
  let at = 8;
  const short = (): number => {
    at += 2;
    return bytes.readUInt16BE(at - 2);
  };
  const starts: number[] = [];
  for (let index = 1, count = short(); index < count; index++) {
    const tag = bytes.readUInt8(at++);
    starts[index] = at;
    at += tag === UTF8 ? 2 + bytes.readUInt16BE(at) : (SIZES[tag] ?? 4);
    if (tag === LONG || tag === DOUBLE) index++;
  }
  const shortAt = (index: number): number => bytes.readUInt16BE(starts[index] ?? -1);
  const text = (index: number): string => bytes.subarray((starts[index] ?? 0) + 2).toString("utf8", 0, shortAt(index));
  const list = <T>(read: () => T): T[] => Array.from({ length: short() }, read);
  const attributes = (): { name: string; start: number }[] =>
    list(() => {
      const [name, start] = [text(short()), at + 4];
      at = start + bytes.readUInt32BE(at);
      return { name, start };
    });
  const isMain = (): boolean => {
    const [access, name, type] = [short(), text(short()), text(short())];
    attributes();
    return name === "main" && !(access & PRIVATE) && /^\((\[Ljava\/lang\/String;)?\)V$/.test(type);
  };

  const [, self] = [short(), short(), short()];
  list(short);
  const [, methods] = [list(isMain), list(isMain)];
  const source = attributes().find(({ name }) => name === "SourceFile");
  return {
    name: text(shortAt(self)).replaceAll("/", "."),
    sourceFile: source && text(bytes.readUInt16BE(source.start)),
    hasMain: methods.includes(true),
  };
}

/** Undefined unless the file is a class file, and whole. */
export function readClass({ name, content }: NamedFile): JavaClass | undefined {
  if (!name.endsWith(".class")) return undefined;
  try {
    return parse(content);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
