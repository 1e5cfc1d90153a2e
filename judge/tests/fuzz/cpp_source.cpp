// A C++ file, then a form feed, then what a compiler or a sanitizer said about it.

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "languages/cpp/header_choice.hpp"
#include "languages/cpp/messages.hpp"
#include "languages/cpp/sanitizer_report.hpp"
#include "source/cut_blocks.hpp"

using namespace srmjudge;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const std::string_view original = input.substr(0, input.find('\f'));
    const std::string_view output = input.substr(input.find('\f') + 1);
    const Source source{.path = "Task.cpp", .text = blank_cut_blocks(original)};
    const Interface interface {
        "Task", {
            { parse_signature("int f(int x)") }
        }
    };
    const BuildOptions options;
    const BuildContext context{source, interface, options};
    const Compiled compiled{.diagnostics = parse_diagnostics(output)};

    Recipe recipe{.text = source.text};
    apply_allowances(context, compiled.diagnostics, recipe);
    if (std::ranges::count(recipe.text, '\n') != std::ranges::count(original, '\n')) std::abort();
    const Unit unit = make_unit(context, recipe);
    split_leading_directives(ParsedFile(unit.solution), {});
    outline_classes(source.text);
    describe_errors(compiled, context);
    read_sanitizer_report(output);
    return 0;
}
