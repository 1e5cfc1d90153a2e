#pragma once

#include <sys/types.h>

#include <cstddef>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "host/protocol.hpp"
#include "posix/fd.hpp"

namespace srmjudge {

/// Work was stopped on request. It is no std::exception, so only whoever asked for the stop catches it.
struct Cancelled {};

/// How to start a host, and how it treats its children.
struct Launch {
    std::vector<std::string> command;
    /// All that the host and its children see; nothing of the user's is added.
    std::vector<std::string> environment;
    /// A limit that is raised after exec may not take effect, so the host starts with it.
    std::size_t stack_bytes = 0;
    Setup setup;
};

/// A program that is installed with the judge, such as "srmjudge-exec".
fs::path helper_path(std::string_view name);
/// The command for a host whose children each execute `program`.
std::vector<std::string> executing(std::vector<std::string> program);

/// A file that holds a Setup, for a process that confines itself.
Fd setup_file(const Setup& setup);

/// The judge's handle on a host process. One thread uses it at a time.
class Host {
public:
    explicit Host(const Launch& launch);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    /// Ends the host and any child.
    ~Host();

    /// Runs one child to its end. Throws Cancelled on a stop, after which the host is of no more use.
    Ending run(std::string_view arguments, const std::stop_token& stop);
    /// What the last child wrote at kAnswerFd.
    std::string answer() const;

private:
    Fd arguments_ = memory_file("arguments");
    Fd answer_ = memory_file("answer");
    Fd complaints_ = memory_file("complaints");
    Fd socket_;
    pid_t process_ = 0;
};

}  // namespace srmjudge
