#include <fcntl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "cli/commands.hpp"
#include "posix/errors.hpp"

namespace {

/// Undoes what a caller may have left behind, since hosts and solutions would inherit it.
void reset_process() {
    for (const int signal : {SIGPIPE, SIGCHLD, SIGXCPU, SIGXFSZ}) std::signal(signal, SIG_DFL);
    // A closed standard stream would lend its number to the next file that is opened.
    int null = 0;
    while ((null = open("/dev/null", O_RDWR)) >= 0 && null <= STDERR_FILENO) continue;
    close(null);
    // Each job holds a dozen descriptors.
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = std::min<rlim_t>(files.rlim_max, 8192);
        setrlimit(RLIMIT_NOFILE, &files);
    }
}

}  // namespace

int main(int argc, char** argv) {
    using namespace srmjudge;
    reset_process();
    Console console;
    try {
        return static_cast<int>(run_command_line({argv + 1, argv + argc}, console));
    } catch (const InputError& error) {
        console.complain(error.what());
        return static_cast<int>(ExitCode::BadInput);
    } catch (const std::exception& error) {
        console.complain(error.what());
        return static_cast<int>(ExitCode::Undecided);
    }
}
