#include <doctest/doctest.h>

#include "languages/cpp/parsed_file.hpp"
#include "languages/language.hpp"
#include "posix/text.hpp"
#include "source/cut_blocks.hpp"

using namespace srmjudge;

namespace {

std::string spaced(const Tokens& tokens) {
    std::vector<std::string> texts;
    for (const Token& token : tokens) texts.emplace_back(token.text);
    return join(texts, " ");
}

std::string spaced(const Names& names) {
    return join({names.begin(), names.end()}, " ");
}

}  // namespace

TEST_CASE("tokens leave out comments and disabled text, and keep literals whole") {
    const TokenizedText text = tokenize(
        "a::b /* { */ 1'000 1e-9 '\\'' \"}\\\"\" R\"x(\n)\")x\" // \\\n hidden\n"
        "#include <a b.h>\n#if 0\n#if 1\n#else\n#endif\nit's off\n#else\nz->y\n#endif\n");
    CHECK(spaced(text.code) == "a :: b 1'000 1e-9 '\\'' \"}\\\"\" R\"x(\n)\")x\" z -> y");
    CHECK(text.code.back().line == 11);
    CHECK(text.directives[0].subject() == "a b.h");
}

TEST_CASE("cut blocks keep their lines, and only real markers count") {
    CHECK(blank_cut_blocks("a; // BEGIN CUT HERE\nb\n// CUT end\n// END CUT HERE\nc") == "a; \n\n\n\nc");
    CHECK(blank_cut_blocks("a\n# CUT begin\nb\n") == "a\n\n\n");
    for (const char* plain :
         {"s = \"// BEGIN CUT HERE\";\nb", "// CUT beginning\nb", "// not BEGIN CUT HERE\nb"}) {
        CHECK(blank_cut_blocks(plain) == plain);
    }
}

TEST_CASE("classes are listed with their methods") {
    const auto classes = outline_classes(
        "enum class E { X }; template <class T> T id(T t) { return t; } struct Ahead;\n"
        "namespace { class A { int f() { g(); } int h(int); }; } struct B final : A {};");
    REQUIRE(classes.size() == 2);
    CHECK(classes[0].name == "A");
    CHECK(classes[0].methods == std::vector<std::string>{"f", "h"});
    CHECK(classes[1].name == "B");
    CHECK(classes[1].methods == classes[0].methods);
}

TEST_CASE("a file's own names are told from those that it uses") {
    const ParsedFile file(
        "typedef long long ll; int x1, y1[9] = {other}, *next = first + last; map<int, string> data;\n"
        "ll gcd(ll a, ll b) { int left = max(a, b); return min(left, right); } struct Node { int prev; };");
    CHECK(spaced(file.globals) == "Node data gcd ll next x1 y1");
    CHECK(spaced(file.declared) == "Node a b data gcd left ll next prev x1 y1");
}

TEST_CASE("edits keep every line where it was") {
    Edits edits;
    edits.replace(2, 5, "X");
    edits.insert(0, "<");
    edits.replace(3, 4, "overlaps");
    CHECK(edits.applied_to("a b\nc d") == "<a X\n d");
}
