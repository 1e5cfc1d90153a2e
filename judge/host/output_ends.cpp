#include "host/output_ends.hpp"

#include <algorithm>

namespace srmjudge {

void OutputEnds::append(std::string_view bytes) {
    total_ += bytes.size();
    const std::size_t for_head = std::min(bytes.size(), kept_ - head_.size());
    head_ += bytes.substr(0, for_head);
    tail_ += bytes.substr(std::max(for_head, bytes.size() - std::min(bytes.size(), kept_)));
    if (tail_.size() > kept_) tail_.erase(0, tail_.size() - kept_);
}

std::string OutputEnds::text() const {
    const std::size_t missing = total_ - head_.size() - tail_.size();
    if (missing == 0) return head_ + tail_;
    return head_ + "\n[" + std::to_string(missing) + " bytes left out]\n" + tail_;
}

}  // namespace srmjudge
