#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

namespace srmjudge {

namespace fs = std::filesystem;

/// Owns a file descriptor. Every descriptor that the judge makes is close-on-exec.
class Fd {
public:
    Fd() = default;
    explicit Fd(int fd) : fd_(fd) {}
    Fd(Fd&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Fd& operator=(Fd&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Fd() { close(); }

    int get() const { return fd_; }
    explicit operator bool() const { return fd_ >= 0; }
    void close();

private:
    int fd_ = -1;
};

struct Pipe {
    Fd read;
    Fd write;
};

/// Takes ownership of a system call's result, or throws its errno.
Fd checked_fd(long result, const std::string& what);
Fd open_file(const fs::path& path, int flags, int mode = 0666);
Fd memory_file(const char* name);
Pipe make_pipe();
std::pair<Fd, Fd> make_socket_pair();

/// Returns false, with errno set, unless all of `bytes` was written.
bool write_all(int fd, std::string_view bytes);
/// Returns false unless exactly `size` bytes came before the end of the file.
bool read_exactly(int fd, void* buffer, std::size_t size);
/// Reads to the end of the file, but stops soon after passing `max_bytes`.
std::string read_to_end(int fd, std::size_t max_bytes = std::string::npos);

/// These work on a whole regular file, wherever its offset is.
std::string contents_of(const Fd& file);
void replace_contents(const Fd& file, std::string_view bytes);

}  // namespace srmjudge
