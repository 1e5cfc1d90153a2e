#include <cstdint>
#include <cstdlib>

#include "importers/importers.hpp"
#include "posix/errors.hpp"
#include "problem/problem_file.hpp"
#include "problem/problem_text.hpp"

/// Any bytes are refused, or give a problem that the loader accepts and whose cases keep its constraints.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace srmjudge;
    Problem problem;
    try {
        problem = import_text({reinterpret_cast<const char*>(data), size}).problem;
    } catch (const InputError&) {
        return 0;
    }
    const Problem loaded = parse_problem(format_problem(problem));
    for (const Case& test : problem.cases) {
        if (find_violation(loaded.signature, loaded.constraints, test.args)) std::abort();
    }
    return 0;
}
