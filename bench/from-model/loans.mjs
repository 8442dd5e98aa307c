// A program unlike CS Chicken: words for commands, names, and no board.
import { readFileSync } from "node:fs";

const model = readFileSync(new URL("loans.c", import.meta.url), "utf8");
const asOf = (stage) => `#define STAGE ${stage}\n${model}`;

const EXAMPLES = {
  "1/list": "2;add dune 3;add emma 1;list;quit",
  "1/stock": "3;add dune 2;stock dune;stock ivanhoe;quit",
  "2/borrow": "2;add dune 2;borrow ann dune;stock dune;quit",
  "2/return": "3;add emma 1;borrow bob emma;return bob emma;list;quit",
  "3/fine": "2;add dune 1;borrow ann dune;wait 17;return ann dune;owes ann;quit",
  "3/pay": "1;add emma 2;borrow bob emma;wait 20;return bob emma;pay bob 5;owes bob;quit",
};

const MISTAKES = [
  ["a sixth title is refused", "#define MAX_BOOKS 6", "#define MAX_BOOKS 5"],
  ["a seventh title is taken", "#define MAX_BOOKS 6", "#define MAX_BOOKS 7"],
  ["20 copies are refused", ": 0) > MAX_COPIES", ": 0) >= MAX_COPIES"],
  ["the copies that are there are not counted", "copies + (book ? book->copies : 0)", "copies"],
  ["adding again replaces the copies", "book->copies += copies", "book->copies = copies"],
  ["adding again forgets the loans", "book->copies += copies;", "book->copies += copies; book->out = 0;"],
  ["full shelves take no more copies", "else if (book) {", "else if (book && book_count < MAX_BOOKS) {"],
  ["titles match by their first letter", "strcmp(books[i].title, title) == 0", "books[i].title[0] == title[0]"],
  ["titles match in any case", "strcmp(books[i].title,", "strcasecmp(books[i].title,"],
  ["one title is plural", 'book_count == 1 ? "title"', 'book_count == -1 ? "title"'],
  ["no titles is singular", "book_count == 1 ?", "book_count <= 1 ?"],
  ["a book with no copy left is not listed", "i++) show(", "i++) if (books[i].out < books[i].copies) show("],
  ["a loan is found by its book alone", "loans[i].reader == reader && ", ""],
  ["a loan is found by its reader alone", " && loans[i].book == book", ""],
  ["the first loan may be doubled", "find_loan(reader, book) >= 0", "find_loan(reader, book) > 0"],
  ["one book too many", "reader->books >= limit", "reader->books > limit"],
  ["the limit is always 2", "reader->books >= limit", "reader->books >= 2"],
  ["the limit is shared by all readers", "reader->books >= limit", "loan_count >= limit"],
  ["the limit is reported before a second copy", "book) >= 0) {", "book) >= 0 && reader->books < limit) {"],
  ["a returned book still counts", "    reader->books--;\n", ""],
  ["a return removes the newest loan", "loans[at] = loans[--loan_count];", "loan_count--;"],
  [
    "a failed return puts a copy back",
    'does not have it.\\n", reader->name);',
    'does not have it.\\n", reader->name); book->out--;',
  ],
  ["every loan starts on day 0", "{reader, book, today}", "{reader, book, 0}"],
  ["a book on its due day is fined", "late > 0", "late >= 0"],
  ["a day late is free", "late > 0", "late > 1"],
  ["fines have no cap", "if (fine > MAX_FINE) fine = MAX_FINE;", ""],
  [
    "the cap is on the debt",
    "reader->debt += fine;",
    "reader->debt += fine; if (reader->debt > MAX_FINE) reader->debt = MAX_FINE;",
  ],
  ["a second fine replaces the first", "reader->debt += fine", "reader->debt = fine"],
  ["a debt of 10 does not bar", "debt >= BARRING_DEBT", "debt > BARRING_DEBT"],
  ["any debt bars", "debt >= BARRING_DEBT", "debt > 0"],
  ["paying exactly gives change", "amount > reader->debt", "amount >= reader->debt"],
  ["paying too much gives credit", "        amount = reader->debt;\n", ""],
  ["waiting sets the day", "today += read_number()", "today = read_number()"],
];

const [WORD, NUMBER] = [" \\S{1,12}", "([1-9]\\d{0,2}|1000)"];
const COMMANDS = [
  `add${WORD} ${NUMBER}|stock${WORD}|list`,
  `(borrow|return)${WORD}${WORD}`,
  `(wait|pay${WORD}) ${NUMBER}|owes${WORD}`,
];

export const subject = {
  file: "loans.c",
  model,
  inputs: Object.entries(EXAMPLES).map(([id, typed]) => ({
    path: `${id}.in`,
    text: `${typed.replaceAll(";", "\n")}\n`,
  })),
  partial: [1, 2, 3].map(asOf),
  // It does otherwise wherever the handout is silent.
  otherCorrect: [
    asOf(3).replaceAll("exit(1);", 'puts("?"); exit(0);').replace("return 1;", 'puts("Unknown command.");'),
  ],
  mistakes: MISTAKES.map(([name, find, replace]) => {
    if (model.split(find).length !== 2) throw new Error(`"${name}" is not in exactly one place`);
    return { name, source: asOf(3).split(find).join(replace) };
  }),
  whyOutside(text, stage) {
    const grammar = new RegExp(`^${NUMBER}\n((${COMMANDS.slice(0, Number(stage)).join("|")})\n)*quit\n$`);
    return grammar.test(text) ? undefined : "it is not in the handout's grammar";
  },
};
