#include <algorithm>
#include <iostream>
#include <string>

// How deeply the line nests, or -1 if it is unbalanced.
int depth_of(const std::string &line) {
    const std::string opening = "([{", closing = ")]}";
    std::string awaited;
    int deepest = 0;
    for (char c : line) {
        if (opening.find(c) != std::string::npos) {
            awaited.push_back(closing[opening.find(c)]);
            deepest = std::max(deepest, static_cast<int>(awaited.size()));
        } else if (closing.find(c) != std::string::npos) {
            if (awaited.empty() || awaited.back() != c) return -1;
            awaited.pop_back();
        }
    }
    return awaited.empty() ? deepest : -1;
}

int main(int argc, char *argv[]) {
    const bool with_depth = argc > 1 && std::string(argv[1]) == "depth";
    for (std::string line; std::getline(std::cin, line);) {
        const int depth = depth_of(line);
        if (depth < 0) std::cout << "unbalanced\n";
        else if (with_depth) std::cout << "balanced " << depth << "\n";
        else std::cout << "balanced\n";
    }
}
