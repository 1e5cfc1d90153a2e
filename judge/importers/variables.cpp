#include "importers/variables.hpp"

#include "posix/text.hpp"
#include "values/numbers.hpp"

namespace srmjudge {

void Variables::visit(std::size_t at) {
    if (code_[at] == "{") {
        const bool is_bare = is_one_of(code_[at - 1].text, "; { }");
        blocks_.push_back({names_.size(), is_bare ? controlled_depth() : depth() + 1});
    }
    if (code_[at] == "}" && !blocks_.empty()) {
        for (; names_.size() > blocks_.back().names_before; names_.pop_back()) values_.erase(names_.back());
        blocks_.pop_back();
    }
    if (code_[at].is_word() && code_[at - 1] != "." && code_[at - 1] != "->") visit_word(at);
}

const Constant* Variables::find(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? nullptr : &found->second;
}

void Variables::visit_word(std::size_t at) {
    const bool is_declared = is_declared_at(at);
    const bool has_brackets = code_[at + 1] == "[";
    const bool has_size = has_brackets && code_[at + 2] != "]";
    const std::size_t next = at + (has_size ? 4 : has_brackets ? 3 : 1);

    if (code_[next] == "=" && code_[next + 1] != "=") {
        const bool is_plain = is_declared || (!has_brackets && starts_statement(at));
        std::optional<Constant> value = is_plain ? evaluate(expression_at(code_, next + 1)) : std::nullopt;
        // An array that is longer than its list has a tail that the list doesn't show.
        if (value && has_size && parse_integer(code_[at + 2].text) != std::ssize(value->elements)) {
            value.reset();
        }
        set(at, std::move(value));
    } else if (is_declared && (code_[next] == "(" || code_[next] == "{")) {
        const TokenSpan span = expression_at(code_, next);
        std::optional<Constant> value;
        if (code_[span.last] == ";") value = code_[next] == "(" ? construct(next) : evaluate(span);
        set(at, std::move(value));
    } else if (is_declared) {
        // Only a vector or a string starts empty, and only a local one is sure to stay so.
        const bool starts_empty = code_[next] == ";" && !has_brackets && depth() > 0 &&
                                  !is_one_of(code_[at - 1].text, "int long double char bool boolean ]");
        set(at, starts_empty ? std::optional(Constant{}) : std::nullopt);
    } else if (code_[at + 1] == "." && code_[at + 3] == "(") {
        visit_member_call(at);
    } else if (values_.contains(code_[at].text)) {
        const std::size_t after = has_brackets ? code_.closer_of(at + 1) + 1 : at + 1;
        const bool is_assigned = (has_brackets && code_[after] == "=" && code_[after + 1] != "=") ||
                                 (has_brackets && code_[after] == "[") ||
                                 (is_one_of(code_[after].text, "+ - * / %") && code_[after + 1] == "=");
        const bool is_read_into =
            (code_[at - 1] == ">" && code_[at - 2] == ">") || code_[at - 1] == "&" ||
            (code_[at - 1] == "(" && is_one_of(code_[at - 2].text, "from_stream sort reverse fill memset"));
        if (is_assigned || is_read_into) values_.erase(code_[at].text);
    }
}

void Variables::visit_member_call(std::size_t at) {
    const std::string_view name = code_[at].text;
    const std::string_view member = code_[at + 2].text;
    if (is_one_of(member, "size length empty c_str end equals")) return;
    if (member == "begin" &&
        !is_one_of(code_[at - 2].text, "sort reverse fill iota shuffle random_shuffle")) {
        return;
    }
    if (starts_statement(at) && (member == "assign" || member == "clear")) {
        set(at, construct(at + 3));
        return;
    }

    const auto list = values_.find(name);
    if (list == values_.end()) return;
    const bool runs_once =
        starts_statement(at) && code_[at - 1] != ")" && depths_[name] >= controlled_depth();
    const auto element = runs_once && is_one_of(member, "push_back pb PB emplace_back")
                             ? evaluate(expression_at(code_, at + 4))
                             : std::nullopt;
    if (element && list->second.is_list()) {
        list->second.elements.push_back(element->literal());
    } else {
        values_.erase(list);
    }
}

void Variables::set(std::size_t at, std::optional<Constant> value) {
    const std::string_view name = code_[at].text;
    if (!value) {
        values_.erase(name);
        return;
    }
    // A value from an inner block is forgotten with it, since the block may not have run.
    names_.push_back(name);
    depths_[name] = depth();
    values_[name] = *std::move(value);
}

bool Variables::is_declared_at(std::size_t at) const {
    const Token& type = code_[at - 1];
    if (type == ">") {
        return code_[at - 2].is_word() ||
               (code_[at - 2] == ">" && (code_[at - 4] == "<" || code_[at - 5] == "<"));
    }
    if (type == "]") return code_[at - 2] == "[" && code_[at - 3].is_word();
    if (type == ",") return code_[at + 1] == "=" || (code_[at + 1] == "[" && code_[at + 2] == "]");
    return type.is_word() && type.line == code_[at].line &&
           !is_one_of(type.text, "return new else sizeof case delete assert print in and or not if");
}

bool Variables::starts_statement(std::size_t at) const {
    return is_one_of(code_[at - 1].text, "; { } :") || code_[at - 1].line < code_[at].line;
}

}  // namespace srmjudge
