#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "importers/expressions.hpp"

namespace srmjudge {

/// Follows a file's tokens in order, and knows which variables hold a literal at each point.
/// A variable that anything unclear may have changed is forgotten.
class Variables {
public:
    explicit Variables(const Tokens& code) : code_(code), expressions_(code, values_) {}

    /// Takes account of the token at `at`. Call it for each in turn.
    void visit(std::size_t at);
    std::optional<Constant> evaluate(TokenSpan span) { return expressions_.evaluate(span); }
    std::optional<Constant> construct(std::size_t open) { return expressions_.construct(open); }
    /// The variables of the open blocks, the latest last.
    const std::vector<std::string_view>& names() const { return names_; }
    const Constant* find(std::string_view name) const;
    std::size_t depth() const { return blocks_.size(); }

private:
    struct Block {
        std::size_t names_before = 0;
        /// The depth of the innermost block, this one included, that may run never or many times.
        std::size_t controlled_depth = 0;
    };

    void visit_word(std::size_t at);
    void visit_member_call(std::size_t at);
    void set(std::size_t at, std::optional<Constant> value);
    std::size_t controlled_depth() const { return blocks_.empty() ? 0 : blocks_.back().controlled_depth; }
    bool is_declared_at(std::size_t at) const;
    bool starts_statement(std::size_t at) const;

    const Tokens& code_;
    Constants values_;
    Expressions expressions_;
    std::vector<std::string_view> names_;
    std::vector<Block> blocks_;
    /// The depth of the block that last gave each variable a value.
    std::map<std::string_view, std::size_t> depths_;
};

}  // namespace srmjudge
