#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "languages/cpp/runtime/runtime.hpp"

namespace srmjudge::runtime {
namespace {

/// Carries the arguments in and then the answer out, a piece at a time, so that neither is held twice.
std::array<char, 1 << 16> buffer;
std::string_view unread;
off_t read_offset = 0;
std::size_t unwritten = 0;
off_t write_offset = 0;

void read_arguments(void* bytes, std::size_t size) {
    for (auto* out = static_cast<char*>(bytes); size > 0;) {
        if (unread.empty()) {
            const ssize_t count = pread(kArgumentsFd, buffer.data(), buffer.size(), read_offset);
            if (count <= 0) fail(AnswerTag::Crashed, "closed the channel that carries its arguments");
            read_offset += count;
            unread = {buffer.data(), static_cast<std::size_t>(count)};
        }
        const std::size_t count = unread.copy(out, size);
        unread.remove_prefix(count);
        out += count;
        size -= count;
    }
}

void flush_answer() {
    // The judge can tell from the file's size that an answer was too large.
    if (pwrite(kAnswerFd, buffer.data(), unwritten, write_offset) != static_cast<ssize_t>(unwritten)) {
        _exit(1);
    }
    write_offset += static_cast<off_t>(unwritten);
    unwritten = 0;
}

void write_answer(const void* bytes, std::size_t size) {
    if (write_offset == 0 && unwritten == 0) buffer[unwritten++] = static_cast<char>(AnswerTag::Returned);
    for (std::string_view rest(static_cast<const char*>(bytes), size); !rest.empty();) {
        const std::size_t count = rest.copy(buffer.data() + unwritten, buffer.size() - unwritten);
        rest.remove_prefix(count);
        unwritten += count;
        if (unwritten == buffer.size()) flush_answer();
    }
}

/// calloc leaves a large block untouched, so a huge member costs only what the solution uses of it.
void* allocate_zeroed(std::size_t size, std::size_t alignment) {
    std::size_t space = alignment > alignof(std::max_align_t) ? size + alignment : size;
    void* block = std::calloc(1, space);
    if (block == nullptr) fail(AnswerTag::OutOfMemory, "the object is too large to allocate");
    return std::align(alignment, size, block, space);
}

void crash(const char* cause) {
    fail(AnswerTag::Crashed, cause);
}

}  // namespace

void run(Entry entry) {
    static constexpr Services kServices{read_arguments, write_answer, allocate_zeroed, crash};
    entry(&kServices);
    flush_answer();
    flush_prints();
    _exit(0);
}

void fail(AnswerTag tag, std::string_view cause) {
    std::array<char, 4096> message{static_cast<char>(tag)};
    const std::size_t size = cause.copy(&message[1], message.size() - 2) + 2;
    const bool sent = pwrite(kAnswerFd, message.data(), size, 0) > 0;
    flush_prints();
    _exit(sent ? 1 : 2);
}

}  // namespace srmjudge::runtime
