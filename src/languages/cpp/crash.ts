// What C++ adds to the ways in which a C program can stop: exceptions, the library's own checks, and new and delete.
import type { Crash, CrashWords, Frame } from "../../model/language.ts";
import type { NamedFile } from "../../support/files.ts";
import { readSanitizerReport } from "../c/crash.ts";
import { ANY, type ExceptionTable, explainException, INDEX_ADVICE } from "../shared/exceptions.ts";
import { ownFrames } from "../shared/stack.ts";

const SIZE_ADVICE = "Look for a size that is negative or was never read. size() - 1 of something empty is huge.";

// biome-ignore format: a table
const EXCEPTIONS: ExceptionTable = [
  ["std::out_of_range", /^sto\w+/, "makes a number that is too large for its type", "Use stoll and long long for large numbers."],
  ["std::out_of_range", /map::at/, "looks up a key that is not there", "Check with count() or find() first."],
  ["std::out_of_range", /^basic_string/, "uses a position outside a string", "Check the position. find() gives string::npos when it finds nothing."],
  ["std::out_of_range", ANY, "uses an index outside a container", INDEX_ADVICE],
  ["std::invalid_argument", /^sto\w+/, "makes a number from text that is not one", "After cin >> x, getline gives the empty rest of that line. Call cin.ignore() between them."],
  ["std::length_error", ANY, "asks for a container of an impossible size", SIZE_ADVICE],
  ["std::bad_array_new_length", ANY, "asks new for an impossible size", SIZE_ADVICE],
  ["std::bad_alloc", ANY, "asks for more memory than there is", SIZE_ADVICE],
  ["std::logic_error", /null/, "makes a string from a null pointer", 'Use "" for an empty string, not 0, NULL or false.'],
  ["std::bad_optional_access", ANY, "takes the value of an empty optional", "Check has_value() first."],
  ["std::bad_function_call", ANY, "calls an empty std::function", "Give it a function first."],
  ["std::bad_cast", ANY, "treats an object as a class that it is not", "Cast a pointer, and check the result for nullptr."],
];

// biome-ignore format: a table
const REPORTS: [RegExp, CrashWords][] = [
  [/Assertion '__(n|pos) <=? (this->)?size\(\)' failed/, { does: "uses an index outside a container or a string", advice: `${INDEX_ADVICE} [ ] does not make a vector grow; push_back does.` }],
  [/Assertion '!(this->)?empty\(\)' failed/, { does: "takes an item from an empty container", advice: "Check empty() before front, back, top or pop." }],
  [/Assertion '(get\(\) != pointer\(\)|__p != nullptr|_M_get\(\) != nullptr)' failed/, { does: "uses an empty smart pointer", advice: "It is empty until it is given an object, and again after std::move." }],
  [/alloc-dealloc-mismatch|new-delete-type-mismatch/, { does: "releases memory in a way that does not match how it got it", advice: "new goes with delete, new[] with delete[], and malloc with free. A base class needs a virtual destructor." }],
  [/attempting double-free|double free/, { does: "deletes the same memory twice", advice: "Copying an object copies its pointers, and both destructors then run. Pass it by reference, or write a copy constructor." }],
  [/heap-use-after-free/, { does: "uses memory that has been released", advice: "Look for a use after delete, or an iterator or reference kept while its container changed." }],
  [/heap-buffer-overflow/, { does: "goes outside memory that came from new or a container", advice: INDEX_ADVICE }],
  [/end of a value-returning function/, { does: "reaches the end of a function without returning a value", advice: "Every path through the function must end in a return." }],
  [/pure virtual method called/, { does: "calls a pure virtual method", advice: "In a constructor or a destructor, only the class's own methods can be called." }],
];

const THROWN =
  /(?:terminate called after throwing an instance of '(.+)'(?:\n {2}what\(\): {2}(.*))?|uncaught exception of type (\S+?)(?:: (.*))?$)/m;
const FRAME = /^\s*#\d+ 0x\w+ in (?:[^(]* )?(?<name>[^\s(]+)(?:\(.*\)[^/]*)? (?<path>\S+?):(?<line>\d+)(?::\d+)?$/;

/** Of the first stack that has any. Later ones say where the memory came from. */
function framesIn(report: string, files: readonly NamedFile[]): Frame[] | undefined {
  const stacks = report.split(/\n(?=\s*#0 )/).map((stack) => ownFrames(stack.split("\n"), FRAME, files));
  return stacks.find(({ length }) => length > 0);
}

export function readCppCrash(lines: readonly string[], files: readonly NamedFile[]): Crash | undefined {
  const report = lines.join("\n");
  const asC = readSanitizerReport(lines, files);
  const frames = framesIn(report, files) ?? asC?.frames ?? [];
  const [, gnuName, gnuMessage, name = gnuName, message = gnuMessage] = THROWN.exec(report) ?? [];
  if (name) return explainException(EXCEPTIONS, name, message ?? "", frames);
  const [, words] = REPORTS.find(([pattern]) => pattern.test(report)) ?? [];
  if (words) return { ...words, frames };
  const renamed = (text: string): string =>
    text.replace("that C does", "that C++ does").replace("from malloc", "from new");
  return asC && { ...asC, does: renamed(asC.does), concealed: asC.concealed && renamed(asC.concealed), frames };
}
