#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <variant>
#include <vector>

namespace srmjudge {

class Value;
using Values = std::vector<Value>;

/// An argument or an answer, checked against its Type once, on entry.
/// It never changes, so copies share their strings and vectors and cost nothing.
class Value {
public:
    Value() = default;
    explicit Value(std::int64_t integer) : data_(integer) {}
    explicit Value(int integer) : data_(std::int64_t{integer}) {}
    explicit Value(double real) : data_(real) {}
    explicit Value(bool truth) : data_(truth) {}
    explicit Value(char character) : data_(character) {}
    explicit Value(std::string text) : data_(std::make_shared<const std::string>(std::move(text))) {}
    explicit Value(const char* text) : Value(std::string(text)) {}
    explicit Value(Values elements) : data_(std::make_shared<const Values>(std::move(elements))) {}

    bool is_integer() const { return std::holds_alternative<std::int64_t>(data_); }
    bool is_real() const { return std::holds_alternative<double>(data_); }
    bool is_truth() const { return std::holds_alternative<bool>(data_); }
    bool is_character() const { return std::holds_alternative<char>(data_); }
    bool is_text() const { return std::holds_alternative<Text>(data_); }
    bool is_vector() const { return std::holds_alternative<Vector>(data_); }

    std::int64_t integer() const { return std::get<std::int64_t>(data_); }
    double real() const { return std::get<double>(data_); }
    bool truth() const { return std::get<bool>(data_); }
    char character() const { return std::get<char>(data_); }
    const std::string& text() const { return *std::get<Text>(data_); }
    const Values& elements() const { return *std::get<Vector>(data_); }

    /// A total order, in which NaN equals NaN and comes after every other double.
    friend int order(const Value& a, const Value& b);
    friend bool operator==(const Value& a, const Value& b) { return order(a, b) == 0; }
    friend bool operator<(const Value& a, const Value& b) { return order(a, b) < 0; }

private:
    using Text = std::shared_ptr<const std::string>;
    using Vector = std::shared_ptr<const Values>;
    std::variant<std::int64_t, double, bool, char, Text, Vector> data_;
};

}  // namespace srmjudge
