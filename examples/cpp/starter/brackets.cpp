#include <iostream>
#include <string>

int main() {
    for (std::string line; std::getline(std::cin, line);) {
        // Print whether the line is balanced.
    }
}
