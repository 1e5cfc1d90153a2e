#include "reports/html/json_parts.hpp"

#include "posix/text.hpp"
#include "values/json.hpp"
#include "values/printable.hpp"

namespace srmjudge {

std::string json_line(std::string_view text) {
    return json_string(printable_line(text));
}

std::string json_text(std::string_view text, std::size_t max_length) {
    if (text.size() <= max_length) return json_string(printable(text));
    std::string_view end = text.substr(text.size() - max_length / 2);
    // The cut may have fallen inside a character.
    for (int steps = 0; steps < 3 && utf8_length(end) == 0; ++steps) end.remove_prefix(1);
    return json_string(printable(shortened(text, max_length / 2)) + "\n..." + printable(end));
}

std::string json_array(const std::vector<std::string>& items) {
    return "[" + join(items, ",") + "]";
}

JsonObject& JsonObject::add(std::string_view key, std::string_view json) {
    members_.append(members_.empty() ? "\"" : ",\"").append(key).append("\":").append(json);
    return *this;
}

}  // namespace srmjudge
