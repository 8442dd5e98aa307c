// Wrong: it looks at the top of the stack without checking that there is one, and never prints a depth.
#include <iostream>
#include <string>
#include <vector>

int main() {
    const std::string opening = "([{", closing = ")]}";
    for (std::string line; std::getline(std::cin, line);) {
        std::vector<char> awaited;
        bool balanced = true;
        for (char c : line) {
            if (opening.find(c) != std::string::npos) awaited.push_back(closing[opening.find(c)]);
            else if (closing.find(c) == std::string::npos) continue;
            else if (awaited.back() == c) awaited.pop_back();
            else balanced = false;
        }
        std::cout << (balanced && awaited.empty() ? "balanced\n" : "unbalanced\n");
    }
}
