#include "judging/compare.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

#include "values/literal.hpp"

using namespace srmjudge;

TEST_CASE("the first difference is named and placed") {
    const Type rows{Scalar::String, 1};
    const auto compare = [&](const char* expected, const char* received) {
        return compare_answers(parse_literal(expected, rows), parse_literal(received, rows), Compare::Exact,
                               0)
            .value();
    };
    CHECK(compare(R"({"a", "bc"})", R"({"a", "bd"})").place == std::vector<std::size_t>{1, 1});
    CHECK(compare(R"({"a"})", R"({"a", "b"})").place == std::vector<std::size_t>{1});
    CHECK(compare(R"({"a"})", R"({"a", "b"})").message == "expected 1 element, received 2");
}

TEST_CASE("an unordered answer passes exactly when some order of it does") {
    std::mt19937_64 random(3);
    int passes = 0;
    for (int round = 0; round < 4000; ++round) {
        const std::size_t width = random() % 3;
        const auto number = [&] { return Value(static_cast<double>(random() % 4) / 10); };
        const auto draw = [&](Values elements) {
            for (Value& element : elements) {
                element = width == 0   ? number()
                          : width == 1 ? Value(Values{number()})
                                       : Value(Values{number(), number()});
            }
            return elements;
        };
        const Value expected(draw(Values(1 + random() % 4)));
        Values received = draw(expected.elements());
        const bool verdict = !compare_answers(expected, Value(received), Compare::Unordered, 0.15);

        bool some_order_passes = false;
        std::sort(received.begin(), received.end());
        do {
            some_order_passes =
                some_order_passes || !compare_answers(expected, Value(received), Compare::Exact, 0.15);
        } while (std::next_permutation(received.begin(), received.end()));
        CHECK(verdict == some_order_passes);
        passes += static_cast<int>(verdict);
    }
    CHECK(passes > 1000);
}
