#include "host/server.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

#include "host/channels.hpp"
#include "host/protocol.hpp"
#include "host/watchdog.hpp"
#include "posix/errors.hpp"
#include "sandbox/confinement.hpp"

namespace srmjudge {
namespace {

Pipe make_watched_pipe() {
    Pipe pipe = make_pipe();
    fcntl(pipe.read.get(), F_SETFL, O_NONBLOCK);
    return pipe;
}

ReceivedSetup require_setup() {
    std::optional<ReceivedSetup> received = receive_setup(kControlFd);
    if (!received) _exit(0);
    if (chdir(received->setup.working_folder.c_str()) != 0) throw_errno(received->setup.working_folder);
    return *std::move(received);
}

class Server {
public:
    explicit Server(ReceivedSetup received)
        : setup_(std::move(received.setup)),
          confinement_(setup_.policy, std::move(received.filters), setup_.limits) {}

    /// Returns only in a child.
    void run(const std::function<void()>& last_step) {
        for (char request = 0; read_exactly(kControlFd, &request, 1);) {
            Pipe go_ahead = setup_.has_slow_start ? make_pipe() : Pipe();
            const pid_t child = fork();
            if (child < 0) throw_errno("fork");
            if (child == 0) return prepare_child(go_ahead, last_step);

            const auto ending =
                watch(child, setup_, {output_.read.get(), status_.read.get(), std::move(go_ahead.write)});
            if (!ending || !write_all(kControlFd, encode(*ending))) break;
        }
        _exit(0);
    }

private:
    void prepare_child(const Pipe& go_ahead, const std::function<void()>& last_step) {
        try {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            if (setup_.policy.role == Role::Compiler || !setup_.policy.enforced) setpgid(0, 0);
            dup2(output_.write.get(), STDOUT_FILENO);
            dup2(output_.write.get(), STDERR_FILENO);
            if (setup_.has_slow_start) {
                dup2(go_ahead.read.get(), STDIN_FILENO);
                dup2(status_.write.get(), kControlFd);
            } else {
                close(kControlFd);
            }
            confinement_.enter();
            if (last_step) last_step();
            closefrom(kControlFd + 1);
        } catch (const std::exception& error) {
            write_all(status_.write.get(), error.what());
            _exit(1);
        }
    }

    Setup setup_;
    Pipe output_ = make_watched_pipe();
    Pipe status_ = make_watched_pipe();
    Confinement confinement_;
};

}  // namespace

void serve(const std::function<void()>& last_step) {
    try {
        // Never deleted: a child would copy every page that the destructors touch.
        (new Server(require_setup()))->run(last_step);
    } catch (const std::exception& error) {
        write_all(STDERR_FILENO, error.what());
        _exit(1);
    }
}

void confine_self() {
    lseek(kControlFd, 0, SEEK_SET);
    ReceivedSetup received = require_setup();
    close(kControlFd);
    Confinement(received.setup.policy, std::move(received.filters), received.setup.limits).enter();
}

}  // namespace srmjudge
