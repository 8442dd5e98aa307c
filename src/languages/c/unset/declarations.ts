import { after, BASIC_TYPE, findNext, inBrackets, type Names, type TokenisedSource } from "./source.ts";

/** One name of a declaration. Positions are indexes of tokens. */
export interface Declarator {
  name: number;
  /** The comma or semicolon after it. */
  end: number;
  /** An array's lengths, as they are written. */
  lengths: string[];
  /** It starts without a value, and can be watched. */
  isUnset: boolean;
}

const QUALIFIER = /^(const|volatile|restrict|static|extern|register|typedef|_Thread_local|thread_local|constexpr)$/;
const TAG = /^(struct|union|enum|class)$/;
export const BEFORE_VALUE: RegExp = /^(return|else|do|case|goto|sizeof|throw|new|delete|using|and|or|not)$/;

/** The names that the statement at `start` declares: none if it is not a declaration. */
export function declaratorsAt(source: TokenisedSource, start: number, { isCpp, plainStructs }: Names): Declarator[] {
  const { tokens, words } = source;
  const isWord = (index: number): boolean => tokens[index]?.kind === "word";
  let [index, type, isAutomatic] = [start, "", true];
  for (; isWord(index); index++) {
    const word = words[index] ?? "";
    if (BEFORE_VALUE.test(word)) return [];
    if (QUALIFIER.test(word)) isAutomatic &&= word === "const";
    else if (TAG.test(word)) {
      type = isWord(index + 1) ? (words[++index] ?? "") : word;
      if (words[index + 1] === "{") index = after(source, index + 1) - 1;
    } else if (!type || BASIC_TYPE.test(word)) type = word;
    else break;
  }
  const declarators: Declarator[] = [];
  for (let end = index - 1; type && (declarators.length === 0 || words[end] === ","); ) {
    let name = end + 1;
    while (/^(\*|&|const|restrict)$/.test(words[name] ?? "")) name++;
    if (!isWord(name) || !/^[,;=[({:]$/.test(words[name + 1] ?? "")) break;
    const isPlain = !isCpp || words[name - 1] === "*" || BASIC_TYPE.test(type) || plainStructs.has(type);
    const lengths: string[] = [];
    let next = name + 1;
    for (; words[next] === "["; next = after(source, next)) lengths.push(inBrackets(source, next));
    end = findNext(source, next, ",", ";");
    declarators.push({ name, end, lengths, isUnset: isAutomatic && isPlain && end === next });
  }
  return declarators;
}
