#include "reports/excerpt.hpp"

#include <algorithm>

#include "posix/text.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

/// Steps back over the three bytes, at most, that may continue a UTF-8 character.
std::size_t start_of_character(std::string_view text, std::size_t index) {
    for (int steps = 0; steps < 3 && index > 0 && index < text.size() && (text[index] & 0xC0) == 0x80;
         ++steps) {
        --index;
    }
    return index;
}

Excerpt text_excerpt(const std::string& text, std::size_t index, const ExcerptSize& size) {
    const std::size_t split_at = start_of_character(text, index);
    const std::size_t start = start_of_character(text, split_at - std::min(split_at, size.characters_before));
    std::string before = (start > 0 ? "..." : "") + to_literal(Value(text.substr(start, split_at - start)));
    before.pop_back();

    const std::string rest = text.substr(split_at, size.characters_after);
    if (rest.empty()) return {before, "\"", ""};
    const std::string character = rest.substr(0, std::max<std::size_t>(utf8_length(rest), 1));
    const std::size_t length = to_literal(Value(character)).size() - 2;
    const std::string from = to_literal(Value(rest), size.characters_after).substr(1);
    return {before, from.substr(0, length), from.substr(length)};
}

}  // namespace

Excerpt excerpt_of(const Value& value, Place place, const ExcerptSize& size) {
    if (place.empty()) return {"", to_literal(value, 60), ""};
    if (value.is_text()) return text_excerpt(value.text(), place[0], size);
    const Values& elements = value.elements();
    const bool ends_here = place[0] >= elements.size();
    const std::size_t start = place[0] - std::min(place[0], size.elements_before);
    Excerpt excerpt = ends_here ? Excerpt() : excerpt_of(elements[place[0]], place.subspan(1), size);
    std::vector<std::string> earlier(start > 0 ? 1 : 0, "...");
    for (std::size_t i = start; i < place[0]; ++i) {
        earlier.push_back(to_literal(elements[i], size.element_width));
    }
    if (!ends_here) earlier.push_back(excerpt.before);
    excerpt.before = "{" + join(earlier, ", ");
    for (std::size_t i = place[0] + 1; i < elements.size() && !excerpt.after.ends_with(", ..."); ++i) {
        const bool has_room = excerpt.at.size() + excerpt.after.size() < size.later_elements_width;
        excerpt.after += ", " + (has_room ? to_literal(elements[i], size.element_width) : "...");
    }
    (ends_here ? excerpt.at : excerpt.after) += "}";
    return excerpt;
}

std::string size_in_words(const Value& value) {
    return value.is_text() ? counted(value.text().size(), "character")
                           : counted(value.elements().size(), "element");
}

}  // namespace srmjudge
