// Plants one slip at a random place in a C solution. It works on the text alone, and shares nothing with the search.

const LITERAL = /"(?:\\.|[^"\\\n])*"/g;

function places(source, pattern) {
  return [...source.matchAll(pattern)].map(({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** Matches of a pattern inside the literals that are printed, and outside their escapes and placeholders. */
function inPrintedText(source, pattern) {
  const literals = places(source, /\bprintf\((?:"(?:\\.|[^"\\\n])*"|[^;"])*;/g).flatMap((call) =>
    places(call.text, LITERAL).map(({ text, start }) => ({ text, start: call.start + start })),
  );
  return literals.flatMap((literal) => {
    const masked = literal.text.replace(/\\[^n]|%[-\d]*[a-z]/g, (text) => "\0".repeat(text.length));
    return places(masked, pattern).map(({ text, start, end }) => ({
      text,
      start: literal.start + start,
      end: literal.start + end,
    }));
  });
}

const words = (source) => inPrintedText(source, /(?<!\\)\b[A-Za-z]{3,}/g);
/** The ends of the lines in functions after which a statement may stand. */
const gaps = (source) => {
  const first = source.indexOf("int main(void)");
  return places(source, /^ {4,}(?!return|break|continue|\}).*;$|^ {4,}(?:\} else )?(?:if|for|while) .*\) \{$/gm)
    .filter(({ start }) => start > first)
    .map(({ end }) => ({ text: "", start: end, end }));
};

function misspelt(word, pick) {
  const at = pick([...word.slice(1)].map((_, index) => index + 1));
  const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
  return pick([
    head + tail,
    head + letter + letter + tail,
    head + pick([..."aeiostn"]) + tail,
    head.slice(0, -1) + letter + head.at(-1) + tail,
  ]);
}

const flipped = (letter) => (letter === letter.toLowerCase() ? letter.toUpperCase() : letter.toLowerCase());

/** Each has the places where it can go, and what the text there becomes. */
const SLIPS = [
  { kind: "wording", name: "a misspelt word", where: words, make: misspelt },
  {
    kind: "wording",
    name: "the wrong case",
    where: words,
    make: (word, pick) => pick([flipped(word[0]) + word.slice(1), word.toUpperCase()]),
  },
  {
    kind: "wording",
    name: "the wrong punctuation",
    where: (source) => inPrintedText(source, /[.!:=|+]/g),
    make: (mark, pick) => pick(["", mark + mark, ","]),
  },
  {
    kind: "wording",
    name: "a word too few",
    where: (source) => inPrintedText(source, / [A-Za-z]{2,}(?= )/g),
    make: () => "",
  },
  {
    kind: "wording",
    name: "a symbol in the wrong case",
    where: (source) => places(source, /(?<=return ')[A-Z](?=')/g),
    make: flipped,
  },
  {
    kind: "wording",
    name: "a misspelt word that is looked for",
    where: (source) => places(source, /(?<=strcmp\(\w+, ")\w+/g),
    make: misspelt,
  },
  {
    kind: "wording",
    name: "a prompt too few",
    where: (source) => places(source, /printf\("(Enter|=+ \w+ Phase).*;/g),
    make: () => "",
  },
  {
    kind: "wording",
    name: "a prompt too many",
    where: (source) => places(source, /^ +(?=(?:while \()?scanf)/gm),
    make: (indent, pick) => `${indent}printf("${pick(["Enter a value: ", "> ", "Your move?\\n"])}");\n${indent}`,
  },
  {
    kind: "layout",
    name: "a space",
    where: (source) => inPrintedText(source, / |(?<=^")(?=.)/g),
    make: (space, pick) => (space ? pick(["", "  "]) : " "),
  },
  {
    kind: "layout",
    name: "a line break",
    where: (source) => inPrintedText(source, /\\n/g),
    make: (_, pick) => pick(["", "\\n\\n"]),
  },
  { kind: "layout", name: "a blank line", where: gaps, make: () => '\n    printf("\\n");' },
  {
    kind: "layout",
    name: "a debug print",
    where: gaps,
    make: (_, pick) =>
      `\n    ${pick(['printf("here\\n");', 'printf("DEBUG %d\\n", __LINE__);', 'printf("0 ");', 'puts("got to this bit");', 'printf("%d ", (int)sizeof(int));'])}`,
  },
  {
    kind: "layout",
    name: "a missing call",
    where: (source) => places(source, /(?<=^ +)print_\w+\(.*;/gm),
    make: () => "",
  },
  {
    kind: "convention",
    name: "void main",
    where: (source) => places(source, /int main\(void\)[\s\S]*?\n\}/g),
    make: (main) => main.replace("int", "void").replace("return 0;", ""),
  },
  {
    kind: "convention",
    name: "main returns 1",
    where: (source) => places(source, /int main\(void\)[\s\S]*?\n\}/g),
    make: (main) => main.replace("return 0;", "return 1;"),
  },
];

export function plant(source, pick) {
  const slip = pick(SLIPS.filter(({ where }) => where(source).length > 0));
  const place = pick(slip.where(source));
  const line = source.slice(0, place.start).split("\n").length;
  return {
    ...slip,
    line,
    source: source.slice(0, place.start) + slip.make(place.text, pick) + source.slice(place.end),
  };
}
