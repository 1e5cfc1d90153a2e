#pragma once

#include <cstddef>
#include <string_view>

#include "host/channels.hpp"

// The part of the judge that shares a process with a C++ solution. It is built once, with the judge,
// and the generated driver reaches it only through plain functions, so the solution's dialect, macros
// and library modes can't disturb it.

namespace srmjudge::runtime {

/// Repeated, in C++98, in embedded/driver.hpp.
struct Services {
    void (*read)(void* bytes, std::size_t size);
    void (*write)(const void* bytes, std::size_t size);
    void* (*allocate_zeroed)(std::size_t size, std::size_t alignment);
    void (*crash)(const char* cause);
};
using Entry = void (*)(const Services*);

/// Makes the call, sends its answer and ends the process. No destructor runs.
[[noreturn]] void run(Entry entry);
/// Ends the process with a cause in place of an answer.
[[noreturn]] void fail(AnswerTag tag, std::string_view cause);

/// Sends everything that is printed through one buffer that endl doesn't flush, so that debug prints
/// keep their order and cost little time.
void buffer_prints();
void flush_prints();

/// Turns uncaught exceptions into causes in words.
void report_exceptions();
/// Saves the prints at a crash or a time-out, and tells a full stack from a bad access.
void report_signals();

}  // namespace srmjudge::runtime
