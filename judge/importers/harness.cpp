#include "importers/harness.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "importers/variables.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

constexpr std::size_t kMaxNamesInExample = 64;

Value typed_value(const std::optional<Constant>& constant, Type type) {
    if (!constant) throw InputError("its value is computed, not written out");
    if (type.is(Scalar::String) && constant->literal() == "{}") return Value("");  // string s;
    if (type.is(Scalar::Bool) && is_one_of(constant->scalar, "0 1")) return Value(constant->scalar == "1");
    return parse_literal(constant->literal(), type);
}

class HarnessReader {
public:
    HarnessReader(const Tokens& code, const Signature& signature)
        : code_(code), signature_(signature), variables_(code) {}

    CaseList run(const std::vector<Call>& calls) {
        auto call = calls.begin();
        for (std::size_t at = 0; at < code_.size() && (waiting_ || call != calls.end()); ++at) {
            if (waiting_) follow_result(at);
            for (; call != calls.end() && call->span.first == at; ++call) read_call(*call);
            variables_.visit(at);
        }
        if (waiting_) give_up_waiting();
        // Calls that nothing checks are someone's debugging, unless they stand among examples.
        if (!has_check_) return {};
        return std::move(list_);
    }

private:
    struct Example {
        int line = 0;
        std::vector<std::optional<Constant>> arguments;
        /// The variable that took the result, and the depth of its block.
        std::string_view result;
        std::size_t depth = 0;
    };

    void read_call(const Call& call) {
        if (waiting_) give_up_waiting();
        if (call.is_plumbing) return;
        const auto expected = call.expected ? call.expected : compared_with(code_, call.span);
        if (expected && read_table(call, *expected)) return;

        Example example{.line = code_[call.span.first].line, .depth = variables_.depth()};
        for (const TokenSpan argument : call.arguments) {
            example.arguments.push_back(variables_.evaluate(argument));
        }
        const auto has_answer = call.has_answer ? variables_.evaluate(*call.has_answer) : std::nullopt;
        if (has_answer && is_one_of(has_answer->scalar, "false False 0")) {
            has_check_ = true;
            add(example, std::nullopt, false);
        } else if (expected) {
            add(example, variables_.evaluate(*expected), true);
        } else {
            if (code_[call.span.first - 1] == "=") example.result = code_[call.span.first - 2].text;
            result_follows_ = call.span.last;
            waiting_ = std::move(example);
        }
    }

    /// A loop over lists of arguments and answers: verify_case(i, answers[i], method(a[i], b[i])).
    bool read_table(const Call& call, TokenSpan expected) {
        const auto column = [&](TokenSpan span) {
            const bool is_indexed =
                span.size() == 4 && code_[span.first + 1] == "[" && code_[span.first + 2].is_word();
            return is_indexed ? variables_.find(code_[span.first].text) : nullptr;
        };
        const Constant* answers = column(expected);
        const auto fits = [&](TokenSpan span) {
            return column(span) && column(span)->elements.size() == answers->elements.size();
        };
        if (answers == nullptr || !std::ranges::all_of(call.arguments, fits)) return false;
        for (std::size_t row = 0; row < answers->elements.size(); ++row) {
            Example example{.line = code_[call.span.first].line};
            for (const TokenSpan argument : call.arguments) {
                example.arguments.emplace_back(Constant{column(argument)->elements[row]});
            }
            add(example, Constant{answers->elements[row]}, true);
        }
        return true;
    }

    /// Looks for the place where the result's variable is compared, until its block ends.
    void follow_result(std::size_t at) {
        if (at < result_follows_) return;
        if (code_[at] == "}" && variables_.depth() <= waiting_->depth) {
            give_up_waiting();
        } else if (code_[at] == waiting_->result) {
            const auto expected = compared_with(code_, {at, at + 1});
            const auto value = expected ? variables_.evaluate(*expected) : std::nullopt;
            if (value) add(*std::exchange(waiting_, std::nullopt), value, true);
        }
    }

    /// A comparison of doubles or of elements hides its operands, so the answer is found by its name:
    /// "expected", or KawigiEdit's p2 after the arguments p0 and p1.
    void give_up_waiting() {
        const std::string numbered =
            variables_.find("p0") ? fmt::format("p{}", signature_.parameters.size()) : "";
        std::optional<Constant> expected;
        const std::span names(variables_.names());
        for (const std::string_view name : names.last(std::min(names.size(), kMaxNamesInExample))) {
            const std::string lower = to_lower(name);
            const bool fits = name == numbered || contains(lower, "expected") || contains(lower, "desired");
            if (fits && !signature_.find_parameter(name) && variables_.find(name)) {
                expected = *variables_.find(name);
            }
        }
        add(*std::exchange(waiting_, std::nullopt), expected, expected.has_value());
    }

    void add(const Example& example, const std::optional<Constant>& expected, bool is_checked) {
        const auto is_known = [](const std::optional<Constant>& value) { return value.has_value(); };
        // A call with no literal at all is the harness's own plumbing, or reads a .sample.
        if (!expected && std::ranges::none_of(example.arguments, is_known)) return;
        has_check_ = has_check_ || is_checked;
        const std::string place = fmt::format("the example on line {}", example.line);
        Case test;
        try {
            for (const Parameter& parameter : signature_.parameters) {
                const auto& argument = example.arguments[test.args.size()];
                test.args.push_back(
                    reading(parameter.name, [&] { return typed_value(argument, parameter.type); }));
            }
        } catch (const InputError& error) {
            list_.report(place, error.what());
            return;
        }
        try {
            if (is_checked) test.expected = typed_value(expected, signature_.result);
        } catch (const InputError& error) {
            list_.report("the answer of " + place, error.what());
        }
        list_.cases.push_back(std::move(test));
    }

    const Tokens& code_;
    const Signature& signature_;
    Variables variables_;
    /// An example whose answer has yet to come.
    std::optional<Example> waiting_;
    std::size_t result_follows_ = 0;
    bool has_check_ = false;
    CaseList list_;
};

}  // namespace

bool is_too_tangled(const Tokens& code) {
    constexpr std::size_t kMaxWork = 100'000'000;
    constexpr std::string_view kBrackets = "([{)]}";
    std::array<std::size_t, 3> open{};
    std::size_t words = 0;
    std::size_t length = 0;
    std::size_t work = 0;
    for (const Token& token : code) {
        if (const std::size_t kind = kBrackets.find(token.text[0]); kind < kBrackets.size()) {
            std::size_t& count = open[kind % 3];
            count = kind < 3 ? count + 1 : count - std::min<std::size_t>(count, 1);
        }
        if (token == ";") words = length = 0;
        ++length;
        // Each word may start a scan of its statement, and each open bracket a search for its closer.
        work += words + (token.is_word() ? length : 0) + open[0] + open[1] + open[2];
        words += token.is_word() ? 1 : 0;
    }
    return work > kMaxWork;
}

CaseList read_harness(const Tokens& code, const std::vector<Call>& calls, const Signature& signature) {
    return HarnessReader(code, signature).run(calls);
}

}  // namespace srmjudge
