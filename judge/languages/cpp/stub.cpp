#include "languages/cpp/stub.hpp"

#include <fmt/core.h>

#include "posix/text.hpp"

namespace srmjudge {

std::string cpp_declaration(const Method& method) {
    std::string plain = to_string(method.signature);
    std::vector<std::string> types;
    types.reserve(method.tuple.size());
    for (const Type type : method.tuple) types.push_back(to_string(type));
    if (types.empty()) return plain;
    return fmt::format("tuple<{}>{}", join(types, ", "),
                       plain.substr(to_string(method.signature.result).size()));
}

std::string cpp_stub(const Interface& interface) {
    std::vector<std::string> methods;
    for (const Method& method : interface.methods) {
        // Where a method's presence has a meaning, an empty one would change verdicts. The last is harmless.
        const bool is_comment = interface.methods_are_optional && &method != &interface.methods.back();
        std::string text;
        for (const std::string_view line : split(method.purpose, '\n')) {
            text += fmt::format("    // {}\n", line);
        }
        text += fmt::format("    {0}{1} {{\n    {0}    return {{}};\n    {0}}}\n", is_comment ? "// " : "",
                            cpp_declaration(method));
        methods.push_back(std::move(text));
    }
    return fmt::format("#include <bits/stdc++.h>\nusing namespace std;\n\nclass {} {{\npublic:\n{}}};\n",
                       interface.class_name, join(methods, "\n"));
}

}  // namespace srmjudge
