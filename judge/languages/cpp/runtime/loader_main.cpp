// srmjudge-load LIBRARY: a host whose children each load a solution's shared object and call it.

#include <dlfcn.h>

#include <string>

#include "host/server.hpp"
#include "languages/cpp/runtime/runtime.hpp"
#include "posix/text.hpp"

int main(int argc, char** argv) {
    using namespace srmjudge;
    if (argc != 2) return 2;
    runtime::buffer_prints();
    runtime::report_exceptions();
    runtime::report_signals();
    serve();

    void* library = dlopen(argv[1], RTLD_LAZY);
    void* entry = library != nullptr ? dlsym(library, "srmjudge_entry") : nullptr;
    if (entry != nullptr) runtime::run(reinterpret_cast<runtime::Entry>(entry));

    const std::string reason = dlerror();
    if (contains(reason, "map")) {
        runtime::fail(AnswerTag::OutOfMemory, "its static data is too large to allocate");
    }
    runtime::fail(AnswerTag::Crashed, "it can't be loaded: " + reason);
}
