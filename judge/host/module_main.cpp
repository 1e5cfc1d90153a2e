// libsrmjudge-host.so: the host, for an interpreter to load once it is warm.

#include "host/server.hpp"

extern "C" [[gnu::visibility("default")]] void srmjudge_serve() {
    srmjudge::serve();
}
