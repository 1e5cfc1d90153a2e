#pragma once

#include <map>
#include <string>
#include <string_view>

#include "posix/errors.hpp"
#include "values/json.hpp"

namespace srmjudge {

/// The members of a JSON object whose keys the format fixes. Keys match in any letter case.
class JsonFields {
public:
    /// `known` is separated by spaces. Throws InputError for any other key, or one given twice.
    JsonFields(const Json& object, std::string_view known);

    const Json* find(const std::string& key) const;
    const Json& require(const std::string& key) const;

private:
    std::map<std::string, const Json*> fields_;
};

/// Runs `read`, and puts "`place`: " before any InputError that it throws.
template <typename Read>
auto reading(std::string_view place, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(std::string(place) + ": " + error.what());
    }
}

}  // namespace srmjudge
