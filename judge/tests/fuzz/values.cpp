// The first line is a signature. The rest is read in each way that a value can arrive.

#include <cstdint>
#include <cstdlib>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/case_file.hpp"
#include "problem/problem_file.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"
#include "values/wire.hpp"

using namespace srmjudge;

namespace {

template <typename Read>
void may_refuse(const Read& read) {
    try {
        read();
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right outcome.
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = to_text({reinterpret_cast<const char*>(data), size});
    const std::string_view rest = std::string_view(text).substr(text.find('\n') + 1);
    if (printable(printable(text)) != printable(text)) std::abort();
    may_refuse([&] { parse_problem(text); });
    may_refuse([&] {
        const Signature signature = parse_signature(text.substr(0, text.find('\n')));
        if (parse_signature(to_string(signature)) != signature) std::abort();
        from_wire(rest, signature.parameter_types());
        may_refuse([&] { parse_cases(rest, "fuzz", signature); });
        const Value value = parse_literal(rest, signature.result);
        if (parse_literal(to_literal(value), signature.result) != value) std::abort();
    });
    return 0;
}
