#include "values/type.hpp"

#include <array>

namespace srmjudge {

std::string to_string(Type type) {
    constexpr std::array kNames{"int", "long long", "double", "bool", "char", "string"};
    if (type.is_vector()) return "vector<" + to_string(type.element()) + ">";
    return kNames.at(static_cast<std::size_t>(type.scalar));
}

}  // namespace srmjudge
