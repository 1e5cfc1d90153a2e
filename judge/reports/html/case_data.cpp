#include "reports/html/case_data.hpp"

#include <algorithm>

#include "reports/case_view.hpp"
#include "reports/excerpt.hpp"
#include "reports/html/board_data.hpp"
#include "reports/html/json_parts.hpp"
#include "values/json.hpp"
#include "values/literal.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

struct DetailSize {
    std::size_t literal_length;
    std::size_t text_length;
    std::size_t board_side;
    ExcerptSize excerpt;
};

// Elements are given at least 24 characters, which hold any number whole.
constexpr DetailSize kInFull{2000, 10'000, 64, {400, 400, 50, 400, 60}};
constexpr DetailSize kInBrief{160, 300, 12, {.element_width = 24}};
constexpr std::size_t kReasonOnlyLength = 80;

/// A long vector is cut between elements, since part of a number would read as another number.
std::string literal_within(const Value& value, std::size_t max_length) {
    const std::string literal = to_literal(value, max_length);
    const std::size_t last_comma = literal.rfind(", ");
    const bool is_cut = value.is_vector() && literal.ends_with("...") && last_comma != std::string::npos;
    return is_cut && literal.size() - last_comma < 32 ? literal.substr(0, last_comma) + ", ..." : literal;
}

/// `difference` is the place to mark, if there is one.
std::string value_data(std::string_view label, const Value& value, bool as_board,
                       std::optional<Place> difference, const DetailSize& size) {
    JsonObject data;
    data.add("label", json_line(label));
    if (as_board) {
        return data.add("board", board_data(value, difference.value_or(Place()), size.board_side)).text();
    }

    const auto [before, at, after] = difference ? excerpt_of(value, *difference, size.excerpt)
                                                : Excerpt{literal_within(value, size.literal_length), "", ""};
    data.add("literal", json_array({json_string(before), json_string(at), json_string(after)}));
    const bool has_size = value.is_text() || value.is_vector();
    const std::string shown = before + at + after;
    if (has_size && to_literal(value, shown.size()) != shown) {
        data.add("size", json_string(size_in_words(value)));
    }
    return data.text();
}

JsonObject case_data(const CaseResult& test, const Signature& signature, const DetailSize& size) {
    std::vector<std::string> arguments;
    arguments.reserve(test.args.size());
    for (std::size_t i = 0; i < test.args.size(); ++i) {
        arguments.push_back(
            value_data(signature.parameters[i].name, test.args[i], is_grid(test.args[i]), {}, size));
    }

    const std::optional<Place> difference = test.difference;
    // A difference is only seen between two answers that are drawn alike.
    const bool marks_a_cell =
        difference && difference->size() == 2 && is_grid(*test.expected) && is_grid(*test.received);
    std::vector<std::string> answers;
    const auto add_answer = [&](std::string_view label, const std::optional<Value>& answer) {
        if (answer) {
            answers.push_back(
                value_data(label, *answer, difference ? marks_a_cell : is_grid(*answer), difference, size));
        }
    };
    add_answer("expected", test.expected);
    add_answer("received", test.received);

    JsonObject data;
    data.add("args", json_array(arguments)).add("answers", json_array(answers));
    if (!test.message.empty()) data.add("reason", json_text(test.message, size.text_length));
    if (!test.output.empty()) data.add("printed", json_text(test.output, size.text_length));
    return data;
}

/// The last steps are the ones kept, since a replay ends where the answer went wrong.
void add_replay(JsonObject& data, const Values& replay, std::size_t board_side, std::size_t room) {
    if (replay.empty()) return;
    std::vector<std::string> boards;
    for (std::size_t used = 0; boards.size() < replay.size() && used <= room;) {
        boards.push_back(board_data(replay[replay.size() - 1 - boards.size()], {}, board_side));
        used += boards.back().size();
    }
    std::ranges::reverse(boards);
    data.add("replay", JsonObject()
                           .add("firstStep", replay.size() - boards.size())
                           .add("boards", json_array(boards))
                           .text());
}

}  // namespace

std::string case_in_full(const CaseResult& test, const Signature& signature, std::size_t room_for_replay) {
    JsonObject data = case_data(test, signature, kInFull);
    add_replay(data, test.replay, kInFull.board_side, room_for_replay);
    return data.text();
}

std::string case_in_brief(const CaseResult& test, const Signature& signature) {
    JsonObject data = case_data(test, signature, kInBrief);
    add_replay(data, test.replay, kInBrief.board_side, 0);
    return data.add("isBrief", "true").text();
}

std::string case_reason_only(const CaseResult& test) {
    return JsonObject().add("reason", json_line(shortened(test.message, kReasonOnlyLength))).text();
}

}  // namespace srmjudge
