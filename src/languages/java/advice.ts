import { MISSING_BRACE, MISSING_SEMICOLON, PASTED_TEXT } from "../shared/advice.ts";
import type { AdviceTable } from "../shared/compiler-log.ts";

export const MAIN_ADVICE =
  "A program starts in a method that is written exactly so: public static void main(String[] args).";

// biome-ignore format: a table
export const ADVICE: AdviceTable = [
  [/no class has a main method/, MAIN_ADVICE],
  [/end of file while parsing/, MISSING_BRACE],
  [/;. expected/, MISSING_SEMICOLON],
  [/cannot find symbol/, "Check the name's spelling and letter case, and that it is declared inside the same braces. Scanner and ArrayList need an import, and a class of your own needs its file."],
  [/possible lossy conversion/, "That value may not fit in the variable. Change the variable's type, or cast the value, as in (int) x."],
  [/int cannot be converted to boolean/, "A condition must be true or false. One = sets a variable, and == compares."],
  [/incompatible types|incomparable types/, "The value's type is not the one that is needed there. Integer.parseInt makes a number from a String; 'a' is a char and \"a\" a String."],
  [/might not have been initialized/, "Give the variable a value where it is declared."],
  [/missing return statement/, "Every path through the method must end in a return, even if no if is true and no loop runs."],
  [/from a static context/, "main is static, so it can use only static members. Add static to that one, or make an object to use it on."],
  [/is already defined|duplicate class/, "That name is declared twice. To change a variable, leave out its type."],
  [/unreachable statement/, "Nothing can run after a return, a break or an endless loop. Move that line, or take it out."],
  [/unreported exception/, "Put the call in a try with a catch, or add throws to the method's first line."],
  [/cannot be applied to given types|no suitable (method|constructor)/, "The arguments do not match the parameters. Compare their number, order and types."],
  [/unclosed (string|character) literal/, "Text goes between double quotes, on one line. Single quotes hold exactly one character."],
  [/illegal character|unmappable character/, PASTED_TEXT],
  [/'else' without 'if'/, "Put braces around the if's statements, and no semicolon after its condition."],
  [/class, interface, .*expected/, "This is outside the class. Look above for one closing brace too many."],
  [/illegal start of (expression|type)|<identifier> expected/, "Look above for a brace too few or too many: a method cannot be inside another, nor a statement outside one."],
  [/not a statement/, "That line works out a value and does nothing with it. Is an = or a pair of brackets missing?"],
  [/bad operand type/, "That operator does not work on those types. Compare strings with equals or compareTo, and write a < b && b < c."],
  [/cannot be dereferenced/, "An int, a double or a char has no methods. Compare them with ==."],
  [/array required/, "[ ] is only for arrays. Use charAt on a String, and get on a list."],
  [/return type required/, "A method needs a return type, such as void. A constructor must have exactly its class's name."],
  [/has private access/, "Only its own class can use that. Call one of the class's public methods."],
  [/does not override/, "A method must have exactly the name and parameters that the interface or superclass gives it."],
  [/package .* does not exist/, "Check the spelling and letter case, as in System.out. A library of your own may not be on the marking machine."],
  [/'[()\]]'.* expected/, "Count the brackets on that line, and look for a missing + or comma."],
];
