#include "importers/answer_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "importers/plain_text.hpp"
#include "importers/sentence.hpp"
#include "posix/text.hpp"
#include "values/numbers.hpp"
#include "values/printable.hpp"

namespace srmjudge {
namespace {

/// Wherever these stand, several answers are accepted.
constexpr std::array kAcceptsAny{
    "may|can|should|must|and|just|simply|then|otherwise|to|,|: return|output|print any|whichever",
    "may|can return|output|print either one|of",
    "any ... will|would|is|are be? also? accepted",
    "any ... answer|solution|output will|would|is be? considered? correct|acceptable|fine|ok|do",
    "any ... may|can be returned",
    "will|would|are|is also be? accepted",
    "also be? a|an|considered? valid|correct|acceptable|accepted answer|answers|output|outputs|return",
    "other|another valid|correct|acceptable answer|answers|output|outputs|return",
    "multiple|several|many|one ... solutions|answers|solution|answer ... choose|pick|select any",
    "choose|pick|select any ... and return it|a|its",
    "may|can return ... in any order",
    "returned|return ... may|can be ... in any order",
    "order ... returned|return ... does not matter",
    "return ... describes|describing|representing|containing any one|valid|such|optimal",
    "accept any valid|correct|such"};

/// These ask for any answer only as an order to the reader, and unless a tie-break follows.
constexpr std::array kAsksForAny{"otherwise|formally? ,? find|construct|produce|build any",
                                 "your task|goal is to find|construct|produce|build any",
                                 "if ... , find|construct any", "return ... in any order"};

bool speaks_of_precision(const Sentence& sentence) {
    return sentence.has("absolute|relative ... error|errors|tolerance|precision|difference|accuracy") ||
           sentence.has("error|tolerance|within|accurate ... absolute|relative|absolutely|relatively") ||
           sentence.has("within ... of the correct|exact|actual|expected|reference|true");
}

bool accepts_any_answer(const Sentence& sentence) {
    if (!sentence.has("any|also|other|another|either|whichever|matter")) return false;
    const bool is_stated =
        sentence.sees("(|-|•? return|output any") ||
        std::ranges::any_of(kAcceptsAny, [&](const char* form) { return sentence.has(form); });
    return is_stated && !speaks_of_precision(sentence) && !sentence.has("not|never|t to? return any") &&
           !sentence.has("return any number|amount of") && !sentence.has("not be accepted");
}

bool asks_for_any_answer(const Sentence& sentence) {
    return std::ranges::any_of(kAsksForAny, [&](const char* form) { return sentence.sees(form); }) &&
           !sentence.has("return the number|minimum|maximum|smallest|largest");
}

bool breaks_ties(const Sentence& sentence) {
    return sentence.has("return|choose ... lexicographically|alphabetically") ||
           sentence.has(
               "multiple|several|tie|ties|one ... return the ... smallest|largest|first|earliest|lowest");
}

std::optional<std::string> find_any_answer(const std::vector<Sentence>& story, std::string_view examples,
                                           Type result) {
    if (result.is(Scalar::Bool)) return std::nullopt;
    if (const auto found = std::ranges::find_if(story, accepts_any_answer); found != story.end()) {
        return found->text();
    }
    if (std::ranges::any_of(story, breaks_ties)) return std::nullopt;
    // A number is nearly always a count or a cost, whichever way it is reached.
    const bool is_construction = result.is_vector() || result.is(Scalar::String);
    if (const auto found = std::ranges::find_if(story, asks_for_any_answer);
        is_construction && found != story.end()) {
        return found->text();
    }
    for (const std::string_view line : split(examples, '\n')) {
        if (!contains(line, "accepted") && !contains(line, "valid") && !contains(line, "correct")) continue;
        if (trim(line).starts_with('"') && trim(line).ends_with('"')) continue;  // A literal, not prose.
        for (const Sentence& sentence : split_sentences(line)) {
            if (accepts_any_answer(sentence)) return sentence.text();
        }
    }
    return std::nullopt;
}

std::optional<double> stated_tolerance(Sentence sentence) {
    if (!speaks_of_precision(sentence) || sentence.has("not be? within")) return std::nullopt;
    for (; !sentence.at_end(); sentence.take()) {
        // Plain text has lost the superscript of 10^-6.
        if (sentence.sees("10 -")) return parse_real(fmt::format("1e-{}", sentence.peek(2)));
        Sentence rest = sentence;
        const auto number = rest.take_number();
        if (!number || *number <= 0 || *number >= 1) continue;
        // Rounded, so that 10^-9 is the same double as 1e-9.
        return parse_real(
            fmt::format("{:.12g}", static_cast<double>(rest.sees("%") ? *number / 100 : *number)));
    }
    return std::nullopt;
}

/// A story may have time limits of its own, so the sentence must be about the problem or say no more.
void read_stated_limit(Sentence sentence, std::string_view kind, std::string_view unit, int scale, int max,
                       int& limit) {
    const bool is_about_problem = sentence.has("this problem|task") || sentence.has("per|each test");
    if (!is_about_problem && !sentence.sees(fmt::format("-|•? the? {} limit is", kind))) return;
    if (!sentence.seek(fmt::format("{} limit ... is|of|: only?", kind))) return;
    const long double number = sentence.take_number().value_or(0) * scale;
    if (number >= 1 && number <= max && sentence.accept(unit)) limit = static_cast<int>(number + 0.5L);
}

}  // namespace

void read_answer_rules(std::string_view story, std::string_view examples, Imported& imported) {
    Problem& problem = imported.problem;
    const std::vector<Sentence> sentences = split_sentences(story);
    if (const auto quote = find_any_answer(sentences, examples, problem.signature.result)) {
        problem.compare = Compare::Any;
        imported.notes.push_back(fmt::format(
            "the statement accepts several answers: \"{}\" So \"compare\" is \"any\", and an answer other "
            "than "
            "the example's is UNVERIFIED. To decide it, add a verifier: srmjudge new {} --verifier",
            shortened(trim(quote->substr(bullet_of(*quote).size())), 300), problem.class_name));
    }
    std::optional<double> tolerance;
    for (const Sentence& sentence : sentences) {
        if (!tolerance && problem.signature.result.scalar == Scalar::Double) {
            tolerance = stated_tolerance(sentence);
        }
        if (!sentence.has("limit")) continue;
        read_stated_limit(sentence, "time", "s|second|seconds", 1000, kMaxTimeLimitMs, problem.time_limit_ms);
        read_stated_limit(sentence, "memory", "mb|megabytes", 1, kMaxMemoryLimitMb, problem.memory_limit_mb);
    }
    problem.tolerance = tolerance.value_or(problem.tolerance);
}

}  // namespace srmjudge
