#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "values/signature.hpp"
#include "values/value.hpp"

namespace srmjudge {

enum class Verdict { AC, WA, TLE, MLE, RE, CE, Unverified, JE, Skipped };

std::string_view to_string(Verdict verdict);
/// Whether it is the solution's fault.
bool is_rejection(Verdict verdict);

struct CaseResult {
    std::string id;
    std::string name;
    Verdict verdict = Verdict::Skipped;
    Values args;
    std::optional<Value> expected;
    std::optional<Value> received;
    /// Where a compared answer first differs: an index into each vector in turn, then into a string.
    std::optional<std::vector<std::size_t>> difference;
    /// The verifier's reason, or the cause of a crash.
    std::string message;
    /// What the solution printed.
    std::string output;
    std::int64_t cpu_us = 0;
    std::int64_t peak_kb = 0;
    /// The verifier's grids, one for each step, if they were asked for.
    Values replay;

    bool has_failed() const { return verdict != Verdict::AC && verdict != Verdict::Skipped; }
};

/// All that a report draws of one solution.
struct Result {
    std::string solution;
    /// Its class's name; empty if no problem was found.
    std::string problem;
    Signature signature;
    std::string cases_from;
    int time_limit_ms = 0;
    int memory_limit_mb = 0;

    Verdict verdict = Verdict::JE;
    /// The compiler's errors, or the message of the case that gave the verdict.
    std::string message;
    /// The allowances that were made.
    std::vector<std::string> notes;
    std::vector<std::string> warnings;
    /// What the user should know about how it was judged.
    std::vector<std::string> remarks;
    std::vector<CaseResult> cases;

    std::size_t count(Verdict wanted) const;
    /// The case that gives the solution its verdict. Null if none was run, or the verdict is AC.
    const CaseResult* deciding_case() const;
    /// Null if none was run.
    const CaseResult* slowest_case() const;
    std::int64_t peak_kb() const;
};

/// A run of any number of solutions.
struct Run {
    std::vector<Result> results;
    /// Files under a folder that define no class.
    std::vector<std::string> passed_over;
};

/// Hears of progress. Calls may come from any thread.
class Observer {
public:
    virtual ~Observer() = default;
    virtual void building(const std::string& /*solution*/) {}
    virtual void judged_case(const std::string& /*solution*/, const CaseResult& /*result*/,
                             std::size_t /*total*/) {}
    /// Comes once for each solution, in their order.
    virtual void judged(const Result& /*result*/) {}
};

}  // namespace srmjudge
