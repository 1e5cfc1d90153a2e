#include "problem/writer.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <thread>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/folder.hpp"
#include "problem/problem_file.hpp"

namespace srmjudge {
namespace {

/// A problem `int twice(int n)` in a scratch folder.
struct WriterFixture {
    WriterFixture() { ProblemWriter(folder).define(problem); }
    ~WriterFixture() { fs::remove_all(root); }

    static Case twice(int n, int answer) { return {.args = {Value(n)}, .expected = Value(answer)}; }
    Appended append(const std::string& stem, const std::vector<Case>& cases) const {
        return ProblemWriter(folder).append(stem, cases);
    }
    std::string after_appending_to(std::string_view text) const {
        write_file(folder / "custom.json", text);
        append("custom", {twice(2, 4)});
        return read_file(folder / "custom.json");
    }

    fs::path root = fs::temp_directory_path() / ("srmjudge-writer-" + std::to_string(getpid()));
    fs::path folder = root / "testcases" / "Twice";
    Problem problem{.class_name = "Twice", .signature = parse_signature("int twice(int n)")};
};

TEST_CASE_FIXTURE(WriterFixture, "problem.json holds only what differs from the defaults") {
    CHECK(read_file(folder / kProblemFile) ==
          "{\n  \"class\": \"Twice\",\n  \"signature\": \"int twice(int n)\"\n}\n");

    const std::string full = R"json({
  "class": "Full",
  "signature": "double f(long long n, vector<string> rows, double p)",
  "time_limit_ms": 500,
  "memory_limit_mb": 64,
  "tolerance": 0.001,
  "compare": "any",
  "constraints": {
    "n": {"min": -9007199254740993, "max": "size(rows)"},
    "rows": {"size": [1, null], "length": ["n", "n"], "alphabet": "\"."},
    "p": {"max": 0.5}
  },
  "unread_constraints": [
    "No two rows are equal."
  ],
  "url": "https://example.org/1"
}
)json";
    CHECK(ProblemWriter(root / "Full").define(parse_problem(full)));
    CHECK(read_file(root / "Full" / kProblemFile) == full);
}

TEST_CASE_FIXTURE(WriterFixture, "define keeps the user's file and refuses another signature") {
    const std::string edited = R"j({"class": "Twice", "signature": "int twice(int x)", "time_limit_ms": 9})j";
    write_file(folder / kProblemFile, edited);
    ProblemWriter writer(folder);
    CHECK_FALSE(writer.define(problem));
    for (const char* other : {"long twice(int n)", "int twice(long n)", "int thrice(int n)"}) {
        CHECK_THROWS_AS(writer.define({.class_name = "Twice", .signature = parse_signature(other)}),
                        InputError);
    }
    CHECK_THROWS_AS(writer.define({.class_name = "twice", .signature = problem.signature}), InputError);
    CHECK(read_file(folder / kProblemFile) == edited);
}

TEST_CASE_FIXTURE(WriterFixture, "no name steers a write") {
    ProblemWriter writer(root / "New");
    CHECK_THROWS_AS(writer.define({.class_name = "../New", .signature = problem.signature}), InputError);
    CHECK_THROWS_AS(writer.create_file("../file", ""), InputError);
    CHECK_THROWS_AS(writer.append("../cases", {}), InputError);
    CHECK_FALSE(fs::exists(root / "New"));
}

TEST_CASE_FIXTURE(WriterFixture, "append adds only new arguments, one case a line") {
    CHECK(append("examples", {twice(1, 2), twice(2, 4), twice(1, 2)}).known == 1);
    CHECK(read_file(folder / "examples.json") ==
          "[\n  {\"args\": [1], \"expected\": 2},\n  {\"args\": [2], \"expected\": 4}\n]\n");

    const Appended more = append("custom", {twice(2, 5), twice(3, 6)});
    CHECK(more.ids == std::vector<std::string>{"custom/0"});
    CHECK(more.notes == std::vector<std::string>{
                            "examples/1 has the same arguments but expects 4, not 5; it was kept as it is"});
    CHECK_FALSE(fs::exists(append("system", {twice(3, 6)}).file));
}

