#include "source/cut_blocks.hpp"

#include <algorithm>
#include <array>

#include "posix/text.hpp"

namespace srmjudge {
namespace {

struct CutMarkers {
    std::string_view begin;
    std::string_view end;
};

// Without their spaces, which vary.
constexpr std::array<CutMarkers, 3> kCutMarkers{{{"BEGINCUTHERE", "ENDCUTHERE"},
                                                 {"CUTbegin", "CUTend"},
                                                 {"BEGINKAWIGIEDITTESTING", "ENDKAWIGIEDITTESTING"}}};

bool starts_with_marker(std::string_view comment, std::string_view marker) {
    for (const char letter : marker) {
        const std::size_t at = comment.find_first_not_of(" \t\xC2\xA0");
        if (at == std::string_view::npos || comment[at] != letter) return false;
        comment.remove_prefix(at + 1);
    }
    return comment.empty() || !is_word_character(comment[0]);
}

/// Where the comment that holds `marker` starts in the line, or npos.
std::size_t find_marker(std::string_view line, std::string_view marker) {
    bool in_string = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '\\') {
            ++at;
        } else if (line[at] == '"') {
            in_string = !in_string;
        } else if (!in_string && (line[at] == '#' || line.substr(at).starts_with("//"))) {
            const std::size_t words = std::min(line.find_first_not_of("/#", at), line.size());
            if (starts_with_marker(line.substr(words), marker)) return at;
            at = words - 1;
        }
    }
    return std::string_view::npos;
}

}  // namespace

std::string blank_cut_blocks(std::string_view text) {
    std::string kept;
    const CutMarkers* open = nullptr;
    for (const std::string_view line : split(text, '\n')) {
        if (open != nullptr) {
            if (find_marker(line, open->end) != std::string_view::npos) open = nullptr;
        } else {
            std::size_t start = std::string_view::npos;
            for (const CutMarkers& markers : kCutMarkers) {
                if (open != nullptr) break;
                start = find_marker(line, markers.begin);
                if (start != std::string_view::npos) open = &markers;
            }
            kept += line.substr(0, start);
        }
        kept += '\n';
    }
    if (!text.ends_with('\n') && !kept.empty()) kept.pop_back();
    return kept;
}

}  // namespace srmjudge
