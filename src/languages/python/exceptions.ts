import { ANY, ENDLESS_RECURSION, type ExceptionTable, INDEX_ADVICE, INPUT_ENDED } from "../shared/exceptions.ts";

const NONE = "A function without a return gives None, and so do sort(), append() and print().";
const CONVERT =
  "input() always gives a string. Use int() or float() to make a number, and str() or an f-string to make text.";

// biome-ignore format: a table
export const EXCEPTIONS: ExceptionTable = [
  ["IndexError", /^pop from empty/, "takes an item from something empty", "Check that it holds something before pop()."],
  ["IndexError", /assignment/, "sets an item that the list does not have", "A list does not grow when you assign to it. Use append()."],
  ["IndexError", /^string/, "uses an index outside a string", INDEX_ADVICE],
  ["IndexError", ANY, "uses an index outside a list", INDEX_ADVICE],
  ["KeyError", ANY, "looks up a key that is not there", "Check with `in` first, or use get() with a default."],
  ["EOFError", ANY, "calls input() when there is no input left", `${INPUT_ENDED} A last "press Enter" prompt does this too.`],
  ["NameError", ANY, "uses a name that is not defined", "Check its spelling and letter case, that it is set or imported first, and that text has quotes."],
  ["UnboundLocalError", ANY, "reads a variable before the function has set it", "Set it on every path first. To change one from outside the function, pass it in and return it."],
  ["ZeroDivisionError", ANY, "divides by zero", "Check the divisor before /, // or %. The length of an empty list is 0."],
  ["ValueError", /^invalid literal for int/, "gives int() text that is not a whole number", "Use split() if the line holds several values, and float() if it has a decimal point."],
  ["ValueError", /^could not convert string/, "gives float() text that is not a number", "Use split() if the line holds several values, and look out for empty lines."],
  ["ValueError", /values to unpack/, "unpacks the wrong number of values", "There must be as many names left of the = as values right of it."],
  ["ValueError", /empty/, "asks for a value from something empty", "Deal with the empty case before max() or min()."],
  ["ValueError", /not in list|not found/, "looks for an item that is not there", "Check with `in` before index() or remove()."],
  ["ValueError", /^math domain|^expected a (nonnegative|positive)/, "gives a maths function a number outside its range", "sqrt() takes no negative number, and log() only a positive one."],
  ["TypeError", /NoneType/, "uses None as if it were a value", NONE],
  ["TypeError", /not callable/, "calls something that is not a function", "Has a variable taken a function's name, such as sum or list? Index with [ ], and multiply with *."],
  ["TypeError", /not subscriptable/, "uses [ ] on something that has no items", "Check what the variable holds there. A function is called with ( )."],
  ["TypeError", /not iterable|has no len/, "treats a single value as a collection", "To count up to a number, loop over range(number)."],
  ["TypeError", /indices must be|interpreted as an integer/, "uses something else where a whole number is needed", "/ always gives a float, so use //. Use int() on what input() gives."],
  ["TypeError", /item assignment/, "changes a string or a tuple in place", "Build a new one, or use a list."],
  ["TypeError", /positional argument|keyword argument|takes .* argument/, "calls a function with the wrong arguments", "Compare the call with the def. A method's first parameter is self."],
  ["TypeError", /unhashable/, "uses something changeable as a key or in a set", "Use a tuple in place of a list."],
  ["TypeError", /concatenate|unsupported operand|not supported between|multiply sequence|string formatting|expected str/, "mixes values of different types", CONVERT],
  ["AttributeError", /NoneType/, "uses None as if it were a value", NONE],
  ["AttributeError", ANY, "asks a value for a method or an attribute that it does not have", "Check the spelling, and what type the value is there."],
  ["RecursionError", ANY, "calls a function from itself too many times", ENDLESS_RECURSION],
  ["ModuleNotFoundError", ANY, "imports a module that is not here", "Check its spelling. A file of your own must be handed in too, and a package that you installed may not be on the marking machine."],
  ["ImportError", ANY, "imports a name that the module does not have", "Check its spelling, and that no two files import each other."],
  ["FileNotFoundError", ANY, "opens a file that is not there", "Use the name that the assignment gives, without a folder from your own computer."],
  ["AssertionError", ANY, "fails an assert", "Find out why its condition is false."],
  ["RuntimeError", /changed size during iteration/, "changes a dictionary or a set while looping over it", "Loop over a copy, such as list(items)."],
  ["StopIteration", ANY, "calls next() when there is nothing left", "Give next() a default, or use a for loop."],
  ["OverflowError", ANY, "works out a number too large for a float", "Look for a value that grows without end."],
];
