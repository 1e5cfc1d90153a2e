#include "problem/json_fields.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "posix/text.hpp"

namespace srmjudge {

JsonFields::JsonFields(const Json& object, std::string_view known) {
    const auto keys = [&] { return replace_all(known, " ", ", "); };
    if (!object.is_object()) {
        throw InputError(
            fmt::format("expected an object with the keys {}, found {}", keys(), describe_json(object)));
    }
    for (auto member = object.begin(); member != object.end(); ++member) {
        const std::string key = to_lower(member.key());
        if (contains(key, " ") || !is_one_of(key, known)) {
            throw InputError(
                fmt::format("unknown key {}; the keys are {}", json_string(member.key()), keys()));
        }
        if (!fields_.emplace(key, &*member).second) {
            throw InputError(fmt::format("the key \"{}\" is repeated", key));
        }
    }
}

const Json* JsonFields::find(const std::string& key) const {
    const auto field = fields_.find(key);
    return field == fields_.end() ? nullptr : field->second;
}

const Json& JsonFields::require(const std::string& key) const {
    if (const Json* field = find(key)) return *field;
    throw InputError(fmt::format("the key \"{}\" is missing", key));
}

}  // namespace srmjudge
