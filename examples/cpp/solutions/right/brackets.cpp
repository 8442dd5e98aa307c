// Right, with a class in files of its own, which the suite does not list.
#include <iostream>
#include "checker.h"

int main(int argc, char *[]) {
    for (std::string line; std::getline(std::cin, line);) {
        Checker checker;
        for (char c : line) checker.see(c);
        std::cout << (checker.balanced() ? "balanced" : "unbalanced");
        if (argc > 1 && checker.balanced()) std::cout << " " << checker.deepest;
        std::cout << "\n";
    }
}
