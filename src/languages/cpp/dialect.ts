import { COMMAND_LIMITS } from "../../sandbox/build-step.ts";
import type { Dialect } from "../c/dialect.ts";

export const CPP_DIALECT: Dialect = {
  name: "C++",
  extensions: [".cpp", ".cc", ".cxx"],
  headers: [".hpp", ".hh", ".hxx", ".h", ".tpp", ".tcc", ".inl", ".ipp"],
  compilers: ["g++", "c++", "clang++"],
  makesDefault: "g++",
  compilerName: /^(.*-)?(g|c|clang)\+\+(-[\d.]+)?$/,
  packages: "g++",
  standard: "-std=gnu++17",
  lenient: [],
  // A function that lacks its return goes on as under g++ 12: on later ones, then on clang.
  steadying: [["-fno-unreachable-traps"], ["-fno-strict-return"]],
  // The library then checks the index in v[i], and front() of what is empty.
  checkedFlags: ["-D_GLIBCXX_ASSERTIONS"],
  // An exception that nothing catches ends in abort(), with the line that threw it still on the stack.
  checkedOptions: "handle_abort=1",
  // The standard library's headers alone can take several seconds.
  compileLimits: COMMAND_LIMITS,
  sample: {
    file: "stagemark_sample.cpp",
    source: '#include <iostream>\n#undef main\nint main() { std::cout << "ready\\n"; }\n',
  },
};

export const CPP_FILE = new RegExp(`(\\${[...CPP_DIALECT.extensions, ...CPP_DIALECT.headers].join("|\\")})$`);
