#pragma once

// What a confined child finds when it starts. Each language's runtime relies on these numbers.

namespace srmjudge {

/// A file that holds the index of the method to call, as an int, and then its arguments.
constexpr int kArgumentsFd = 3;
/// An empty file for one AnswerTag and what follows it.
constexpr int kAnswerFd = 4;
/// The host's socket to the judge. In a child with a slow start, a pipe for one byte that says
/// "the solution's time starts now"; the end of standard input is the host's reply.
constexpr int kControlFd = 5;

/// Is set in the environment of a child that runs under a debugger.
constexpr const char* kDebuggerVariable = "SRMJUDGE_DEBUGGER";

/// A value follows Returned. Text, which may end in a NUL, follows the others.
/// The child can write what it likes here, so no tag says anything that it couldn't make true.
enum class AnswerTag : char {
    Returned = 'R',
    WrongType = 'W',
    Crashed = 'C',
    OutOfMemory = 'M',
    OutOfStack = 'S'
};

}  // namespace srmjudge
