#include "cli/options.hpp"

#include <CLI/CLI.hpp>

#include <cmath>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "problem/problem_file.hpp"
#include "values/literal.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

/// Declares an option whose text `read` converts. CLI11's own conversion would read 010 as octal.
template <typename Target, typename Read>
CLI::Option* add_read_option(CLI::App& command, const std::string& name, Target& target, Read read,
                             const std::string& help) {
    const auto store = [name, &target, read](const std::string& text) {
        target = reading(name, [&] { return read(text); });
    };
    return command.add_option_function<std::string>(name, store, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

auto whole_number_up_to(int max) {
    return [max](const std::string& text) {
        const auto number = parse_integer(text);
        if (number && *number >= 1 && *number <= max) return static_cast<int>(*number);
        throw InputError("expected a whole number from 1 to " + std::to_string(max) + ", found " + text);
    };
}

double read_tolerance(const std::string& text) {
    const auto tolerance = parse_real(text);
    if (tolerance && std::isfinite(*tolerance) && *tolerance >= 0) return *tolerance;
    throw InputError("expected a number that is not negative, found " + text);
}

/// "17", "c++17" and "gnu++17" are all understood.
std::string read_standard(const std::string& text) {
    std::string name = contains(text, "++") ? to_lower(text) : "gnu++" + text;
    const std::size_t pluses = name.find("++");
    if (is_one_of(name.substr(0, pluses), "c gnu") &&
        is_one_of(name.substr(pluses + 2), "98 03 0x 11 1y 14 1z 17 2a 20 2b 23 2c 26")) {
        return name;
    }
    throw InputError("expected a C++ standard such as c++17 or gnu++98, found " + text);
}

}  // namespace

void add_testcases_option(CLI::App& command, fs::path& testcases) {
    const auto read = [](const std::string& text) { return fs::path(text); };
    add_read_option(command, "--testcases", testcases, read,
                    "The folder of problems; by default, the nearest testcases/")
        ->type_name("DIR");
}

void add_problem_option(CLI::App& command, std::string& problem) {
    command.add_option("--problem", problem, "The problem to use, whatever classes the file defines")
        ->type_name("NAME|DIR");
}

void add_jobs_option(CLI::App& command, int& jobs) {
    jobs = available_processors();
    add_read_option(command, "-j,--jobs", jobs, whole_number_up_to(256),
                    "How many things to run at once; by default, one a processor")
        ->type_name("N");
}

void add_count_option(CLI::App& command, const std::string& name, int& count, const std::string& help) {
    add_read_option(command, name, count, whole_number_up_to(1'000'000'000), help)->type_name("N");
}

void add_seed_option(CLI::App& command, std::uint64_t& seed) {
    const auto read = [](const std::string& text) { return parse_literal(text, {Scalar::Long}).integer(); };
    add_read_option(command, "--seed", seed, read, "Names a series of inputs, so that it can be had again")
        ->type_name("N");
}

void add_build_options(CLI::App& command, BuildOptions& options) {
    const auto existing_file = [](const std::string& text) {
        return is_file(text) ? fs::path(text) : throw InputError(text + ": there is no such file");
    };
    const auto add_folders = [&options](const std::vector<std::string>& folders) {
        options.include_folders.assign(folders.begin(), folders.end());
    };
    CLI::Option* prelude = add_read_option(command, "--prelude", options.prelude, existing_file,
                                           "Use this in place of the built-in prelude for bare listings");
    prelude->type_name("FILE");
    command
        .add_option_function<std::vector<std::string>>("-I", add_folders,
                                                       "A folder of your own headers; may be repeated")
        ->allow_extra_args(false)
        ->check(CLI::ExistingDirectory.description(""))
        ->type_name("DIR");
    add_read_option(command, "--std", options.standard, read_standard,
                    "The C++ standard; by default, gnu++17 or what the file needs")
        ->type_name("NAME");
    command.add_flag("--strict", options.strict, "Make no allowance but cut blocks, as for grading")
        ->excludes(prelude);
    command.add_flag_callback(
        "--no-sandbox", [&options] { options.sandboxed = false; },
        "Don't confine; only for files that you trust");
}

void add_sanitize_option(CLI::App& command, BuildOptions& options) {
    command.add_flag_callback(
        "--sanitize", [&options] { options.mode = BuildMode::Sanitized; },
        "Judge C++ under ASan, UBSan and checked containers");
}

void add_override_options(CLI::App& command, Overrides& overrides) {
    add_read_option(command, "--time-limit", overrides.time_limit_ms, whole_number_up_to(kMaxTimeLimitMs),
                    "CPU time for each case")
        ->type_name("MS");
    add_read_option(command, "--memory-limit", overrides.memory_limit_mb,
                    whole_number_up_to(kMaxMemoryLimitMb), "Peak memory for each case")
        ->type_name("MB");
    add_read_option(command, "--tolerance", overrides.tolerance, read_tolerance,
                    "How far a double may be off, absolute or relative")
        ->type_name("X");
    add_read_option(command, "--compare", overrides.compare, parse_compare, "exact, unordered or any")
        ->type_name("MODE");
}

void add_examples(CLI::App& command, const std::vector<std::string>& examples) {
    command.footer("Examples:\n  " + join(examples, "\n  "));
}

}  // namespace srmjudge
