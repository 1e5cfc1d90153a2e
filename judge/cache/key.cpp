#include "cache/key.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

#include "posix/files.hpp"

namespace srmjudge {

std::string digest(std::string_view bytes) {
    static const bool ready = sodium_init() >= 0;
    if (!ready) throw std::runtime_error("libsodium didn't start");
    std::array<unsigned char, 20> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()),
                       bytes.size(), nullptr, 0);
    std::array<char, 2 * hash.size() + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size());
}

std::string cache_key(const std::vector<std::string>& parts) {
    static const std::string judge = file_stamp("/proc/self/exe");
    std::string all = judge;
    for (const std::string& part : parts) {
        all.append(" ").append(std::to_string(part.size())).append(":").append(part);
    }
    return digest(all);
}

}  // namespace srmjudge
