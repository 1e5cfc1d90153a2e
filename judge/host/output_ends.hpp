#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace srmjudge {

/// Keeps the first and the last `kept` bytes of a stream of any length.
class OutputEnds {
public:
    explicit OutputEnds(std::size_t kept) : kept_(kept) {}

    void append(std::string_view bytes);
    std::size_t total() const { return total_; }
    /// Says how much is missing between the ends.
    std::string text() const;

private:
    std::size_t kept_;
    std::size_t total_ = 0;
    std::string head_;
    std::string tail_;
};

}  // namespace srmjudge
