// The start of a solution that is linked as an ordinary executable: for the sanitizers, for the
// debugger, and for a file that replaces the allocator. The linker sends the start-up code here in place
// of the file's own main.

#include <cstdlib>

#include "languages/cpp/runtime/runtime.hpp"

extern "C" [[gnu::weak]] void __asan_init();  // NOLINT(bugprone-reserved-identifier)

namespace {

/// Under a debugger, prints appear at once and crashes stop where they happen.
bool is_debugged() {
    return std::getenv(srmjudge::kDebuggerVariable) != nullptr;
}

/// Runs before the solution's global initialisers. It allocates nothing with operator new, which the
/// solution may have replaced with one that needs them.
[[gnu::constructor(101)]] void prepare() {
    if (is_debugged()) return;
    srmjudge::runtime::report_exceptions();
    if (&__asan_init == nullptr) srmjudge::runtime::report_signals();
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

void srmjudge_entry(const srmjudge::runtime::Services* services);

int __wrap_main() {
    if (!is_debugged()) srmjudge::runtime::buffer_prints();
    srmjudge::runtime::run(srmjudge_entry);
}

// The sanitizers call these before they report.
void __asan_on_error() {
    srmjudge::runtime::flush_prints();
}
void __ubsan_on_report() {
    srmjudge::runtime::flush_prints();
}
}
// NOLINTEND(bugprone-reserved-identifier)
