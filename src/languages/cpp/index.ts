import type { Language } from "../../model/language.ts";
import { gccDiagnostics } from "../c/diagnostics.ts";
import { compiledBy } from "../shared/commands.ts";
import { compiledSample } from "../shared/samples.ts";

export const cpp: Language = {
  id: "cpp",
  name: "C++",
  extensions: [".cc", ".cpp"],
  commands: compiledBy("g++ -std=gnu++17 -Wall", "all"),
  tools: { names: ["g++", "c++", "clang++"], packages: "g++" },
  selfTest: compiledSample(/^(.*-)?(g|c|clang)\+\+(-[\d.]+)?$/, /^-(f|l|m\w{2}|std=|stdlib=|static|pthread)/, {
    file: "sample.cpp",
    source: '#include <iostream>\nint main() { std::cout << "ready\\n"; }\n',
  }),
  diagnostics: (log) => gccDiagnostics(log, /\.(cc|cpp|cxx|hpp)$/),
};
