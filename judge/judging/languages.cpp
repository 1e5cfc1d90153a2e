#include "judging/languages.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <unistd.h>

#include "languages/cpp/cpp_language.hpp"
#include "languages/java/java_language.hpp"
#include "languages/python/python_language.hpp"
#include "posix/errors.hpp"
#include "posix/text.hpp"

namespace srmjudge {

Languages::Languages() {
    all_.push_back(make_cpp_language(cache_));
    all_.push_back(make_java_language(cache_));
    all_.push_back(make_python_language(cache_));
}

Language* Languages::for_file(const fs::path& path) const {
    for (const auto& language : all_) {
        if (is_one_of(to_lower(path.extension().native()), language->extensions())) return language.get();
    }
    return nullptr;
}

Language& Languages::named(std::string_view name) const {
    std::vector<std::string> names;
    for (const auto& language : all_) {
        if (language->name() == name) return *language;
        names.emplace_back(language->name());
    }
    throw InputError(fmt::format("unknown language {}; the languages are {}", name, join(names, ", ")));
}

void Languages::prepare_in_background() const {
    for (const auto& language : all_) {
        const std::vector<std::string> work = language->take_deferred_work();
        if (work.empty()) continue;
        Command command{
            .arguments = {"/proc/self/exe", std::string(kPrepareCommand), std::string(language->name())},
            .environment = user_environment(),
            .own_session = true};
        command.arguments.insert(command.arguments.end(), work.begin(), work.end());
        wait_for(spawn(command));  // It forks at once, so that nobody has to wait for the work.
    }
}

void Languages::prepare(const std::vector<std::string>& words) const {
    constexpr unsigned kTimeLimitSeconds = 120;
    const std::optional<Fd> alone = cache_.try_lock("prepare");
    if (!alone || fork() != 0) return;
    alarm(kTimeLimitSeconds);
    setpriority(PRIO_PROCESS, 0, 10);
    named(words.at(0)).prepare({words.begin() + 1, words.end()});
}

}  // namespace srmjudge
