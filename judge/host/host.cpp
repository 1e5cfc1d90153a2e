#include "host/host.hpp"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "posix/errors.hpp"
#include "posix/process.hpp"
#include "posix/text.hpp"
#include "sandbox/call_filter.hpp"
#include "sandbox/file_rules.hpp"

namespace srmjudge {
namespace {

std::string encode_with_filters(const Setup& setup) {
    if (setup.policy.enforced) require_kernel_support();
    return encode(setup, setup.policy.enforced ? call_filters(setup.policy.role) : CallFilters());
}

/// A host that has died is noticed when its reply doesn't come.
void send_to_host(const Fd& socket, std::string_view bytes) {
    TEMP_FAILURE_RETRY(send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL));
}

}  // namespace

fs::path helper_path(std::string_view name) {
    return installation_prefix() / "libexec/srmjudge" / name;
}

std::vector<std::string> executing(std::vector<std::string> program) {
    program.insert(program.begin(), helper_path("srmjudge-exec"));
    return program;
}

Fd setup_file(const Setup& setup) {
    Fd file = memory_file("setup");
    replace_contents(file, encode_with_filters(setup));
    return file;
}

Host::Host(const Launch& launch) {
    const std::string setup = encode_with_filters(launch.setup);
    Fd host_end;
    std::tie(socket_, host_end) = make_socket_pair();
    // In a session of its own, the host outlives a Ctrl-C just long enough to end its child.
    process_ =
        spawn({.arguments = launch.command,
               .environment = launch.environment,
               .descriptors = {-1, -1, complaints_.get(), arguments_.get(), answer_.get(), host_end.get()},
               .own_session = true,
               .stack_bytes = launch.stack_bytes});
    send_to_host(socket_, setup);
}

Host::~Host() {
    socket_.close();
    TEMP_FAILURE_RETRY(waitpid(process_, nullptr, 0));
}

Ending Host::run(std::string_view arguments, const std::stop_token& stop) {
    replace_contents(arguments_, arguments);
    replace_contents(answer_, "");
    const std::stop_callback hang_up(stop, [this] { shutdown(socket_.get(), SHUT_RDWR); });
    send_to_host(socket_, "!");
    std::optional<Ending> ending = receive_ending(socket_.get());
    if (stop.stop_requested()) throw Cancelled();
    if (ending && ending->cause != Ending::Cause::NotStarted) return *std::move(ending);
    const std::string reason = ending ? ending->output : contents_of(complaints_);
    throw std::runtime_error("can't start a confined process: " +
                             std::string(reason.empty() ? "its host was ended" : trim(reason)));
}

std::string Host::answer() const {
    return contents_of(answer_);
}

}  // namespace srmjudge
