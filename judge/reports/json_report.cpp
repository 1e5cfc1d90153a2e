#include "reports/json_report.hpp"

#include <fmt/core.h>

#include <iterator>

#include "values/json.hpp"

namespace srmjudge {
namespace {

std::string json_list(const std::vector<std::string>& texts) {
    return to_json(Value(Values(texts.begin(), texts.end())));
}

std::string json_or_null(const std::optional<Value>& value) {
    return value ? to_json(*value) : "null";
}

void append_case(std::string& out, const CaseResult& test) {
    fmt::format_to(std::back_inserter(out),
                   R"({{"id": {}, "verdict": "{}", "time_ms": {:.3f}, "memory_kb": {}, "expected": {}, )"
                   R"("received": {}, "message": {}, "output": {}}})",
                   json_string(test.id), to_string(test.verdict), static_cast<double>(test.cpu_us) / 1000,
                   test.peak_kb, json_or_null(test.expected), json_or_null(test.received),
                   json_string(test.message), json_string(test.output));
}

void append_result(std::string& out, const Result& result) {
    out += fmt::format(
        R"({{"solution": {}, "problem": {}, "verdict": "{}", "cases_from": {}, "passed": {}, "total": {}, )"
        R"("message": {}, "notes": {}, "warnings": {}, "remarks": {}, "cases": [)",
        json_string(result.solution), json_string(result.problem), to_string(result.verdict),
        json_string(result.cases_from), result.count(Verdict::AC), result.cases.size(),
        json_string(result.message), json_list(result.notes), json_list(result.warnings),
        json_list(result.remarks));
    for (const CaseResult& test : result.cases) {
        out += &test == result.cases.data() ? "\n  " : ",\n  ";
        append_case(out, test);
    }
    out += "]}";
}

}  // namespace

std::string json_report(const Run& run) {
    std::string out = R"({"format": 1, "results": [)";
    for (const Result& result : run.results) {
        out += &result == run.results.data() ? "\n " : ",\n ";
        append_result(out, result);
    }
    return out + "\n], \"passed_over\": " + json_list(run.passed_over) + "}\n";
}

}  // namespace srmjudge
