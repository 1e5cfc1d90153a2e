#include "importers/examples.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "importers/plain_text.hpp"
#include "posix/text.hpp"
#include "problem/json_fields.hpp"
#include "values/literal.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

/// In bytes read. Text whose every line opens a literal would otherwise take quadratic time.
constexpr std::size_t kMaxWastedWork = 64 * kMegabyte;
constexpr std::size_t kWorkOfFailure = 1000;

bool starts_with_opener(std::string_view text) {
    return text.starts_with('"') || text.starts_with('{') || text.starts_with('[');
}

/// Removes "0)", "1." or "Example 1" from the front of `text`.
std::optional<std::int64_t> take_example_number(std::string_view& text) {
    std::string_view rest = text;
    const bool has_word = take_label(rest, "example");
    const std::size_t digits = std::ranges::find_if_not(rest, is_digit) - rest.begin();
    if (digits == 0 || digits > 6) return std::nullopt;
    const auto number = parse_integer(rest.substr(0, digits));
    rest.remove_prefix(digits);
    const bool has_dot = rest.starts_with('.') && trim(rest.substr(1, 1)).empty();
    const bool has_mark = has_dot || rest.starts_with(')') || (has_word && rest.starts_with(':'));
    if (!has_mark && !has_word) return std::nullopt;
    text = rest.substr(has_mark ? 1 : 0);
    return number;
}

/// The string or vector at the front of a text, without its line breaks. Plugins wrap lines at a fixed
/// width, even inside a string or a number.
struct UnwrappedLiteral {
    UnwrappedLiteral(std::string_view source, Type type) {
        int depth = 0;
        bool in_string = false;
        do {
            const char c = source[length++];
            if (c != '\n') text += c;
            if (in_string) {
                breaks_string = breaks_string || c == '\n';
                if (c == '\\' && length < source.size() && source[length] != '\n') {
                    if (is_word_character(source[length])) text.pop_back();  // TopCoder reads \n as n.
                    text += source[length++];
                }
            } else {
                depth += static_cast<int>(c == '{' || c == '[') - static_cast<int>(c == '}' || c == ']');
                if (c == ':' || c == ')' || depth > type.depth) break;  // It was never closed.
            }
            if (c == '"') in_string = !in_string;
        } while (length < source.size() && (in_string || depth > 0));
    }

    std::string text;
    std::size_t length = 0;
    bool breaks_string = false;
};

/// Reads the values of one example.
struct ExampleCursor {
    Value read_value(Type type) {
        skip_whitespace(text);
        const bool may_wrap = type.scalar != Scalar::Char && starts_with_opener(text);
        if (!may_wrap) return read_literal(text, type);
        const UnwrappedLiteral literal(text, type);
        joined_string = joined_string || literal.breaks_string;
        text.remove_prefix(literal.length);
        return parse_literal(literal.text, type);
    }

    bool accept(std::string_view label) {
        skip_whitespace(text);
        return take_label(text, label);
    }

    Values read_args(const Signature& signature) {
        // Greed's pages have "input", and then a bullet and a name before each value.
        const bool has_names = accept("input");
        Values args;
        for (const Parameter& parameter : signature.parameters) {
            if (has_names) accept("•");
            if (has_names) accept(to_lower(parameter.name));
            args.push_back(reading(parameter.name, [&] { return read_value(parameter.type); }));
            // Examples were typed by hand, and TopCoder ignored a stray mark after a vector.
            const std::string_view marks = parameter.type.is_vector() ? ",}`;.)" : ",";
            text.remove_prefix(std::min(text.find_first_not_of(marks), text.size()));
        }
        return args;
    }

    Case read_case(const Signature& signature) {
        Case test{.args = read_args(signature)};
        const bool has_output = accept("output");
        if (!accept("returns") && !has_output) {
            throw InputError(fmt::format("expected \"Returns:\" after {}, found {:.40}",
                                         counted(test.args.size(), "argument"),
                                         text.empty() ? "nothing" : take_line(text)));
        }
        test.expected = reading("the answer", [&] { return read_value(signature.result); });
        if (const std::string_view rest = trim(take_line(text)); !rest.empty() && rest != "*/") {
            throw InputError(fmt::format("expected nothing after the answer, found {:.40}", rest));
        }
        return test;
    }

    std::string_view text;
    bool joined_string = false;
};

/// Tries to read an example at each number. The prose has numbered lists too, so a failure counts only
/// if a "Returns:" is left over, or if the number was due and a literal followed it.
class ExampleReader {
public:
    ExampleReader(std::string_view text, const Signature& signature) : text_(text), signature_(signature) {
        skip_whitespace(text);
        const auto first = take_example_number(text);
        is_numbered_ = first.has_value();
        due_ = first.value_or(0);
    }

    CaseList run() {
        for (skip_whitespace(text_); !text_.empty(); skip_whitespace(text_)) {
            std::string_view rest = text_;
            const auto number = is_numbered_ ? take_example_number(rest) : due_;
            if (number && try_example(*number, rest)) continue;
            std::string_view line = trim(take_line(text_));
            if (line.starts_with("Returns:") || (take_label(line, "output") && line.empty())) {
                if (!failure_) failure_ = {due_, "it has no number"};
                report_failure();
            }
        }
        if (failure_ && failure_->is_certain) report_failure();
        return std::move(list_);
    }

private:
    struct Failure {
        std::int64_t number = 0;
        std::string reason;
        bool is_certain = false;
    };

    bool try_example(std::int64_t number, std::string_view rest) {
        ExampleCursor cursor{rest};
        try {
            list_.cases.push_back(cursor.read_case(signature_));
        } catch (const InputError& error) {
            wasted_work_ += kWorkOfFailure + rest.size() - cursor.text.size();
            if (wasted_work_ > kMaxWastedWork) {
                throw InputError("too much of the text under \"Examples\" is no example");
            }
            const bool is_certain = is_numbered_ && number == due_ && starts_like_example(rest);
            if (!failure_ || (!failure_->is_certain && number == due_)) {
                failure_ = {number, error.what(), is_certain};
            }
            return false;
        }
        if (failure_ && failure_->is_certain && failure_->number < number) report_failure();
        if (cursor.joined_string) {
            list_.notes.push_back(
                fmt::format("example {} has a string that runs over lines; the lines were joined", number));
        }
        failure_.reset();
        text_ = cursor.text;
        due_ = number + 1;
        return true;
    }

    static bool starts_like_example(std::string_view rest) {
        skip_whitespace(rest);
        const std::string_view line = trim(take_line(rest));
        return line.empty() || line == "input" || (starts_with_opener(line) && !line.ends_with('.')) ||
               parse_real(line);
    }

    void report_failure() {
        list_.report(fmt::format("example {}", failure_->number), failure_->reason);
        due_ = failure_->number + 1;
        failure_.reset();
    }

    std::string_view text_;
    const Signature& signature_;
    bool is_numbered_ = false;
    std::int64_t due_ = 0;
    std::optional<Failure> failure_;
    std::size_t wasted_work_ = 0;
    CaseList list_;
};

}  // namespace

CaseList read_examples(std::string_view text, const Signature& signature) {
    return ExampleReader(text, signature).run();
}

Values read_arguments(std::string_view& text, const Signature& signature) {
    ExampleCursor cursor{text};
    Values args = cursor.read_args(signature);
    text = cursor.text;
    return args;
}

}  // namespace srmjudge
