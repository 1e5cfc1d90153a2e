#include "languages/cpp/library_names.hpp"

#include <unordered_map>

#include "languages/cpp/embedded.hpp"
#include "posix/text.hpp"

namespace srmjudge {

std::string_view header_for(std::string_view name) {
    // Each line of the table is a header and then its names.
    static const auto headers = [] {
        std::unordered_map<std::string_view, std::string_view> table;
        for (const std::string_view line : split(embedded::library_names_txt, '\n')) {
            const std::vector<std::string_view> words = split(line, ' ');
            for (std::size_t i = 1; i < words.size(); ++i) table.emplace(words[i], words[0]);
        }
        return table;
    }();
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
}

}  // namespace srmjudge
