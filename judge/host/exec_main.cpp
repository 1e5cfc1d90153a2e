// srmjudge-exec PROGRAM ARGUMENT...: a host whose children execute a program.
// With --once before PROGRAM it becomes the program itself, confined, for a debugger to follow.

#include <unistd.h>

#include <cstdlib>
#include <string_view>

#include "host/channels.hpp"
#include "host/server.hpp"
#include "posix/errors.hpp"
#include "posix/fd.hpp"

int main(int argc, char** argv) try {
    if (argc < 2) return 2;
    const bool once = std::string_view(argv[1]) == "--once";
    const auto execute = [command = argv + (once ? 2 : 1)] {
        execv(command[0], command);
        srmjudge::throw_errno(std::string("can't run ") + command[0]);
    };
    if (!once) srmjudge::serve(execute);
    clearenv();  // The debugger passes on the user's.
    setenv(srmjudge::kDebuggerVariable, "1", 1);
    srmjudge::confine_self();
    execute();
} catch (const std::exception& error) {
    srmjudge::write_all(STDERR_FILENO, error.what());
    return 1;
}
