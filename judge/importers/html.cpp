#include "importers/html.hpp"

#include <fmt/core.h>
#include <gumbo.h>

#include <algorithm>
#include <memory_resource>
#include <span>
#include <vector>

#include "posix/errors.hpp"
#include "posix/files.hpp"
#include "posix/text.hpp"
#include "values/numbers.hpp"

namespace srmjudge {
namespace {

constexpr int kMaxHtmlDepth = 500;
constexpr int kMaxHtmlAttributes = 1000;
constexpr std::size_t kMaxHtmlTreeBytes = 256 * kMegabyte;

[[noreturn]] void throw_html_too_deep() {
    throw InputError(fmt::format("the HTML nests deeper than the limit of {} elements", kMaxHtmlDepth));
}

/// `tag` runs from a tag's name to the end of the page.
void check_attribute_count(std::string_view tag) {
    int gaps = 0;
    bool in_quotes = false;
    for (std::size_t i = 1; i < tag.size() && tag[i] != '<' && (in_quotes || tag[i] != '>'); ++i) {
        if (tag[i] == '"') in_quotes = !in_quotes;
        if (!in_quotes && is_word_character(tag[i]) &&
            kWhitespace.find(tag[i - 1]) != std::string_view::npos) {
            ++gaps;
        }
    }
    if (gaps > kMaxHtmlAttributes) {
        throw InputError(
            fmt::format("an HTML tag has more than the limit of {} attributes", kMaxHtmlAttributes));
    }
}

/// The parser's time grows with the square of the depth and of a tag's attributes, so this estimate comes
/// first.
void check_html_shape(std::string_view html) {
    constexpr std::string_view kSelfClosing =
        "p br td tr th li dd dt hr img meta link input option wbr col path circle rect line use stop";
    std::vector<std::string> open;
    for (std::size_t at = 0; (at = html.find('<', at)) != std::string_view::npos;) {
        const bool closes = html.substr(++at).starts_with('/');
        const std::string_view rest = html.substr(at + (closes ? 1 : 0));
        const std::string name = to_lower(leading_word(rest));
        if (name.empty() || is_digit(name[0])) continue;
        check_attribute_count(rest);
        if (is_one_of(name, kSelfClosing)) continue;
        if (!closes) {
            open.push_back(name);
        } else if (is_one_of(
                       name,
                       "div table ul ol pre svg script")) {  // These close what was left open inside them.
            const auto opener = std::find(open.rbegin(), open.rend(), name);
            if (opener != open.rend()) open.erase(opener.base() - 1, open.end());
        } else if (!open.empty() && open.back() == name) {
            open.pop_back();
        }
        if (open.size() > kMaxHtmlDepth) throw_html_too_deep();
    }
}

/// Holds the whole tree, so that it is freed at once, with no recursion, and can be abandoned half built.
struct HtmlArena {
    static void* allocate(void* self, std::size_t size) {
        auto& arena = *static_cast<HtmlArena*>(self);
        arena.used += size;
        if (arena.used > kMaxHtmlTreeBytes) {
            throw InputError(fmt::format("the HTML needs more than the limit of {} MB to parse",
                                         kMaxHtmlTreeBytes / kMegabyte));
        }
        return arena.memory.allocate(size);
    }

    std::pmr::monotonic_buffer_resource memory;
    std::size_t used = 0;
};

std::string_view attribute_of(const GumboElement& element, const char* name) {
    const GumboAttribute* attribute = gumbo_get_attribute(&element.attributes, name);
    return attribute != nullptr ? attribute->value : "";
}

class PageWriter {
public:
    struct Context {
        int depth = 0;
        bool keeps_lines = false;
        bool in_heading = false;
        /// The number of the next item, inside a numbered list.
        std::int64_t* counter = nullptr;
    };

    void write(const GumboNode& node, Context context) {
        if (node.type == GUMBO_NODE_ELEMENT) write_element(node.v.element, context);
        if (node.type != GUMBO_NODE_TEXT && node.type != GUMBO_NODE_WHITESPACE) return;
        const std::size_t start = page.text.size();
        page.text += node.v.text.text;
        if (!context.keeps_lines) std::replace(page.text.begin() + start, page.text.end(), '\n', ' ');
    }

    Page page;

private:
    void write_element(const GumboElement& element, Context context) {
        constexpr std::string_view kBlocks =
            "td tr p pre div li table ul ol h1 h2 h3 h4 h5 h6 th dt dd hr section article blockquote title";
        const std::string_view tag = gumbo_normalized_tagname(element.tag);
        if (++context.depth > 2 * kMaxHtmlDepth) throw_html_too_deep();
        if (is_one_of(tag, "script style")) return;
        const bool is_block = is_one_of(tag, kBlocks);
        if (is_block) end_paragraph();
        write_opening(element, tag, context);

        std::int64_t counter = 1;
        if (tag == "ol") counter = std::clamp<std::int64_t>(start_of(element), 0, INT32_MAX);
        if (tag == "ol" || tag == "ul") context.counter = tag == "ol" ? &counter : nullptr;
        context.keeps_lines = context.keeps_lines || tag == "pre";
        context.in_heading = context.in_heading || is_one_of(tag, "h1 h2 h3");
        for (const void* child : std::span(element.children.data, element.children.length)) {
            write(*static_cast<const GumboNode*>(child), context);
        }
        if (is_block) end_paragraph();
    }

    void write_opening(const GumboElement& element, std::string_view tag, const Context& context) {
        if (tag == "br") page.text += '\n';
        if (tag == "sup") page.text += '^';
        if (tag == "li") page.text += context.counter ? fmt::format("{}) ", (*context.counter)++) : "• ";
        if (element.tag == GUMBO_TAG_UNKNOWN) {  // Some pages don't escape vector<int>.
            const std::string_view original(element.original_tag.data, element.original_tag.length);
            if (is_one_of(replace_all(original, " ", ""), "<int> <long> <longlong> <double> <string>")) {
                page.text += original;
            }
        }
        const std::string_view link = tag == "a" || tag == "link" ? attribute_of(element, "href") : "";
        if (!page.url.empty() || !link.starts_with("http")) return;
        if (context.in_heading ? contains(link, "pm=") : attribute_of(element, "rel") == "canonical") {
            page.url = link;
        }
    }

    static std::int64_t start_of(const GumboElement& list) {
        return parse_integer(attribute_of(list, "start")).value_or(1);
    }

    void end_paragraph() {
        page.text.erase(page.text.find_last_not_of(kWhitespace) + 1);
        page.text += "\n\n";
    }
};

}  // namespace

Page read_html(std::string_view html) {
    check_html_shape(html);
    HtmlArena arena;
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = HtmlArena::allocate;
    options.deallocator = [](void* /*arena*/, void* /*memory*/) {};
    options.userdata = &arena;
    options.max_errors = 0;
    PageWriter writer;
    writer.write(*gumbo_parse_with_options(&options, html.data(), html.size())->root, {});
    return std::move(writer.page);
}

}  // namespace srmjudge
