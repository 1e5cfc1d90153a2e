#include "posix/fd.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "posix/errors.hpp"

namespace srmjudge {

void Fd::close() {
    if (fd_ >= 0) ::close(std::exchange(fd_, -1));
}

Fd checked_fd(long result, const std::string& what) {
    if (result < 0) throw_errno(what);
    return Fd(static_cast<int>(result));
}

Fd open_file(const fs::path& path, int flags, int mode) {
    return checked_fd(open(path.c_str(), flags | O_CLOEXEC, mode), path.string());
}

Fd memory_file(const char* name) {
    return checked_fd(memfd_create(name, MFD_CLOEXEC), "memfd_create");
}

Pipe make_pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("pipe");
    return {Fd(ends[0]), Fd(ends[1])};
}

std::pair<Fd, Fd> make_socket_pair() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) throw_errno("socketpair");
    return {Fd(ends[0]), Fd(ends[1])};
}

bool write_all(int fd, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = TEMP_FAILURE_RETRY(write(fd, bytes.data(), bytes.size()));
        if (count < 0) return false;
        bytes.remove_prefix(count);
    }
    return true;
}

bool read_exactly(int fd, void* buffer, std::size_t size) {
    for (std::size_t done = 0; done < size;) {
        const ssize_t count = TEMP_FAILURE_RETRY(read(fd, static_cast<char*>(buffer) + done, size - done));
        if (count <= 0) return false;
        done += count;
    }
    return true;
}

std::string read_to_end(int fd, std::size_t max_bytes) {
    std::string bytes;
    struct stat status {};
    if (fstat(fd, &status) == 0) bytes.reserve(std::min<std::size_t>(status.st_size, max_bytes));
    std::array<char, 1 << 16> chunk;
    while (bytes.size() <= max_bytes) {
        const ssize_t count = TEMP_FAILURE_RETRY(read(fd, chunk.data(), chunk.size()));
        if (count < 0) throw_errno("read");
        if (count == 0) break;
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

std::string contents_of(const Fd& file) {
    std::string bytes(std::max<off_t>(0, lseek(file.get(), 0, SEEK_END)), '\0');
    if (pread(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) throw_errno("read");
    return bytes;
}

void replace_contents(const Fd& file, std::string_view bytes) {
    if (ftruncate(file.get(), std::ssize(bytes)) != 0) throw_errno("write");
    if (!bytes.empty() && pwrite(file.get(), bytes.data(), bytes.size(), 0) != std::ssize(bytes)) {
        throw_errno("write");
    }
}

}  // namespace srmjudge
