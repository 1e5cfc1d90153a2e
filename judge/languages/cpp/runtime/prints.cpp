#include <ext/stdio_sync_filebuf.h>

#include <cstdio>
#include <iostream>

#include "languages/cpp/runtime/runtime.hpp"

namespace srmjudge::runtime {
namespace {

class UnflushedStdout : public __gnu_cxx::stdio_sync_filebuf<char> {
public:
    UnflushedStdout() : stdio_sync_filebuf(stdout) {}

protected:
    int sync() override { return 0; }
};

}  // namespace

void buffer_prints() {
    static const std::ios_base::Init streams;
    // Once this has been called, the solution's own call leaves the streams as they are.
    std::ios_base::sync_with_stdio(false);
    auto* shared = new UnflushedStdout;  // Never deleted: the solution's destructors may print.
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->flush().rdbuf(shared);
    stderr = stdout;
}

void flush_prints() {
    // Unlocked, since a crash may have come in the middle of a print.
    fflush_unlocked(stdout);
}

}  // namespace srmjudge::runtime
