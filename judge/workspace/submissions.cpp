#include "workspace/submissions.hpp"

#include "posix/errors.hpp"
#include "problem/folder.hpp"

namespace srmjudge {
namespace {

class Collector {
public:
    Collector(const RunRequest& request, const Languages& languages)
        : request_(request), languages_(languages) {}

    void collect(const fs::path& path) {
        request_.on_input(path);
        if (is_folder(path)) return collect_folder(path, path);
        require_existing(path);
        submissions.push_back(read(path, path));
    }

    std::vector<Submission> submissions;
    std::vector<std::string> passed_over;

private:
    void collect_folder(const fs::path& folder, const fs::path& near) {
        if (is_problem_folder(folder)) return;
        request_.on_input(folder);
        std::vector<fs::path> entries;
        try {
            entries = visible_entries(folder);
        } catch (const InputError& error) {
            submissions.push_back({.path = folder, .error = error.what()});
        }
        for (const fs::path& path : entries) {
            if (is_folder(path) && !fs::is_symlink(path)) collect_folder(path, near);
            if (!is_file(path) || languages_.for_file(path) == nullptr) continue;
            Submission submission = read(path, near);
            if (fs::is_symlink(path) && is_in_problem_folder(fs::canonical(path))) {
                submission.error = path.string() + ": it is a link into a problem's folder";
            }
            if (submission.error.empty() && !submission.has_classes) {
                passed_over.push_back(path);
            } else {
                submissions.push_back(std::move(submission));
            }
        }
    }

    Submission read(const fs::path& path, const fs::path& near) const {
        Submission submission{path, near};
        try {
            submission.solution = read_solution(path, languages_, request_.build);
            submission.has_classes =
                !submission.solution.language->classes(submission.solution.source).empty();
        } catch (const InputError& error) {
            submission.error = error.what();
        }
        for (const Source::Header& header : submission.solution.source.headers) {
            request_.on_input(header.path);
        }
        return submission;
    }

    const RunRequest& request_;
    const Languages& languages_;
};

}  // namespace

std::vector<Submission> collect_submissions(const RunRequest& request, const Languages& languages,
                                            std::vector<std::string>& passed_over) {
    Collector collector(request, languages);
    for (const fs::path& path : request.paths) collector.collect(path);
    passed_over = std::move(collector.passed_over);
    return std::move(collector.submissions);
}

}  // namespace srmjudge
