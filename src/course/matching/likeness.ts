// What two names, or two ids, say about whether they are one person's.
import { isEmail, type Sighting } from "./sighting.ts";

/** Numbers that are shorter may be a download's own count of its students. */
const SHORT_NUMBER = /^\d{1,5}$/;
const MAX_NAME_WORDS = 12;

/** Names that share one of these are the same: "Ann Lee", "Lee, Ann" and Canvas's "leeann". */
export function nameKeys({ words }: Sighting): string[] {
  if (words.length > MAX_NAME_WORDS) return [words.join("")];
  const turned = words.map((_, i) => [...words.slice(i), ...words.slice(0, i)].join(""));
  return words.length > 2 ? [...turned, words.toSorted().join(" ")] : turned;
}

function hasWord({ words }: Sighting, word: string): boolean {
  const [only = "", more] = words;
  return more === undefined ? only.startsWith(word) || only.endsWith(word) : words.includes(word);
}

/** Both have a name, and no part of one is in the other. */
export function areUnalike(a: Sighting, b: Sighting): boolean {
  const shares = (x: Sighting, y: Sighting): boolean => x.words.some((word) => word.length > 1 && hasWord(y, word));
  return a.words.length > 0 && b.words.length > 0 && !shares(a, b) && !shares(b, a) && !oneHoldsOther(a, b);
}

/** As "Ann Marie Lee" holds "Ann Lee". A missing name is held by any. */
function oneHoldsOther(a: Sighting, b: Sighting): boolean {
  const holds = (x: Sighting, y: Sighting): boolean =>
    y.words.every((word) => (x.words.length === 1 ? x.words[0]?.includes(word) : x.words.includes(word)));
  return holds(a, b) || holds(b, a) || nameKeys(a).some((key) => nameKeys(b).includes(key));
}

function emailsDiffer(a: Sighting, b: Sighting): boolean {
  const [ofA = [], ofB = []] = [a, b].map(({ keys }) => keys.filter(isEmail));
  return ofA.length > 0 && ofB.length > 0 && !ofA.some((email) => ofB.includes(email));
}

/** Whether the rest of two rows lets the id that they share stand for one person. */
export function bearsOut(key: string, a: Sighting, b: Sighting): boolean {
  if (isEmail(key)) return true;
  return SHORT_NUMBER.test(key) ? oneHoldsOther(a, b) && !emailsDiffer(a, b) : !areUnalike(a, b);
}

/** Ids of one form, such as z1234567 and z7654321, come from one register. */
export function formOf(key: string): string {
  return isEmail(key) ? "@" : key.replace(/\d/g, "0").replace(/\p{L}+/gu, "a");
}

/** What is left of an id however it was typed: "z1234567@uni.example" and "1234567" have the same. */
export function coreOf(key: string): string {
  const [local = ""] = key.split("@");
  return /\d{6,}/.exec(local)?.[0].replace(/^0+/, "") ?? local;
}
