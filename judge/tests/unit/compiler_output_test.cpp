#include <doctest/doctest.h>

#include "host/output_ends.hpp"
#include "languages/cpp/diagnostics.hpp"

using namespace srmjudge;

TEST_CASE("an error in a library's template is traced to the user's line") {
    const Diagnostics found = parse_diagnostics(
        "In file included from /usr/include/algorithm:60,\n"
        "                 from a: b.cpp:1:\n"
        "/usr/include/ops.h: In instantiation of 'bool less(T, T) [with T = P]':\n"
        "/usr/include/sort.h:18:4:   required from 'void sort(T*)'\n"
        "a: b.cpp:7:9:   required from here\n"
        "/usr/include/ops.h:45:23: error: no match for 'operator<'\n"
        "   45 |   return a < b;\n"
        "/usr/include/pair.h:9:1: note: candidate: 'operator<(pair, pair)'\n"
        "a: b.cpp: In function 'int g()':\n"
        "a: b.cpp:9:1: warning: no return statement [-Wreturn-type]\n"
        "    9 | }\n"
        "collect2: error: ld returned 1 exit status\n");
    REQUIRE(found.size() == 2);
    CHECK(found[0].subject() == "operator<");
    CHECK(found[0].shown_text ==
          "a: b.cpp:7:9: error: no match for 'operator<' (in library code that this line uses)\n");
    CHECK_FALSE(found[1].is_error);
    CHECK(found[1].function == "int g()");
    CHECK(found[1].shown_text == "a: b.cpp:9:1: warning: no return statement [-Wreturn-type]\n    9 | }\n");
}

TEST_CASE("each linker's errors are read") {
    const Diagnostics found = parse_diagnostics(
        "/usr/bin/ld: /tmp/a.o: in function `f':\n"
        "unit.cpp:(.text+0x11): relocation truncated to fit: R_X86_64_PC32\n"
        "/tmp/a.o:unit.cpp:function f: error: undefined reference to 'g()'\n");
    REQUIRE(found.size() == 2);
    CHECK(found[0].shown_text == "error: relocation truncated to fit: R_X86_64_PC32\n");
    CHECK(found[1].shown_text == "error: undefined reference to 'g()'\n");
}

TEST_CASE("both ends of an output are kept, however it arrives") {
    const std::string_view text = "0123456789";
    for (std::size_t piece = 1; piece <= text.size(); ++piece) {
        OutputEnds cut(3);
        OutputEnds whole(5);
        for (std::size_t at = 0; at < text.size(); at += piece) {
            cut.append(text.substr(at, piece));
            whole.append(text.substr(at, piece));
        }
        CHECK(cut.text() == "012\n[4 bytes left out]\n789");
        CHECK(whole.text() == text);
    }
}
