#include "checker.h"

// A pair cancels out, and a stray closing bracket stays for good.
void Checker::see(char c) {
    if (std::string("()[]{}").find(c) == std::string::npos) return;
    open += c;
    const std::string last = open.substr(open.size() < 2 ? 0 : open.size() - 2);
    if (last == "()" || last == "[]" || last == "{}") open.resize(open.size() - 2);
    if (open.size() > deepest) deepest = open.size();
}

bool Checker::balanced() const {
    return open.empty();
}
