import { ANY, ENDLESS_RECURSION, type ExceptionTable, INDEX_ADVICE, INPUT_ENDED } from "../shared/exceptions.ts";

const FORMAT =
  "Each % needs one value of its kind: %d a whole number, %f a double, %s anything. Write %% for a percent sign.";

// biome-ignore format: a table
export const EXCEPTIONS: ExceptionTable = [
  ["ArrayIndexOutOfBoundsException", ANY, "uses an index outside an array", INDEX_ADVICE],
  ["StringIndexOutOfBoundsException", ANY, "uses an index outside a string", INDEX_ADVICE],
  ["IndexOutOfBoundsException", ANY, "uses an index outside a list", INDEX_ADVICE],
  ["NullPointerException", ANY, "uses null as if it were an object", "Fields and the elements of an array are null until given an object with new. So is get() of a missing key, and readLine() at the end."],
  ["InputMismatchException", ANY, "asks a Scanner for one kind of value when the input holds another", "Check the order of what it reads. nextInt() cannot read a word or a decimal point."],
  ["NoSuchElementException", /^No line found/, "reads a line when there is no input left", `${INPUT_ENDED} Make only one Scanner on System.in: a second finds the input gone.`],
  ["NoSuchElementException", ANY, "asks for the next item when there is none left", "Check with hasNext() or isEmpty() first. Make only one Scanner on System.in: a second finds the input gone."],
  ["NumberFormatException", /""$|^empty String/, "makes a number from an empty string", "After nextInt(), nextLine() gives the empty rest of that line. Call it once more."],
  ["NumberFormatException", ANY, "makes a number from text that is not one", "Use trim() and split() first, and Double.parseDouble if it has a decimal point."],
  ["ArithmeticException", /by zero/, "divides by zero", "Check the divisor before / or %."],
  ["StackOverflowError", ANY, "calls a method from itself too many times", ENDLESS_RECURSION],
  ["ConcurrentModificationException", ANY, "changes a collection while looping over it", "Use removeIf, or loop over a copy."],
  ["ClassCastException", ANY, "treats an object as a class that it is not", "Check with instanceof before a cast. To be sorted, a class must be Comparable."],
  ["NegativeArraySizeException", ANY, "makes an array with a negative size", "Check the size before new."],
  ["UnsupportedOperationException", ANY, "uses an operation that is not supported", "A list from List.of or Arrays.asList cannot grow. Copy it with new ArrayList<>(list)."],
  ["IllegalStateException", /^Scanner closed/, "reads from a Scanner after closing it", "Close it only when all the input has been read."],
  ["IllegalFormatConversionException", ANY, "gives printf a value that does not suit its format", FORMAT],
  ["MissingFormatArgumentException", ANY, "gives printf too few values", FORMAT],
  ["UnknownFormatConversionException", ANY, "gives printf a format that it does not know", FORMAT],
  ["PatternSyntaxException", ANY, "uses text that is not a valid regular expression", 'split and replaceAll take a pattern. Write "\\\\+" for a plain +, and so for * ( [ and ?.'],
  ["EmptyStackException", ANY, "takes an item from an empty stack", "Check with isEmpty() before pop() or peek()."],
  ["FileNotFoundException", ANY, "opens a file that is not there", "Use the name that the assignment gives, without a folder from your own computer."],
  ["NoSuchFileException", ANY, "opens a file that is not there", "Use the name that the assignment gives, without a folder from your own computer."],
  ["HeadlessException", ANY, "opens a window, where there is no screen", "Read with a Scanner and print with System.out, not JOptionPane."],
  ["AssertionError", ANY, "fails an assert", "Find out why its condition is false."],
];
