#pragma once

#include <set>
#include <string>
#include <vector>

namespace srmjudge {

constexpr const char* kDefaultDialect = "gnu++17";

/// How to compile a file. It starts as "just as it stands", and allowances change it.
struct Recipe {
    /// The user's file, with every line where it was.
    std::string text;
    /// Standard headers that go first.
    std::set<std::string> headers;
    /// Code that goes between those and the file.
    std::string preamble;
    std::string dialect = kDefaultDialect;
    std::vector<std::string> flags;
    /// Vectors of numbers take whatever element type the method declares.
    bool adapts_elements = false;
    /// One for each allowance.
    std::vector<std::string> notes;
};

}  // namespace srmjudge
