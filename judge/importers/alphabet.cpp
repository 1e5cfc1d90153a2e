#include "importers/alphabet.hpp"

#include <algorithm>

namespace srmjudge {
namespace {

std::string characters_from(char first, char last) {
    std::string characters;
    for (int step = 0; step <= last - first; ++step) characters += static_cast<char>(first + step);
    return characters;
}

bool is_quoted_character(std::string_view word) {
    return word.size() == 3 && word[0] == '\'';
}

/// Reads 'a', 'a'-'z' or "between 'a' and 'z'".
std::optional<std::string> take_quoted_characters(Sentence& sentence) {
    const bool is_between = sentence.sees("between");
    if (!is_quoted_character(sentence.peek(is_between ? 1 : 0))) return std::nullopt;
    sentence.accept("between");
    const char first = sentence.take()[1];
    if (is_quoted_character(sentence.peek(1)) && sentence.accept(is_between ? "and" : "-|–|to|through")) {
        return characters_from(first, sentence.take()[1]);
    }
    return std::string(1, first);
}

/// One item of the list. Where it quotes characters, they say more than its words do.
class AlphabetItem {
public:
    /// Returns false if the item is unclear.
    bool read(Sentence& sentence) {
        while (!sentence.at_end() && !sentence.sees(",|or|and|.|;|with|where|}")) {
            if (sentence.accept("(")) {
                read_gloss(sentence);
            } else if (const auto characters = take_quoted_characters(sentence)) {
                quoted_ += *characters;
            } else if (!read_word(sentence)) {
                return false;
            }
        }
        // An unknown word may name what is quoted: "periods ('.')".
        return unknown_words_ <= (quoted_.empty() ? 0 : 2);
    }

    std::string characters() const {
        if (!quoted_.empty()) return quoted_;
        const bool any_case = names_letters_ && !names_case_;
        return any_case ? named_ + characters_from('A', 'Z') + characters_from('a', 'z') : named_;
    }

private:
    void read_gloss(Sentence& sentence) {
        while (!sentence.at_end() && !sentence.accept(")")) {
            const auto characters = take_quoted_characters(sentence);
            quoted_ += characters.value_or("");
            if (!characters) sentence.take();
        }
    }

    bool read_word(Sentence& sentence) {
        if (sentence.sees("not|no|except|other|than|least|most|exactly|followed|first|last|\"|'|-")) {
            return false;
        }
        const bool is_lower = sentence.accept("lowercase") || sentence.accept("lower -? case?");
        if (is_lower || sentence.accept("uppercase|capital") || sentence.accept("upper -? case?")) {
            named_ += is_lower ? characters_from('a', 'z') : characters_from('A', 'Z');
            names_case_ = true;
        } else if (sentence.accept("letter|letters")) {
            names_letters_ = true;
        } else if (sentence.accept("decimal? digit|digits")) {
            named_ += characters_from('0', '9');
        } else if (sentence.accept("space|spaces")) {
            named_ += ' ';
        } else if (!sentence.accept("a|an|the|either|only|one|of|english|latin|alphabet|character|characters|"
                                    "following|inclusive|from|in|range|set|:|{")) {
            sentence.take();
            ++unknown_words_;
        }
        return true;
    }

    std::string quoted_;
    std::string named_;
    bool names_letters_ = false;
    bool names_case_ = false;
    int unknown_words_ = 0;
};

}  // namespace

std::optional<std::string> take_alphabet(Sentence& sentence) {
    Sentence rest = sentence;
    std::string alphabet;
    do {
        AlphabetItem item;
        if (!item.read(rest)) return std::nullopt;
        alphabet += item.characters();
    } while (!rest.sees(",? and will|must|each|there") && rest.accept(",|or|and"));
    rest.accept("}");
    std::ranges::sort(alphabet);
    alphabet.erase(std::unique(alphabet.begin(), alphabet.end()), alphabet.end());
    if (alphabet.empty() || alphabet.front() < ' ' || alphabet.back() > '~') return std::nullopt;
    sentence = std::move(rest);
    return alphabet;
}

}  // namespace srmjudge
