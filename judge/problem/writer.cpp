#include "problem/writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "posix/text.hpp"
#include "problem/case_file.hpp"
#include "problem/case_text.hpp"
#include "problem/folder.hpp"
#include "problem/json_fields.hpp"
#include "problem/problem_text.hpp"
#include "values/literal.hpp"

namespace srmjudge {
namespace {

/// A file of cases, and the changes that it is due.
struct CaseFileEdit {
    fs::path path;
    std::string text = "[\n]\n";
    std::vector<Case> cases;
    std::map<std::size_t, Value> answers;
    /// From the last to the first, so that removing one leaves the others' indices right.
    std::set<std::size_t, std::greater<>> overruled;
    std::vector<Case> added;

    void save() {
        if (answers.empty() && overruled.empty() && added.empty()) return;
        text = with_answers(std::move(text), answers);
        for (const std::size_t index : overruled) text = with_case_commented_out(std::move(text), index);
        write_file_atomically(path, with_cases_appended(std::move(text), added));
    }
};

CaseFileEdit open_case_file(const fs::path& path, const Signature& signature) {
    CaseFileEdit file{.path = path, .text = read_input_file(path, kMaxCaseFileBytes)};
    const std::string text = to_text(file.text);
    file.cases = reading(path.native(), [&] { return parse_cases(text, path.stem(), signature); });
    if (file.text.find('\0') != std::string::npos) file.text = text;  // UTF-16 is saved as UTF-8.
    return file;
}

/// JSON would change a byte that is not UTF-8, and with it the case.
bool survives_json(const Case& test, const Signature& signature) {
    const std::string line = format_case({.args = test.args, .expected = test.expected});
    if (!contains(line, "\\ufffd")) return true;
    try {
        const Case reread = parse_cases(line, "", signature).at(0);
        return reread.args == test.args && reread.expected == test.expected;
    } catch (const InputError&) {
        return false;
    }
}

/// Plans how new cases join those that a problem has.
class CaseMerger {
public:
    CaseMerger(const fs::path& folder, const std::string& stem)
        : signature_(load_definition(folder).signature), stem_(stem) {
        for (const fs::path& path : case_files(folder)) files_.push_back(open_case_file(path, signature_));
        // The target comes first, so a crash between two files never leaves a case in neither.
        std::stable_partition(files_.begin(), files_.end(),
                              [&](const auto& file) { return file.path.stem() == stem; });
        if (files_.empty() || files_[0].path.stem() != stem) {
            files_.insert(files_.begin(), {.path = folder / (stem + ".json")});
        }
        for (CaseFileEdit& file : files_) {
            for (std::size_t i = 0; i < file.cases.size(); ++i) {
                places_.insert({file.cases[i].args, {&file, i}});
            }
        }
    }

    void merge(const Case& test, KnownIn known_in) {
        if (!survives_json(test, signature_)) {
            result_.notes.push_back("left out a case that holds text that is not UTF-8: " +
                                    to_literal(Value(test.args), 60));
            return;
        }
        bool is_known = false;
        for (auto [place, end] = places_.equal_range(test.args); place != end; ++place) {
            const auto [file, index] = place->second;
            const bool counts = known_in == KnownIn::AnyFile || file == files_.data();
            is_known = (reconcile(*file, index, test) && counts) || is_known;
        }
        if (is_known) {
            ++result_.known;
            return;
        }
        CaseFileEdit& target = files_[0];
        places_.insert({test.args, {&target, target.cases.size()}});
        result_.ids.push_back(fmt::format("{}/{}", stem_, target.cases.size()));
        target.cases.push_back(test);
        target.cases.back().id = result_.ids.back();
    }

    Appended save() {
        CaseFileEdit& target = files_[0];
        result_.file = target.path;
        result_.added = result_.ids.size();
        target.added.assign(target.cases.end() - result_.added, target.cases.end());
        for (CaseFileEdit& file : files_) file.save();
        return std::move(result_);
    }

private:
    struct Place {
        CaseFileEdit* file;
        std::size_t index;
    };

    /// Settles the answers of two cases with the same arguments. Returns whether the old one stays.
    bool reconcile(CaseFileEdit& file, std::size_t index, const Case& test) {
        Case& old = file.cases[index];
        if (file.overruled.contains(index)) return false;
        if (!test.expected || old.expected == test.expected) return true;
        const std::string answer = to_literal(*test.expected, 60);
        if (!old.expected) {
            old.expected = test.expected;
            file.answers[index] = *test.expected;
            result_.notes.push_back(fmt::format("{} had no answer, and now expects {}", old.id, answer));
            return true;
        }
        const bool is_overruled = file.path.stem() == kEmbeddedStem && stem_ != kEmbeddedStem;
        if (is_overruled) file.overruled.insert(index);
        result_.notes.push_back(fmt::format("{} has the same arguments but expects {}, not {}; {}", old.id,
                                            to_literal(*old.expected, 60), answer,
                                            is_overruled
                                                ? "it is now a comment in " + file.path.filename().string()
                                                : "it was kept as it is"));
        return !is_overruled;
    }

    Signature signature_;
    std::string stem_;
    std::vector<CaseFileEdit> files_;
    std::multimap<Values, Place> places_;
    Appended result_;
};

/// File by file, because a copy of a read-only folder would be read-only too.
void copy_writable(const fs::path& from, const fs::path& to) {
    fs::create_directory(to);
    for (const fs::path& entry : fs::directory_iterator(from)) {
        if (is_folder(entry)) copy_writable(entry, to / entry.filename());
        if (is_file(entry)) write_file(to / entry.filename(), read_file(entry));
    }
}

}  // namespace

ProblemWriter::ProblemWriter(const fs::path& folder) : folder_(folder) {
    // Every spelling of the folder must lead to one lock.
    const fs::path testcases = (fs::weakly_canonical(fs::absolute(folder)) / "").parent_path().parent_path();
    fs::create_directories(testcases);
    lock_ = lock_path(testcases, LockMode::Exclusive);
}

bool ProblemWriter::define(const Problem& problem) {
    if (!is_identifier(problem.class_name)) {
        throw InputError("expected a class's name, found " + json_string(problem.class_name));
    }
    if (create_file(kProblemFile, format_problem(problem))) return true;
    const Problem old = load_definition(folder_);
    if (old.is_called_like(problem)) return false;
    throw InputError(fmt::format("{} holds another signature: class {} with {}, not class {} with {}",
                                 (folder_ / kProblemFile).string(), old.class_name, to_string(old.signature),
                                 problem.class_name, to_string(problem.signature)));
}

void ProblemWriter::copy_from(const fs::path& other) {
    if (fs::exists(folder_)) return;
    // Hidden until it is whole. The lock keeps the draft's name to one writer.
    const fs::path draft = (folder_ / "").parent_path().parent_path() / ".srmjudge-draft";
    fs::remove_all(draft);
    copy_writable(other, draft);
    fs::rename(draft, folder_);
}

Appended ProblemWriter::append(const std::string& stem, const std::vector<Case>& cases, KnownIn known_in) {
    if (!is_identifier(stem) || stem + ".json" == kProblemFile) {
        throw InputError(json_string(stem) + " can't name a file of cases");
    }
    CaseMerger merger(folder_, stem);
    for (const Case& test : cases) merger.merge(test, known_in);
    return merger.save();
}

bool ProblemWriter::create_file(const std::string& name, std::string_view text) {
    if (contains(name, "/")) throw InputError(json_string(name) + " is not a file's name");
    fs::create_directories(folder_);
    return create_new_file(folder_ / name, text);
}

}  // namespace srmjudge
