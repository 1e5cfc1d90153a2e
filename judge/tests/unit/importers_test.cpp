#include <doctest/doctest.h>

#include "importers_testing.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

TEST_CASE("an Arena page loses no space or digit") {
    const Imported imported = import_path(importer_fixture("arena.html")).value();
    const Problem& problem = imported.problem;
    CHECK(problem.class_name == "Gluer");
    CHECK(to_string(problem.signature) == "string stick(vector<string> words, char glue, long long times)");
    CHECK(problem.time_limit_ms == 840);
    CHECK(problem.memory_limit_mb == 64);
    CHECK(problem.url == "https://example.org/stat?c=problem_statement&pm=1");
    CHECK(problem.constraints.at(0).size.max->number == 50);
    CHECK(problem.constraints.at(2).value.max->number == 1e18L);
    CHECK(problem.unread_constraints == std::vector<std::string>{"No two words will be equal."});
    CHECK(listed_cases(imported) == R"(examples/0 {{"a  b", "<}, \"\\"}, '-', 1} -> "a  b-<}, \"\\"
examples/1 {{}, '+', 999999999999999999} -> ""
)");
    CHECK(imported.notes.empty());
}

TEST_CASE("the archive's text is numbered from 1, or not at all once pasted") {
    const std::string text = read_file(importer_fixture("archive.txt"));
    const std::string pasted = replace_all(replace_all(text, "1. {", "{"), "2. {", "{");
    const std::string windows = "\xEF\xBB\xBF" + replace_all(replace_all(text, "\n", "\r\n"), " ", "\u00A0");
    for (const std::string& form : {text, pasted, windows, "// " + replace_all(text, "\n", "\n// ")}) {
        const Imported imported = import_text(form);
        CHECK(imported.problem.tolerance == 1e-6);
        CHECK(imported.problem.unread_constraints.empty());
        CHECK(listed_cases(imported) ==
              "examples/0 {{100, 250}, 10, \"Ann  Lee\"} -> 315.0\nexamples/1 {{1}, -50, \"\"} -> 1.5\n");
        CHECK(imported.notes.empty());
    }
}

TEST_CASE("Greed's page wins over its sample, whose own cases stay") {
    for (const char* file : {"greed/Halves.py", "greed/Halves.sample"}) {
        const Imported imported = import_path(importer_fixture(file)).value();
        CHECK(imported.has_statement);
        CHECK(imported.problem.compare == Compare::Any);
        CHECK(imported.problem.time_limit_ms == 3000);
        CHECK(listed_cases(imported) ==
              "examples/0 {\"a  b\", 1} -> {\"a \", \" b\"}\nembedded/0 {\"--\", 0} -> {\"--\", \"\"}\n");
        CHECK(contains(imported.notes.at(0), "\"If there are several ways, you may return any of them.\""));
        CHECK(contains(imported.notes.at(1), "the file expects {\"wrong\", \"\"}"));
    }
}

TEST_CASE("a gettc folder gives its system tests in order, and no bound that they break") {
    const Imported imported = import_path(importer_fixture("gettc")).value();
    CHECK(listed_cases(imported) ==
          "examples/0 {{1, 2}, 3} -> 6\nsystem/0 {{9}, 0} -> 9\nsystem/1 {{1, 2, 7}, 0} -> 10\n");
    CHECK(imported.unread_examples == 1);
    CHECK(contains(imported.notes.at(0), "11.in could not be read"));
    CHECK(imported.problem.constraints.at(1).value.max->number == 10);
    CHECK(imported.problem.unread_constraints ==
          std::vector<std::string>{"terms will contain between 1 and 2 elements, inclusive."});
}

TEST_CASE("a folder lists its statements before its solutions") {
    std::vector<std::string> names;
    for (const fs::path& path : find_importable(importer_fixture(""))) names.push_back(path.filename());
    CHECK(join(names, " ") == "archive.txt arena.html gettc Halves.html Halves.py");
    CHECK_THROWS_AS(find_importable(importer_fixture("missing")), InputError);
    CHECK_FALSE(import_path(importer_fixture("gettc/data/demo/0.in")));
}

}  // namespace
}  // namespace srmjudge
