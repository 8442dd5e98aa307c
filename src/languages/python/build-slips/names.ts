// Python looks a name up only when its line runs, so these mistakes show in a test's traceback.
import type { BuildFix } from "../../../model/build-fix.ts";
import {
  before,
  fix,
  indentOf,
  is,
  lineStart,
  quotedName,
  type Site,
  startsLine,
  type Token,
  wordsOf,
} from "../../shared/build-slips/site.ts";
import { definitionFixes, namesIn, renaming, respellings } from "../../shared/build-slips/spelling.ts";

const BUILT_IN =
  wordsOf(`print input int float str bool list tuple dict set len range enumerate zip sorted reversed sum min max abs
  round map filter any all ord chr open type isinstance divmod pow format exit True False None self ValueError EOFError
  TypeError IndexError KeyError ZeroDivisionError Exception __name__`);
const METHODS =
  wordsOf(`append extend insert remove pop sort reverse index count copy clear split strip rstrip lstrip join lower upper
  replace find format startswith endswith isdigit isalpha items keys values get add update read readline readlines write stdin
  stdout argv`);
const MODULES: Readonly<Record<string, string>> = {
  math: "sqrt pi floor ceil factorial gcd log sin cos tan inf",
  sys: "stdin stdout argv",
  random: "randint choice shuffle",
  collections: "Counter defaultdict deque OrderedDict namedtuple",
  functools: "reduce lru_cache",
  itertools: "permutations combinations product",
  copy: "deepcopy",
  operator: "itemgetter",
  statistics: "mean median",
  typing: "List Dict Tuple Optional",
  ...Object.fromEntries(
    wordsOf("os re string time datetime json csv heapq bisect decimal fractions").map((name) => [name, ""]),
  ),
};
const FOREIGN: Readonly<Record<string, string>> = {
  null: "None",
  raw_input: "input",
  xrange: "range",
  length: "len",
  string: "str",
};

function importFixes({ text, tokens }: Site, use: Token): BuildFix[] {
  const name = use.text;
  const home = Object.keys(MODULES).find((module) => wordsOf(MODULES[module] ?? "").includes(name));
  const line =
    Object.hasOwn(MODULES, name) && text[use.end] === "." ? `import ${name}` : home && `from ${home} import ${name}`;
  const first = tokens.find((token) => startsLine(token) && token.kind !== "string" && !is(token.next, "__future__"));
  return line && first
    ? [fix(0.97, `\`${line}\` is missing.`, before({ start: lineStart(text, first.start) }, `${line}\n`))]
    : [];
}

/** The tokens of the innermost function around a token, or all if there is none. */
function scopeOf({ text, tokens }: Site, token: Token): Token[] {
  const depth = (one: Token): number => indentOf(text, one).length;
  const isOuter = (one: Token, than: Token): boolean => startsLine(one) && !one.inside && depth(one) <= depth(than);
  const head = tokens.slice(0, token.index).findLast((one) => one.text === "def" && depth(one) < depth(token));
  const end = head && tokens.find((one) => one.index > head.index && isOuter(one, head));
  return head && (!end || end.index > token.index) ? tokens.slice(head.index, end?.index) : tokens;
}

const isBound = (token: Token): boolean =>
  is(token.next, "=") ||
  is(token.previous, "for def class as import") ||
  is(token.inside?.previous?.previous, "def") ||
  is(token.previous?.previous?.previous, "for");
const isDefinition = ({ previous }: Token): boolean => is(previous, "def class");

function unknownNameFixes(site: Site, name: string): BuildFix[] {
  const first = site.here.find(({ text }) => text === name);
  const renamed = definitionFixes(site, name, isDefinition);
  if (!first) return [...renamed, ...inStrings(site, name)];
  const scope = scopeOf(site, first);
  const isPlain = ({ previous }: Token): boolean => !is(previous, ".");
  const uses = scope.filter((token) => token.text === name && isPlain(token));
  const everywhere = site.tokens.filter((token) => token.text === name && isPlain(token));
  const unused = scope.filter(
    (token) =>
      token.kind === "word" &&
      isBound(token) &&
      !isDefinition(token) &&
      scope.filter(({ text }) => text === token.text).length === 1,
  );
  const isAttribute =
    site.tokens.some(({ text, previous }) => text === name && is(previous?.previous, "self def")) ||
    site.tokens.some((token) => token.text === name && is(token.next?.next, "self"));
  return [
    ...importFixes(site, first),
    ...(Object.hasOwn(FOREIGN, name) ? [renaming(0.9, everywhere, FOREIGN[name] ?? "")] : []),
    ...respellings(uses, namesIn(scope.filter(isBound))),
    ...respellings(
      everywhere,
      [...BUILT_IN, ...Object.keys(MODULES), ...namesIn(site.tokens.filter(isDefinition))],
      0.95,
    ),
    ...respellings(uses, namesIn(site.tokens), 0.6),
    // Those that are set and never read were probably meant to be this one.
    ...(is(first.next, "(") ? [] : unused.slice(0, 3).map(({ text }) => renaming(0.3, uses, text))),
    ...(name.length <= 2 && uses.length <= 2
      ? namesIn(scope.filter(isBound))
          .filter((one) => one.length <= 2 && one !== name)
          .slice(0, 6)
          .map((one) => renaming(0.15, uses, one))
      : []),
    ...(isAttribute ? [fix(0.8, "A `self.` is missing.", ...uses.map((use) => before(use, "self.")))] : []),
    ...renamed.map((one) => ({ ...one, likelihood: one.likelihood * 0.9 })),
  ];
}

/** A name between the braces of an f-string is no token. */
function inStrings(site: Site, name: string): BuildFix[] {
  const uses = site.here.flatMap((token) =>
    [...token.text.matchAll(new RegExp(`(?<=\\{[^{}]*)\\b${name}\\b`, "g"))].map(({ index }) => ({
      ...token,
      text: name,
      start: token.start + index,
      end: token.start + index + name.length,
    })),
  );
  const [first] = uses;
  return [...(first ? importFixes(site, first) : []), ...respellings(uses, [...namesIn(site.tokens), ...BUILT_IN])];
}

export function nameFixes(site: Site): BuildFix[] {
  const { message } = site.error;
  const named = (name: string | undefined): Token[] => site.tokens.filter(({ text }) => text === name);
  const [, attribute] = /has no attribute '(\w+)'/.exec(message) ?? [];
  if (attribute) {
    const known = [...METHODS, ...Object.values(MODULES).flatMap(wordsOf), ...namesIn(site.tokens)];
    return [
      ...respellings(
        named(attribute).filter(({ previous }) => is(previous, ".")),
        known,
      ),
      ...definitionFixes(site, attribute, isDefinition),
    ];
  }
  const name = quotedName(message) ?? /^(\w+) is not defined/.exec(message)?.[1];
  if (!name) return [];
  if (message.startsWith("ModuleNotFound")) return respellings(named(name), Object.keys(MODULES));
  if (message.startsWith("ImportError"))
    return [
      ...respellings(named(name), Object.values(MODULES).flatMap(wordsOf)),
      ...definitionFixes(site, name, isDefinition),
    ];
  return unknownNameFixes(site, name);
}
