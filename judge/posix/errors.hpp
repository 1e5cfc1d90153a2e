#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace srmjudge {

/// The command line or an input file is wrong. Every other exception is the judge's own failure.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws errno as "`what`: reason".
[[noreturn]] inline void throw_errno(const std::string& what) {
    throw std::system_error(errno, std::generic_category(), what);
}

}  // namespace srmjudge
