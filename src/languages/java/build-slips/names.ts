import type { BuildFix } from "../../../model/build-fix.ts";
import { after, before, fix, is, rewrites, type Site, wordsOf } from "../../shared/build-slips/site.ts";
import { namesIn, respellings } from "../../shared/build-slips/spelling.ts";
import { unknownNameFixes } from "../../shared/build-slips/unknown-names.ts";

const PACKAGES: Readonly<Record<string, string>> = {
  "java.util": `Scanner ArrayList List LinkedList Map HashMap TreeMap Set HashSet TreeSet Arrays Collections Random Iterator
    Queue Deque ArrayDeque Stack PriorityQueue Comparator Optional Objects Locale StringTokenizer InputMismatchException`,
  "java.io":
    "BufferedReader InputStreamReader IOException File FileReader FileWriter PrintWriter FileNotFoundException",
  "java.math": "BigInteger BigDecimal",
  "java.text": "DecimalFormat",
};
const LIBRARY = [
  ...Object.values(PACKAGES).flatMap(wordsOf),
  ...wordsOf(
    "String System Math Integer Double Character Boolean Long StringBuilder Exception Override true false null this java util",
  ),
];
const MEMBERS =
  wordsOf(`out in println print printf format nextInt nextLine nextDouble nextLong next hasNext hasNextInt hasNextLine
  length size charAt equals equalsIgnoreCase substring indexOf toUpperCase toLowerCase toString toCharArray trim split isEmpty
  contains containsKey compareTo add get set put remove append parseInt parseDouble valueOf sqrt pow abs max min round sort
  close readLine MAX_VALUE MIN_VALUE PI`);
export function unknownFixes(site: Site, name: string): BuildFix[] {
  const { tokens, here } = site;
  const members = here.filter(({ text, previous }) => text === name && is(previous, "."));
  if (members.length > 0) {
    const lengths = ["length", "length()", "size()"].flatMap((meant) =>
      rewrites(
        site,
        new RegExp(`\\.(?=${name}\\b)(?:length|size)\\b(?:\\(\\))?`),
        `.${meant}`,
        0.8,
        `This should be \`${meant}\`.`,
      ),
    );
    const uses = tokens.filter(({ text, previous }) => text === name && is(previous, "."));
    const isCalled = is(members[0]?.next, "(");
    const calls = isCalled ? [] : [fix(0.6, "A `()` is missing.", ...members.map((use) => after(use, "()")))];
    return [...lengths, ...calls, ...respellings(uses, [...MEMBERS, ...LIBRARY, ...namesIn(tokens)])];
  }
  const home = Object.keys(PACKAGES).find((one) => wordsOf(PACKAGES[one] ?? "").includes(name));
  const first = is(tokens[0], "package") ? tokens.find(({ previous }) => is(previous, ";")) : tokens[0];
  const line = `import ${home}.${name};`;
  const imports = home && first ? [fix(0.97, `\`${line}\` is missing.`, before(first, `${line}\n`))] : [];
  const made = /^[A-Z]/.test(name)
    ? rewrites(site, new RegExp(`(?<==\\s*)(?=${name}\\s*[(<])`), "new ", 0.9, "A `new` is missing.")
    : [];
  const classes = tokens.filter(({ previous }) => is(previous, "class interface enum"));
  const everywhere = respellings(
    tokens.filter(({ text }) => text === name),
    [...LIBRARY, ...namesIn(classes), ...(name === "bool" ? ["boolean"] : [])],
    1.02,
  );
  return [
    ...imports,
    ...made,
    ...everywhere,
    ...unknownNameFixes(site, name, [], (type) => (type === "long long" ? "long" : type)),
  ];
}
