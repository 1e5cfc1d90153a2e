#include "languages/java/java_text.hpp"

#include <fmt/core.h>

#include <array>

#include "posix/text.hpp"
#include "source/tokens.hpp"

namespace srmjudge {
namespace {

/// Java's reserved words that C++ lacks, and that a pasted signature may so use for a parameter.
constexpr std::string_view kJavaKeywords =
    "abstract assert boolean byte extends final finally implements import instanceof interface native null "
    "package strictfp super synchronized throws transient";

std::string java_type(Type type) {
    constexpr std::array kNames{"int", "long", "double", "boolean", "char", "String"};
    if (type.is_vector()) return java_type(type.element()) + "[]";
    return kNames.at(static_cast<std::size_t>(type.scalar));
}

/// Nothing is widened on its way into a box, so a result of another type doesn't compile.
std::string boxed_type(Type type) {
    constexpr std::array kBoxes{"Integer", "Long", "Double", "Boolean", "Character", "String"};
    if (type.is_vector()) return java_type(type);
    return std::string("java.lang.") + kBoxes.at(static_cast<std::size_t>(type.scalar));
}

std::string java_zero(Type type) {
    constexpr std::array kZeros{"0", "0", "0.0", "false", "' '", "\"\""};
    if (type.is_vector()) return fmt::format("new {} {{}}", java_type(type));
    return kZeros.at(static_cast<std::size_t>(type.scalar));
}

}  // namespace

JavaFile::JavaFile(std::string_view text) {
    const Tokens code = tokenize(text).code;
    bool is_public = false;
    for (std::size_t i = 0; i < code.size(); ++i) {
        if (code[i] == "{" || code[i] == "(") {
            i = code.closer_of(i);
        } else if (code[i] == "package" && package.empty()) {
            while (code[i + 1].is_word() || code[i + 1] == ".") package += code[++i].text;
        } else if (code[i] == "public") {
            is_public = true;
        } else if (is_public && is_one_of(code[i].text, "class interface enum record")) {
            constexpr std::size_t kLongestName = 200;
            const Token& name = code[i + 1];
            if (name.is_word() && name.text.size() <= kLongestName) {
                file_name = std::string(name.text) + ".java";
            }
            return;
        }
    }
}

std::string java_declaration(const Signature& signature) {
    std::vector<std::string> parameters;
    parameters.reserve(signature.parameters.size());
    for (const auto& [name, type] : signature.parameters) {
        parameters.push_back(
            fmt::format("{} {}{}", java_type(type), name, is_one_of(name, kJavaKeywords) ? "_" : ""));
    }
    return fmt::format("{} {}({})", java_type(signature.result), signature.method, join(parameters, ", "));
}

std::string java_stub(const Interface& interface) {
    const Signature& signature = interface.methods.front().signature;
    return fmt::format(
        "import java.util.*;\n\npublic class {} {{\n    public {} {{\n        return {};\n    }}\n}}\n",
        interface.class_name, java_declaration(signature), java_zero(signature.result));
}

std::string java_driver(const Interface& interface, const std::string& package) {
    const Signature& signature = interface.methods.front().signature;
    std::vector<std::string> arguments;
    for (const Type type : signature.parameter_types()) {
        arguments.push_back(fmt::format("({}) args[{}]", java_type(type), arguments.size()));
    }
    return fmt::format(
        "{}public class {} {{ public static java.lang.Object call(java.lang.Object[] args) throws Throwable "
        "{{\n"
        "{} solution =\n"
        "new {}();\n"
        "{} result = solution.{}({});\n"
        "return result; }} }}\n",
        package.empty() ? "" : "package " + package + "; ", kJavaDriver, interface.class_name,
        interface.class_name, boxed_type(signature.result), signature.method, join(arguments, ", "));
}

}  // namespace srmjudge
