import { MISSING_BRACE, UNKNOWN_NAME } from "../shared/advice.ts";
import type { AdviceTable } from "../shared/compiler-log.ts";

// What g++ and clang++ say of C++ alone. C's advice comes after these.
// biome-ignore format: a table
export const CPP_ADVICE: AdviceTable = [
  [/undefined reference to .(?!main\b)/, "That is declared but never defined. Compare its name and parameters in both places; outside its class, a method's name starts with ClassName::."],
  [/\b(cout|cin|endl|string|vector|map|getline|setw|setprecision)\b.* (not declared|does not name a type)|(undeclared identifier|unknown type name|no template named) '(cout|cin|endl|string|vector|map)'/, "Names from the library need their #include, and std:: in front or using namespace std; above."],
  [/is not a member of .std|in namespace .std/, "Check the spelling, and add the #include that it comes from."],
  [/has no member named|no member named/, "Check the spelling, and that the class declares it."],
  [/not declared in this scope|undeclared identifier/, `${UNKNOWN_NAME} A function must be declared before its first call.`],
  [/does not name a type|unknown type name/, "Check the type's spelling and its #include. If this is a statement, it must be inside a function."],
  [/no match for .operator(<<|>>)|invalid operands to binary expression .*stream/, "cout takes << and cin takes >>. A vector or an object must be printed or read a part at a time."],
  [/no match for .operator|invalid operands/, "That operator does not work on those types. Check what each side is."],
  [/no matching (member )?function|no matching constructor|too (few|many) arguments/, "The arguments do not match the parameters. Compare their number, order and types."],
  [/is (private|protected) within|is a (private|protected) member/, "Only its own class can use that. A class's members are private until public: is written."],
  [/discards qualifiers|not marked const/, "A const object can call only methods that have const after their parameters."],
  [/read-only|const-qualified/, "That is const, so it cannot be changed."],
  [/pointer and integer/, "'a' is a char and \"a\" is a string. Compare a char with one in single quotes."],
  [/cannot bind non-const lvalue|non-const lvalue reference/, "A reference parameter needs a variable. Make it a const reference if the function only reads it."],
  [/invalid conversion|cannot convert|could not convert|conversion from|no viable conversion|cannot initialize/, "The value's type is not the one that is needed there. stoi and to_string convert between numbers and strings."],
  [/request for member|base operand of|member reference (base )?type/, "Use -> on a pointer and . on an object. Declare an object without empty brackets: Thing t;"],
  [/redeclaration|redefinition|conflicting declaration|multiple definition/, "That is defined twice. To change a variable, leave out its type. A header needs #pragma once, and a function's body belongs in a .cpp file."],
  [/jump to case label|jump from switch/, "A case that declares a variable needs braces around its statements."],
  [/lvalue required|not assignable/, "One = sets the variable on its left, and == compares."],
  [/without a previous .if/, "Put braces around the if's statements, and no semicolon after its condition."],
  [/function.definition is not allowed/, "A function cannot be inside another. Look above for a missing closing brace."],
  [/no declaration matches|does not match any declaration/, "A method's parameters, return type and const must be the same here as in its class."],
  [/abstract (type|class)/, "The class lacks one of its base class's pure virtual methods. Compare their parameters and const."],
  [/No such file or directory|file not found/, "Check the header's spelling. One of your own must be handed in too, and conio.h and windows.h are only on Windows."],
  [/missing terminating/, "A string has no closing quote."],
  [/expected .}. at end of input/, MISSING_BRACE],
];
