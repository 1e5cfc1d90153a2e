#pragma once

#include <string_view>

namespace srmjudge {

/// The standard header that declares a commonly used name; empty for any other name.
std::string_view header_for(std::string_view name);

}  // namespace srmjudge
