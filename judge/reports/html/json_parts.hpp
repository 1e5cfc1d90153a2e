#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace srmjudge {

/// A user's text as a JSON string, with the bytes that can't be shown spelled out as on the terminal.
std::string json_line(std::string_view text);
/// The same with its line breaks. Of a text longer than `max_length`, only the two ends are kept.
std::string json_text(std::string_view text, std::size_t max_length);
/// The items are JSON already.
std::string json_array(const std::vector<std::string>& items);

class JsonObject {
public:
    JsonObject& add(std::string_view key, std::string_view json);
    JsonObject& add(std::string_view key, std::int64_t number) { return add(key, std::to_string(number)); }
    std::string text() const { return "{" + members_ + "}"; }

private:
    std::string members_;
};

}  // namespace srmjudge
