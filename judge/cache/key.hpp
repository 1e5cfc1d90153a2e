#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// A cryptographic hash in hexadecimal, so that no file can be written to collide with another.
std::string digest(std::string_view bytes);

/// Names a build output by all that it depends on. The judge's own program is always a part.
std::string cache_key(const std::vector<std::string>& parts);

}  // namespace srmjudge
