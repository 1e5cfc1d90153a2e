#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "values/json.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

/// An iterator that leaves its position where the tree builder can see it, for line numbers.
struct TrackedIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    reference operator*() const { return **position; }
    TrackedIterator& operator++() {
        ++*position;
        return *this;
    }
    bool operator==(const TrackedIterator& other) const { return *position == *other.position; }

    const char** position;
};

/// Receives the parser's events. The library's own builder lets a repeated key win in silence, and
/// rounds a number before anyone sees its digits.
class TreeBuilder {
public:
    using Visit = std::function<void(const Json&)>;

    TreeBuilder(std::string_view text, Visit visit_element)
        : text_(text), position_(text.data()), visit_element_(std::move(visit_element)) {}

    Json build() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(TrackedIterator{&position_}, TrackedIterator{&end}, this, Json::input_format_t::json,
                        /*strict=*/true, /*ignore_comments=*/true);
        if (position_ != end) fail("a NUL byte is not text");  // The parser takes it for the end.
        return std::move(root_);
    }

    bool null() { return add(nullptr); }
    bool boolean(bool truth) { return add(truth); }
    bool number_integer(std::int64_t integer) { return add(integer); }
    bool number_unsigned(std::uint64_t integer) { return add(integer); }
    bool number_float(double real, const std::string& digits) {
        const auto integer = real == 0 ? std::nullopt : parse_integer(digits);  // -0.0 keeps its sign.
        return integer ? add(*integer) : add(real);
    }
    bool string(std::string& text) { return add(std::move(text)); }
    static bool binary(Json::binary_t& /*unused*/) { return false; }
    bool start_object(std::size_t /*unused*/) { return open(Json::object()); }
    bool start_array(std::size_t /*unused*/) { return open(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        if (open_.back().json.contains(name)) fail(fmt::format("the key {} is repeated", json_string(name)));
        open_.back().key = std::move(name);
        return true;
    }

    bool parse_error(std::size_t /*unused*/, const std::string& /*unused*/, const Json::exception& error) {
        // Drops the library's "[json.exception...] parse error at ...: " from the front.
        const std::string_view message = error.what();
        const std::size_t colon = message.find(": ");
        std::string reason(
            message.substr((colon == std::string_view::npos ? message.find("] ") : colon) + 2, 300));
        if (reason.ends_with("N'") || reason.ends_with("I'")) reason += "; NaN and Infinity go in quotes";
        if (contains_any(reason, "unexpected ']'; expected '['|unexpected '}'; expected string")) {
            reason += "; JSON has no comma after a last item";
        }
        fail(reason);
    }

private:
    struct Container {
        Json json;
        std::string key;
    };

    bool add(Json json) {
        if (open_.empty()) {
            root_ = std::move(json);
        } else if (open_.back().json.is_object()) {
            open_.back().json[open_.back().key] = std::move(json);
        } else if (open_.size() == 1 && visit_element_) {
            visit_element_(json);
        } else {
            open_.back().json.push_back(std::move(json));
        }
        return true;
    }

    bool open(Json empty) {
        // A case file wraps each value in a list of cases, a case and its arguments.
        if (open_.size() >= kMaxNesting + 3) {
            fail(fmt::format("nested deeper than the limit of {}", kMaxNesting));
        }
        open_.push_back({std::move(empty), ""});
        return true;
    }

    bool close() {
        Json finished = std::move(open_.back().json);
        open_.pop_back();
        return add(std::move(finished));
    }

    [[noreturn]] void fail(std::string_view reason) const {
        const char* last_read = position_ == text_.data() ? position_ : position_ - 1;
        throw InputError(fmt::format("line {}: {}", 1 + std::count(text_.data(), last_read, '\n'), reason));
    }

    std::string_view text_;
    const char* position_;
    Visit visit_element_;
    std::vector<Container> open_;
    Json root_;
};

}  // namespace

Json parse_json(std::string_view text) {
    return TreeBuilder(text, nullptr).build();
}

void for_each_json_element(std::string_view text, const std::function<void(const Json&)>& visit) {
    const Json root = TreeBuilder(text, visit).build();
    if (!root.is_array()) visit(root);
}

}  // namespace srmjudge
