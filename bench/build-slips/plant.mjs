// Makes one typing mistake at a random place. It works on the text alone, and shares nothing with the search.
import { createHash } from "node:crypto";

const TOKEN =
  /\/\*[\s\S]*?\*\/|\/\/.*|#.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[A-Za-z_]\w*|[\d.]*\d|&&|\|\||\+\+|--|<<|>>|->|[-+*/<>=!]=|\S/g;

export const tokensIn = (source) =>
  [...source.matchAll(TOKEN)]
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }))
    .filter(({ text }) => !/^\/[/*]|^#(?!\s*(include|define))/.test(text));

/** Picks from lists in a way that depends only on the seed. */
export function picker(seed) {
  let count = 0;
  return (list) => list[createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() % list.length];
}

function mistyped(word, pick) {
  const at = pick([...word].map((_, index) => index));
  const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
  const other = pick([..."abcdefghijklmnopqrstuvwxyz"]);
  const swapped = head + tail.slice(0, 1) + letter + tail.slice(1);
  return pick([
    head + tail,
    head + other + tail,
    head + letter + other + tail,
    swapped,
    word[0].toUpperCase() + word.slice(1),
  ]);
}

const MARKS = [..."()[]{};,.:"];

/** For each kind: the tokens that it can happen to, and what one becomes. */
const KINDS = {
  "missing ; or :": [/^[;:]$/, () => ""],
  "missing bracket": [/^[()[\]]$/, () => " "],
  "missing brace": [/^[{}]$/, () => ""],
  "missing comma": [/^,$/, () => " "],
  "missing quote": [/^["'].*["']$/, (text, pick) => pick([text.slice(1), text.slice(0, -1)])],
  "curly quotes": [
    /^".*"$/,
    (text) => Buffer.from("“").toString("latin1") + text.slice(1, -1) + Buffer.from("”").toString("latin1"),
  ],
  "extra mark": [/^[^#]/, (text, pick) => text + pick(MARKS)],
  "wrong mark": [/^[()[\]{};,:]$/, (_, pick) => pick(MARKS)],
  "mistyped word": [/^[A-Za-z_]\w+$/, mistyped],
  "wrong one-letter name": [/^[a-z]$/i, (_, pick) => pick([..."abcijkmnxyN"])],
  "missing operator": [/^([-+*/<>=]|&&|\|\||[<>=!]=|<<|>>)$/, () => " "],
  "missing include": [/^#\s*include/, () => ""],
};

/** Kinds that take more than a token. Each match is replaced by what the function gives. */
const STRETCHES = {
  "missing declaration": [
    /(?<=^[ \t]*(?:int|float|double|char) [\w, ]*), *\w+(?=[,;])|(?<=^[ \t]+)(?:int|float|double) (?=\w+ = )|(?<=for ?\()int /gm,
    () => "",
  ],
  "missing prototype": [/^(?:int|void|double|char|struct) [^;{=]*\);$/gm, () => ""],
  "missing import": [/^(?:import|from|using) .*$/gm, () => ""],
  indentation: [
    /^ +(?=\w)/gm,
    (text, pick) =>
      pick([`${text} `, text.slice(1), text.slice(2), text.slice(4), `${text}    `, text.replace("    ", "\t")]),
  ],
};

/** Undefined if the source has no place for the kind that was drawn. Whether the result fails is for the caller to see. */
export function plant(source, seed) {
  const pick = picker(seed);
  const kind = pick([...Object.keys(KINDS), ...Object.keys(STRETCHES)]);
  const [pattern, change] = KINDS[kind] ?? STRETCHES[kind];
  const places = KINDS[kind]
    ? tokensIn(source).filter(({ text }) => pattern.test(text))
    : [...source.matchAll(pattern)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
  if (places.length === 0) return undefined;
  const { text, start, end } = pick(places);
  return { kind, wrong: source.slice(0, start) + change(text, pick) + source.slice(end), fixed: source };
}
