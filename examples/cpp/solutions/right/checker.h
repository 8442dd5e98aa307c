#pragma once
#include <string>

class Checker {
  public:
    void see(char c);
    bool balanced() const;
    std::size_t deepest = 0;

  private:
    std::string open;
};