TEST_CASE_FIXTURE(WriterFixture, "append keeps comments, layout, the byte order mark and line endings") {
    const std::string added = R"({"args": [2], "expected": 4})";
    CHECK(after_appending_to("[]") == "[\n  " + added + "\n]");
    CHECK(after_appending_to("\xEF\xBB\xBF[\r\n\t{\"args\": [1]} // one ]\r\n] /* ] */") ==
          "\xEF\xBB\xBF[\r\n\t{\"args\": [1]}, // one ]\r\n\t" + added + "\r\n] /* ] */");
    CHECK(after_appending_to("// {\n{\"name\": \"\\\"}\", \"args\": {\"n\": 1}} // alone") ==
          "// {\n[\n{\"name\": \"\\\"}\", \"args\": {\"n\": 1}}, // alone\n" + added + "\n]\n");
    CHECK(after_appending_to("[{\"args\": [2] /* ? */ }]") == "[{\"args\": [2], \"expected\": 4 /* ? */ }]");
    CHECK_THROWS_AS(after_appending_to("[{\"args\": [1]},"), InputError);
    CHECK(read_file(folder / "custom.json") == "[{\"args\": [1]},");
}

TEST_CASE_FIXTURE(WriterFixture, "a statement's answer wins over a harness's, in either order") {
    write_file(folder / "embedded.json",
               "[{\"args\": [1],\n \"expected\": 0}, {\"args\": [5]},\n {\"args\": [2], \"expected\": 0}\n]");
    const Appended result = append("examples", {twice(1, 2), twice(2, 4)});
    CHECK(result.added == 2);
    CHECK(result.notes.size() == 2);
    CHECK(read_file(folder / "embedded.json") ==
          "[// {\"args\": [1],\n//  \"expected\": 0}\n {\"args\": [5]}\n // {\"args\": [2], \"expected\": "
          "0}\n]");
    CHECK(append("embedded", {twice(1, 0)}).added == 0);
    CHECK(load_problem(folder).cases.size() == 3);
}

TEST_CASE_FIXTURE(WriterFixture, "a case that JSON would change is left out, with a note") {
    ProblemWriter writer(root / "Text");
    writer.define({.class_name = "Text", .signature = parse_signature("int f(char c)")});
    const Appended result = writer.append("custom", {{.args = {Value('\xE9')}}});
    CHECK(result.added == 0);
    CHECK(result.notes.size() == 1);
}

TEST_CASE_FIXTURE(WriterFixture, "writers at once lose no case") {
    std::vector<std::jthread> writers(8);
    for (int n = 0; n < 8; ++n) writers[n] = std::jthread([&, n] { append("custom", {twice(n, 2 * n)}); });
    writers.clear();
    CHECK(load_problem(folder).cases.size() == 8);
}

TEST_CASE_FIXTURE(WriterFixture, "copies are whole and writable, and nothing is overwritten") {
    write_file(folder / "submissions" / "accepted" / "a.cpp", "code");
    fs::permissions(folder / kProblemFile, fs::perms::owner_read);
    ProblemWriter writer(root / "Copy");
    writer.copy_from(folder);
    CHECK(read_file(root / "Copy" / "submissions" / "accepted" / "a.cpp") == "code");
    CHECK((fs::status(root / "Copy" / kProblemFile).permissions() & fs::perms::owner_write) !=
          fs::perms::none);
    CHECK(writer.create_file(kVerifierFile, "mine"));
    writer.copy_from(folder);
    CHECK_FALSE(writer.create_file(kVerifierFile, "stub"));
    CHECK(read_file(root / "Copy" / kVerifierFile) == "mine");
}

}  // namespace
}  // namespace srmjudge
