#include <doctest/doctest.h>

#include <bit>
#include <random>

#include "posix/errors.hpp"
#include "values/json.hpp"
#include "values/literal.hpp"
#include "values/numbers.hpp"
#include "values/printable.hpp"
#include "values/signature.hpp"
#include "values/wire.hpp"

using namespace srmjudge;

namespace {

Type random_type(std::mt19937_64& random) {
    return {static_cast<Scalar>(random() % 6), static_cast<int>(random() % 4)};
}

/// Characters are below `character_limit`.
Value random_value(std::mt19937_64& random, Type type, unsigned character_limit) {
    const auto character = [&] {
        return random() % 2 == 0 ? "\\\"',{} x"[random() % 8] : static_cast<char>(random() % character_limit);
    };
    if (type.is_vector()) {
        Values elements(random() % 4);
        for (Value& element : elements) element = random_value(random, type.element(), character_limit);
        return Value(elements);
    }
    switch (type.scalar) {
        case Scalar::Int: return Value(static_cast<std::int32_t>(random()));
        case Scalar::Long: return Value(static_cast<std::int64_t>(random()));
        case Scalar::Double:
            return Value(std::bit_cast<double>(random() | (random() % 9 == 0 ? 0x7FFULL << 52 : 0)));
        case Scalar::Bool: return Value(random() % 2 == 0);
        case Scalar::Char: return Value(character());
        case Scalar::String: break;
    }
    std::string text(random() % 6, ' ');
    for (char& c : text) c = character();
    return Value(text);
}

}  // namespace

TEST_CASE("any value survives the wire, its literal and JSON") {
    std::mt19937_64 random(1);
    for (int round = 0; round < 3000; ++round) {
        const std::vector types{random_type(random)};
        const Value bytes = random_value(random, types[0], 256);
        CAPTURE(to_literal(bytes));
        const std::string wire = to_wire({bytes}, types);
        CHECK(from_wire(wire, types) == Values{bytes});
        CHECK_FALSE(from_wire(wire.substr(0, random() % wire.size()), types));
        CHECK_FALSE(from_wire(wire + "x", types));
        CHECK(parse_literal(to_literal(bytes), types[0]) == bytes);

        const Value text = random_value(random, types[0], 128);
        CHECK(parse_json_value(to_json(text), types[0]) == text);
    }
}

TEST_CASE("any signature survives its spelling") {
    std::mt19937_64 random(2);
    for (int round = 0; round < 500; ++round) {
        Signature signature{"method", {}, random_type(random)};
        for (auto count = random() % 5; count > 0; --count) {
            signature.parameters.push_back({"p" + std::to_string(count), random_type(random)});
        }
        CHECK(parse_signature(to_string(signature)) == signature);
    }
}

TEST_CASE("a signature reads the same in each language") {
    for (const char* spelling : {
             "vector <long long> f(vector <string> a, bool b, char c, double d)",
             "std::vector<long> f(const std::vector<std::string>& a, bool b, char c, double d);",
             "public long[] f(String[] a, boolean b, char c, double d)",
             "long[] f(String a[], boolean b, char c, double d)",
             "def f(self, a: tuple (string), b: bool, c: string (char), d: float) -> tuple (long integer):",
             "def f(self, a: list[str], b: bool, c: char, d: float) -> tuple[long, ...]",
         }) {
        CHECK(to_string(parse_signature(spelling)) ==
              "vector<long long> f(vector<string> a, bool b, char c, double d)");
    }
    for (const char* wrong :
         {"", "int f", "void f()", "int f(int a, int a)", "int f(map<int, int> m)", "def f(self, a):"}) {
        CHECK_THROWS_AS(parse_signature(wrong), InputError);
    }
}

TEST_CASE("whole numbers are exact however they are written") {
    CHECK(parse_integer("9007199254740993.0") == 9007199254740993);
    CHECK(parse_integer("9.007199254740993e15") == 9007199254740993);
    CHECK(parse_integer("-9223372036854775808") == INT64_MIN);
    CHECK(parse_integer("1200e-2") == 12);
    CHECK(parse_integer("-0.0") == 0);
    for (const char* wrong :
         {"", "1.5", "16.000000000000000000001", "9223372036854775808", "1e19", "0x10", "1 ", "nan", "inf"}) {
        CAPTURE(wrong);
        CHECK_FALSE(parse_integer(wrong));
    }
    CHECK(parse_json_value("9007199254740993.0", {Scalar::Long}).integer() == 9007199254740993);
    CHECK_THROWS_AS(parse_json_value("9223372036854775808", {Scalar::Long}), InputError);
    CHECK_THROWS_AS(parse_json_value("-9223372036854775809", {Scalar::Long}), InputError);
}

TEST_CASE("printable text has no controls and no broken characters") {
    CHECK(printable("a\tb\né\U0001F600") == "a\tb\né\U0001F600");
    CHECK(printable("\x1b[0m\r\x7f") == "\\x1b[0m\\x0d\\x7f");
    CHECK(printable("\xC2\x9B \xC0\x80 \xED\xA0\x80 \xE2\x82") ==
          "\\xc2\\x9b \\xc0\\x80 \\xed\\xa0\\x80 \\xe2\\x82");
    CHECK(shortened("aéb", 2) == "a...");
}
