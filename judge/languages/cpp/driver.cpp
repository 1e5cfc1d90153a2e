#include "languages/cpp/driver.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <map>

#include "languages/cpp/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

std::string part(std::string_view name) {
    return fmt::format("\n#line 1 \"{}\"\n", name);
}

std::string codec(Type type) {
    if (type.is_vector()) return fmt::format("List<{} >", codec(type.element()));
    return type.is(Scalar::String) ? "Text" : fmt::format("Scalar<{}>", to_string(type));
}

bool is_number_vector(Type type) {
    return type.is_vector() &&
           (type.scalar == Scalar::Int || type.scalar == Scalar::Long || type.scalar == Scalar::Double);
}

std::string qualified_names(const std::vector<Type>& types, std::string_view before_each) {
    std::string names;
    for (const Type type : types) names.append(before_each).append(qualified_name(type));
    return names;
}

std::string result_type(const Method& method) {
    if (method.tuple.empty()) return qualified_name(method.signature.result);
    return "std::tuple<" + qualified_names(method.tuple, ",").substr(1) + " >";
}

std::string standard_includes(const Interface& interface, bool adapts_elements) {
    std::string types = adapts_elements ? "vector" : "";
    for (const Method& method : interface.methods) {
        types += result_type(method) + qualified_names(method.signature.parameter_types(), " ");
    }
    std::string includes = interface.methods_are_optional ? "#include <type_traits>\n" : "";
    for (const char* header : {"string", "tuple", "vector"}) {
        if (contains(types, header)) includes += fmt::format("#include <{}>\n", header);
    }
    return includes;
}

bool moves_arguments(const Interface& interface, bool adapts_elements) {
    const auto is_large = [](const Parameter& parameter) {
        return parameter.type.is_vector() || parameter.type.is(Scalar::String);
    };
    return interface.methods.size() == 1 && !adapts_elements &&
           std::ranges::any_of(interface.methods[0].signature.parameters, is_large);
}

/// The statements that read the arguments, make the call and write the answer.
std::string call_statements(const Method& method, bool adapts_elements, bool moves) {
    std::string code;
    std::vector<std::string> arguments;
    for (const Type type : method.signature.parameter_types()) {
        const std::string name = fmt::format("srmjudge_{}", arguments.size());
        code += fmt::format("{} {};\n{}::read({});\n", qualified_name(type), name, codec(type), name);
        const bool adapts = adapts_elements && is_number_vector(type);
        arguments.push_back(adapts ? fmt::format("AnyElements<{} >({})", qualified_name(type), name) : name);
    }
    const std::string callee = moves ? "SRMJUDGE_CALL" : "srmjudge_object->" + method.signature.method;
    const std::string call = fmt::format("{}({})", callee, join(arguments, ", "));
    const Type result = method.signature.result;
    if (method.tuple.empty() && adapts_elements && is_number_vector(result)) {
        return code + fmt::format("{}::write({});\n", codec(result), call);
    }
    code += fmt::format("const {}& srmjudge_result = {};\n", result_type(method), call);
    if (method.tuple.empty()) return code + codec(result) + "::write(srmjudge_result);\n";
    for (std::size_t i = 0; i < method.tuple.size(); ++i) {
        code += fmt::format("{}::write(std::get<{}>(srmjudge_result));\n", codec(method.tuple[i]), i);
    }
    return code;
}

/// Defines srmjudge_call(object, index). The index after the last optional method describes them all.
std::string dispatcher(const Interface& interface, bool adapts_elements) {
    std::string probes;
    std::string calls;
    std::string description = fmt::format("Scalar<unsigned>::write({});\n", interface.methods.size());
    for (std::size_t i = 0; i < interface.methods.size(); ++i) {
        const Method& method = interface.methods[i];
        if (interface.methods_are_optional) {
            probes += fmt::format("SRMJUDGE_OPTIONAL_METHOD(Method{}, {})\n", i, method.signature.method);
            const std::string presence =
                fmt::format("presence<Method{}, Class, {}{}>()", i, result_type(method),
                            qualified_names(method.signature.parameter_types(), ", "));
            calls += fmt::format("if constexpr ({} == kCallable)\n", presence);
            description += fmt::format("Scalar<int>::write({});\n", presence);
        }
        calls += fmt::format(
            "if (srmjudge_index == {}) {{\n{}return;\n}}\n", i,
            call_statements(method, adapts_elements, moves_arguments(interface, adapts_elements)));
    }
    return fmt::format(
        "{}{}static void srmjudge_call(Class* srmjudge_object, Size srmjudge_index) {{\n{}{}}}\n", probes,
        interface.methods_are_optional ? "template <class Class>\n" : "typedef srmjudge_class Class;\n",
        calls, interface.methods_are_optional ? description : "");
}

