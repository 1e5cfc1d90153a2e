#include "problem/case_file.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "posix/text.hpp"
#include "problem/json_fields.hpp"

namespace srmjudge {
namespace {

void check_argument_list(const Json& args, const Signature& signature) {
    if (!args.is_array() && !args.is_object()) {
        throw InputError(fmt::format("expected \"args\" to be a list of the arguments of {}, found {}",
                                     to_string(signature), describe_json(args)));
    }
    for (auto member = args.begin(); args.is_object() && member != args.end(); ++member) {
        if (!signature.find_parameter(member.key())) {
            throw InputError(
                fmt::format("{} is no parameter of {}", json_string(member.key()), to_string(signature)));
        }
    }
    if (args.size() == signature.parameters.size()) return;
    const bool lacks_brackets =
        args.is_array() && signature.parameters.size() == 1 && signature.parameters[0].type.is_vector();
    throw InputError(fmt::format("expected {} for {}, found {}{}",
                                 counted(signature.parameters.size(), "argument"), to_string(signature),
                                 args.size(),
                                 lacks_brackets ? "; a vector needs its own brackets inside \"args\"" : ""));
}

Case parse_case(const Json& json, const Signature& signature) {
    const JsonFields fields(json, "name args expected");
    const Json& args = fields.require("args");
    check_argument_list(args, signature);

    Case test;
    for (const Parameter& parameter : signature.parameters) {
        const Json& argument = args.is_array() ? args[test.args.size()] : args[parameter.name];
        test.args.push_back(reading(parameter.name, [&] { return from_json(argument, parameter.type); }));
    }
    if (const Json* expected = fields.find("expected")) {
        test.expected = reading("\"expected\"", [&] { return from_json(*expected, signature.result); });
    }
    if (const Json* name = fields.find("name")) {
        test.name = reading("\"name\"", [&] { return from_json(*name, {Scalar::String}).text(); });
    }
    return test;
}

}  // namespace

std::vector<Case> parse_cases(std::string_view text, const std::string& stem, const Signature& signature) {
    std::vector<Case> cases;
    for_each_json_element(text, [&](const Json& json) {
        std::string id = stem + "/" + std::to_string(cases.size());
        cases.push_back(reading("case " + id, [&] { return parse_case(json, signature); }));
        cases.back().id = std::move(id);
    });
    return cases;
}

std::string format_case(const Case& test) {
    std::string line = "{";
    if (!test.name.empty()) line += fmt::format("\"name\": {}, ", json_string(test.name));
    line += "\"args\": " + to_json(Value(test.args));
    if (test.expected) line += ", \"expected\": " + to_json(*test.expected);
    return line + "}";
}

}  // namespace srmjudge
