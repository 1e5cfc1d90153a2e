#include "host/protocol.hpp"

#include <cstring>
#include <type_traits>

#include "posix/fd.hpp"

namespace srmjudge {
namespace {

/// Both ends come from one build, so plain fields travel as their bytes.
class Encoder {
public:
    template <typename... Fields>
    std::string operator()(const Fields&... fields) {
        (put(fields), ...);
        const std::string body = std::exchange(bytes_, "");
        put(body);
        return bytes_;
    }

private:
    template <typename Field>
    void put(const Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            bytes_.append(reinterpret_cast<const char*>(&field), sizeof field);
        } else if constexpr (std::is_same_v<Field, std::string>) {
            put(field.size());
            bytes_ += field;
        } else {
            put(field.size());
            for (const auto& element : field) put(element);
        }
    }

    std::string bytes_;
};

class Decoder {
public:
    explicit Decoder(int fd) : fd_(fd) {}

    template <typename... Fields>
    bool operator()(Fields&... fields) {
        std::size_t size = 0;
        if (!read_exactly(fd_, &size, sizeof size)) return false;
        bytes_.resize(size);
        if (!read_exactly(fd_, bytes_.data(), size)) return false;
        (get(fields), ...);
        return true;
    }

private:
    template <typename Field>
    void get(Field& field) {
        if constexpr (std::is_trivially_copyable_v<Field>) {
            at_ += bytes_.copy(reinterpret_cast<char*>(&field), sizeof field, at_);
        } else {
            std::size_t size = 0;
            get(size);
            field.resize(size);
            for (auto& element : field) get(element);
        }
    }

    int fd_;
    std::string bytes_;
    std::size_t at_ = 0;
};

auto setup_fields(auto&& codec, auto& setup, auto& filters) {
    return codec(setup.policy.role, setup.policy.readable, setup.policy.writable, setup.policy.enforced,
                 setup.limits, setup.has_slow_start, setup.working_folder, filters.for_host,
                 filters.for_child);
}

auto ending_fields(auto&& codec, auto& ending) {
    return codec(ending.cause, ending.code, ending.cpu_us, ending.peak_kb, ending.output);
}

}  // namespace

std::string encode(const Setup& setup, const CallFilters& filters) {
    return setup_fields(Encoder(), setup, filters);
}

std::string encode(const Ending& ending) {
    return ending_fields(Encoder(), ending);
}

std::optional<ReceivedSetup> receive_setup(int fd) {
    ReceivedSetup received;
    if (!setup_fields(Decoder(fd), received.setup, received.filters)) return std::nullopt;
    return received;
}

std::optional<Ending> receive_ending(int fd) {
    Ending ending;
    if (!ending_fields(Decoder(fd), ending)) return std::nullopt;
    return ending;
}

}  // namespace srmjudge