/// A macro that renames the class or a method has renamed its definition too, and must stay.
std::string undefine(const Names& macros, const Interface& interface) {
    std::string code;
    for (const std::string_view macro : macros) {
        const auto is_named = [&](const Method& method) { return method.signature.method == macro; };
        if (!is_identifier(macro) || macro == "defined" || macro == interface.class_name) continue;
        if (std::ranges::none_of(interface.methods, is_named)) code += fmt::format("#undef {}\n", macro);
    }
    return code;
}

/// How much a definition looks like the method, among others of its name.
int likeness(const ParsedFile& file, const Outline::Function& function, const Interface& interface,
             const Signature& signature) {
    const std::size_t count =
        count_parameters(file.code, function.parameters_open, function.parameters_close);
    std::string wanted;
    for (const auto& [name, type] : signature.parameters) wanted += name + " " + to_string(type) + " ";
    std::ranges::replace_if(wanted, std::not_fn(is_word_character), ' ');

    int score = 0;
    for (std::size_t i = function.parameters_open + 1; i < function.parameters_close; ++i) {
        if (file.code[i].is_word() && file.code[i] != "const" && file.code[i] != "std") {
            score += is_one_of(file.code[i].text, wanted) ? 1 : -1;
        }
    }
    if (count == signature.parameters.size()) score += 1000;
    if (function.owner == interface.class_name) score += 10'000;
    return score;
}

}  // namespace

std::string qualified_name(Type type) {
    if (type.is_vector()) {
        return fmt::format("std::vector<{}{}>", qualified_name(type.element()), type.depth > 1 ? " " : "");
    }
    return type.is(Scalar::String) ? "std::string" : to_string(type);
}

bool add_end_traps(const ParsedFile& file, const Interface& interface, Edits& edits) {
    bool found_all = true;
    std::set<std::size_t> braces;
    for (const Method& method : interface.methods) {
        // Several may tie, as when #ifdef chooses between two versions.
        std::multimap<int, std::size_t, std::greater<>> candidates;
        for (const Outline::Function& function : file.outline.functions) {
            const bool is_void = std::any_of(&file.code[function.start], &file.code[function.parameters_open],
                                             [](const Token& token) { return token == "void"; });
            if (function.name != method.signature.method || function.owner.empty() || is_void) continue;
            candidates.emplace(likeness(file, function, interface, method.signature), function.close);
        }
        for (const auto& [score, brace] : candidates) {
            if (score == candidates.begin()->first && brace < file.code.size()) braces.insert(brace);
        }
        found_all = found_all && (!candidates.empty() || interface.methods_are_optional);
    }
    for (const std::size_t brace : braces) {
        edits.insert(file.code[brace].offset, fmt::format(" {}();", kFellOff));
    }
    return found_all;
}

std::string generate_driver(const Interface& interface, const Names& macros, bool adapts_elements) {
    // The blank line ends a last line of the file that has a backslash.
    std::string code = "\n" + part(kClassPart) + undefine(macros, interface);
    code += fmt::format("typedef ::{} srmjudge_class;", interface.class_name);
    code += part(kCallPart) + standard_includes(interface, adapts_elements);
    code += embedded::driver_hpp;
    if (adapts_elements) code += embedded::other_elements_hpp;
    if (interface.methods_are_optional) code += embedded::optional_methods_hpp;
    code += "#pragma GCC diagnostic warning \"-Wconversion\"\n";
    if (moves_arguments(interface, adapts_elements)) {
        code += replace_all(embedded::moving_call_hpp, "METHOD", interface.methods[0].signature.method);
    }
    code += "namespace srmjudge_driver {\n" + dispatcher(interface, adapts_elements) + "}\n";
    code += fmt::format(
        "static void {}() {{\nsrmjudge_driver::services->crash(\"{} ended without returning a value\");\n"
        "__builtin_trap();\n}}",
        kFellOff, interface.methods.size() == 1 ? interface.methods[0].signature.method : "a method");
    return code + part(kConstructorPart) + std::string(embedded::entry_hpp);
}

}  // namespace srmjudge
