#pragma once

#include <map>
#include <mutex>
#include <string>

#include "reports/console.hpp"
#include "results/result.hpp"

namespace srmjudge {

/// Shows how far a run has got, and nothing else.
class ProgressObserver : public Observer {
public:
    explicit ProgressObserver(Console& console) : console_(console) {}

    void building(const std::string& solution) override;
    void judged_case(const std::string& solution, const CaseResult& result, std::size_t total) override;

protected:
    Console& console_;

private:
    struct Progress {
        std::size_t done = 0;
        std::string first_failure;
    };
    std::mutex mutex_;
    std::map<std::string, Progress> progress_;
};

/// The report that a person reads: each solution as it is judged, and a table of them all at the end.
class TerminalReport : public ProgressObserver {
public:
    struct Options {
        /// Lists every case, and shows every failure in full.
        bool verbose = false;
        /// For each solution, a case whose verdict is shown the moment that it is known.
        std::map<std::string, std::string> awaited_cases;
    };

    TerminalReport(Console& console, Options options)
        : ProgressObserver(console), options_(std::move(options)) {}

    void judged_case(const std::string& solution, const CaseResult& result, std::size_t total) override;
    void judged(const Result& result) override;
    void finish(const Run& run);

private:
    Options options_;
    bool is_first_ = true;
};

}  // namespace srmjudge
