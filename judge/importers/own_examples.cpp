#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "importers/constraint_rules.hpp"
#include "importers/harness.hpp"
#include "importers/importers.hpp"
#include "importers/sample.hpp"
#include "importers/statement.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"
#include "problem/writer.hpp"
#include "values/json.hpp"

namespace srmjudge {
namespace {

/// Each class is looked for on disk, and each method in the whole file.
constexpr std::size_t kMaxCandidates = 64;

/// The run of comments that holds a statement, or the whole file if a Python string does.
std::string_view commented_statement(std::string_view text, const Tokens& code) {
    const std::size_t label = text.rfind("Method signature");
    if (label == std::string_view::npos) return {};
    const auto next = std::ranges::find_if(code, [&](const Token& token) { return token.end() > label; });
    const std::size_t start = next == code.begin() ? 0 : (next - 1)->end();
    if (next == code.end()) return text.substr(start);
    return next->offset <= label ? text : text.substr(start, next->offset - start);
}

/// A comment that was wrapped or trimmed has lost spaces that the harness still has.
void restore_spaces(std::vector<Case>& stated, const std::vector<Case>& embedded) {
    const auto squeezed = [](const Value& value) { return replace_all(to_json(value), " ", ""); };
    for (std::size_t i = 0; i < std::min(stated.size(), embedded.size()); ++i) {
        if (squeezed(Value(stated[i].args)) != squeezed(Value(embedded[i].args))) continue;
        stated[i].args = embedded[i].args;
        if (embedded[i].expected && squeezed(*stated[i].expected) == squeezed(*embedded[i].expected)) {
            stated[i].expected = embedded[i].expected;
        }
    }
}

class OwnExamples {
public:
    explicit OwnExamples(const Source& source)
        : source_(source), file_(tokenize(source.original)), is_tangled_(is_too_tangled(file_.code)) {
        const Tokens& code = file_.code;
        if (is_tangled_) {
            faults_.emplace_back(
                "its statements are too long, or its brackets too deep, to look for a harness");
        } else {
            outline_ = outline_of(code);
        }
        for (std::size_t i = 0; i < code.size() && classes_.size() < kMaxCandidates; ++i) {
            if (is_one_of(code[i].text, "class struct") && is_identifier(code[i + 1].text)) {
                classes_.insert(code[i + 1].text);
            }
        }
    }

    std::optional<Imported> run() {
        std::optional<Imported> statement = find_statement();
        Imported imported = statement ? *std::move(statement) : Imported{};
        Problem& problem = imported.problem;
        imported.origin = source_.path;
        Reading best =
            imported.has_statement ? read({problem.class_name, problem.signature}) : read_likeliest_method();
        problem.class_name = best.method.class_name;
        problem.signature = best.method.signature;

        if (is_statement_in_comment_) restore_spaces(problem.cases, best.list.cases);
        drop_known_cases(best.list, problem.cases);
        const auto answered = std::ranges::count_if(
            best.list.cases, [](const Case& test) { return test.expected.has_value(); });
        if (!problem.cases.empty() && imported.unread_examples == 0 && answered > 0) {
            best.list.notes.push_back(
                fmt::format("the file adds {} to the statement's; an answer there may be a placeholder",
                            counted(answered, "case")));
        }
        add_cases(imported, kEmbeddedStem, std::move(best.list));
        imported.notes.insert(imported.notes.end(), faults_.begin(), faults_.end());
        if (problem.cases.empty() && !imported.has_statement) {
            if (imported.notes.empty()) return std::nullopt;
            throw InputError(fmt::format("{}: {}", source_.path.native(), imported.notes[0]));
        }
        read_constraints(problem);
        return imported;
    }

private:
    struct Reading {
        Method method;
        CaseList list;
        bool is_called = false;
    };

    /// The files beside the source that are named after it or after one of `classes`.
    std::vector<fs::path> files_beside(std::set<std::string_view> classes,
                                       std::string_view extensions) const {
        const std::string stem = source_.path.stem();
        classes.erase(stem);
        std::vector<std::string_view> names{stem};
        names.insert(names.end(), classes.begin(), classes.end());
        std::vector<fs::path> files;
        for (const std::string_view name : names) {
            for (const std::string_view extension : split(extensions, ' ')) {
                fs::path file = source_.path.parent_path() / fmt::format("{}{}", name, extension);
                if (is_file(file)) files.push_back(std::move(file));
            }
        }
        return files;
    }

    std::optional<Imported> find_statement() {
        std::optional<Imported> found;
        const auto consider = [&](const auto& read_one) {
            try {
                std::optional<Imported> next = read_one();
                // People start a file from a copy of another, comment and all.
                if (next && (classes_.empty() || classes_.contains(next->problem.class_name))) {
                    found = std::move(next);
                }
            } catch (const InputError& error) {
                faults_.push_back(fmt::format("a statement could not be read: {}", error.what()));
            }
        };
        for (const fs::path& file : files_beside(classes_, ".html .htm .txt .md")) {
            if (!found) consider([&] { return read_statement_file(file); });
        }
        if (found) return found;
        consider([&] { return read_statement(commented_statement(source_.original, file_.code)); });
        is_statement_in_comment_ = found.has_value();
        return found;
    }

    Reading read(const Method& method) const {
        const auto calls = is_tangled_ ? std::vector<Call>() : find_calls(file_.code, outline_, method);
        Reading reading{method, read_harness(file_.code, calls, method.signature), !calls.empty()};
        const std::vector<fs::path> samples = files_beside({method.class_name}, ".sample");
        if (samples.empty()) return reading;
        CaseList sample =
            read_sample(to_text(read_input_file(samples[0], kMaxStatementBytes)), method.signature);
        CaseList& list = reading.list;
        list.cases.insert(list.cases.begin(), sample.cases.begin(), sample.cases.end());
        list.notes.insert(list.notes.begin(), sample.notes.begin(), sample.notes.end());
        list.unread += sample.unread;
        return reading;
    }

    /// With no statement, the problem's method is the one that the examples fit and the harness calls.
    Reading read_likeliest_method() {
        std::vector<Method> methods = methods_of(file_, outline_);
        // The file's own methods come after its library's.
        if (methods.size() > kMaxCandidates) methods.erase(methods.begin(), methods.end() - kMaxCandidates);
        const auto rank = [&](const Reading& reading) {
            const CaseList& list = reading.list;
            const bool has_examples = !list.cases.empty() || list.unread > 0;
            return std::tuple(has_examples && reading.is_called, list.cases.size(), has_examples,
                              reading.method.class_name == source_.path.stem());
        };
        Reading best;
        for (const Method& method : methods) {
            Reading next = read(method);
            if (rank(next) >= rank(best)) best = std::move(next);
        }
        if (methods.empty() && !files_beside(classes_, ".sample").empty()) {
            faults_.emplace_back(
                "the .sample needs a signature, from a statement or a C++ or Java file beside it");
        }
        return best;
    }

    const Source& source_;
    TokenizedText file_;
    bool is_tangled_;
    Outline outline_;
    std::set<std::string_view> classes_;
    std::vector<std::string> faults_;
    bool is_statement_in_comment_ = false;
};

}  // namespace

std::optional<Imported> own_examples(const Source& source) {
    return OwnExamples(source).run();
}

}  // namespace srmjudge
