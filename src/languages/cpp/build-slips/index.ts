import type { BuildFix, BuildFixer } from "../../../model/build-fix.ts";
import { C_LEXICON, cFixes, gccErrors, gccWarnings } from "../../c/build-slips/index.ts";
import { atTop, C_HEADERS, type Headers, includeFixes, namesOf } from "../../c/build-slips/library.ts";
import { cFamilyFixes } from "../../shared/build-slips/c-family.ts";
import {
  before,
  fix,
  is,
  type Lexicon,
  quotedName,
  replace,
  rewrites,
  type Site,
  siteOf,
  wordsOf,
} from "../../shared/build-slips/site.ts";
import { respellings } from "../../shared/build-slips/spelling.ts";
import { CPP_GRAMMAR } from "../grammar.ts";

const LEXICON: Lexicon = {
  ...C_LEXICON,
  keywords: new Set([
    ...C_LEXICON.keywords,
    ...wordsOf(
      "auto bool catch class delete namespace new operator private protected public template throw try typename using virtual",
    ),
  ]),
};

const STANDARD: Headers = {
  iostream: "cout cin cerr endl ostream istream fixed boolalpha",
  string: "string getline to_string stoi stod",
  vector: "vector",
  algorithm: "sort reverse max min max_element min_element find count swap unique lower_bound",
  iomanip: "setw setprecision setfill",
  sstream: "stringstream istringstream ostringstream",
  fstream: "ifstream ofstream fstream",
  numeric: "accumulate iota gcd",
  utility: "pair make_pair",
  limits: "numeric_limits",
  memory: "unique_ptr shared_ptr make_unique make_shared",
  stdexcept: "runtime_error invalid_argument out_of_range",
  queue: "queue priority_queue",
  ...Object.fromEntries(
    wordsOf("map set list stack deque array unordered_map unordered_set").map((name) => [name, name]),
  ),
};
const HEADERS: Headers = {
  ...STANDARD,
  ...Object.fromEntries(Object.entries(C_HEADERS).map(([header, names]) => [`c${header.slice(0, -2)}`, names])),
};
const MEMBERS = wordsOf(
  "size length push_back pop_back begin end empty clear insert erase find substr front back first second push pop top",
);

function namespaceFixes(site: Site, name: string): BuildFix[] {
  const { tokens } = site;
  if (!namesOf(STANDARD).includes(name) || tokens.some(({ text }) => text === "namespace")) return [];
  const bare = tokens.filter(({ text, previous }) => text === name && !is(previous, ":: . ->"));
  const isHabit = tokens.some(({ text }) => text === "std");
  const summary = "Names from the library need `std::`, or `using namespace std;`.";
  return [
    fix(isHabit ? 0.5 : 0.99, summary, atTop(site, "using namespace std;")),
    fix(isHabit ? 0.99 : 0.5, summary, ...bare.map((use) => before(use, "std::"))),
  ];
}

function streamFixes({ here }: Site): BuildFix[] {
  return here.flatMap((stream) => {
    if (!is(stream, "cin cout cerr")) return [];
    const [meant, wrong] = stream.text === "cin" ? [">>", "<< , > <"] : ["<<", ">> , < >"];
    const rest = here.filter((token) => token.index > stream.index && token.inside === stream.inside);
    const signs = rest.filter(
      (token) => is(token, wrong) && token.index < (rest.find(({ text }) => text === ";")?.index ?? Infinity),
    );
    return [fix(0.9, `\`${stream.text}\` takes \`${meant}\`.`, ...signs.map((sign) => replace(sign, meant)))];
  });
}

function ownFixes(site: Site): BuildFix[] {
  const { message } = site.error;
  const member = /no member named ['‘](\w+)|member function.*::(\w+)\(/.exec(message)?.slice(1).find(Boolean);
  const [, incomplete = ""] = /std::(?:basic_)?(\w+).*(?:incomplete type)/.exec(message) ?? [];
  return [
    ...namespaceFixes(site, quotedName(message) ?? ""),
    ...includeFixes(site, incomplete, HEADERS),
    ...streamFixes(site),
    ...respellings(
      site.here.filter(({ text }) => text === member),
      MEMBERS,
    ),
    ...respellings(
      site.here.filter(({ previous }) => is(previous, "namespace")),
      ["std"],
    ),
    ...rewrites(
      site,
      /(\.(?:size|length|empty|begin|end|front|back|top))\b(?!\s*\()/,
      "$1()",
      0.85,
      "A `()` is missing.",
    ),
    ...(member === "length" ? rewrites(site, /\.length\b/, ".size", 0.9, "`length` should be `size`.") : []),
  ];
}

export const fixer: BuildFixer = {
  errors: gccErrors,
  warnings: gccWarnings,
  async fixes(source, error): Promise<BuildFix[]> {
    const site = siteOf(source, error, LEXICON);
    return [...ownFixes(site), ...cFixes(site, HEADERS), ...(await cFamilyFixes(site, CPP_GRAMMAR))];
  },
  maxBuilds: 24,
};
