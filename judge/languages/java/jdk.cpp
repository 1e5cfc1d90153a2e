#include "languages/java/jdk.hpp"

#include <fmt/core.h>

#include "posix/process.hpp"
#include "posix/text.hpp"

namespace srmjudge {
namespace {

bool is_jdk(const fs::path& home) {
    return is_file(home / "bin/javac") && is_file(home / "bin/java") && is_file(home / "release");
}

/// For a version manager's shim, whose own path says nothing.
fs::path ask_for_home(const fs::path& javac) {
    constexpr std::string_view kLabel = "java.home = ";
    const Captured reply = capture(
        {.arguments = {javac, "-J-XshowSettings:properties", "-version"}, .environment = user_environment()});
    for (const std::string_view line : split(reply.err, '\n')) {
        if (trim(line).starts_with(kLabel)) return trim(line).substr(kLabel.size());
    }
    return {};
}

fs::path find_home() {
    constexpr std::string_view kAdvice = "install the package default-jdk-headless";
    if (const std::string chosen = environment_variable("JAVA_HOME"); !chosen.empty()) {
        if (is_jdk(chosen)) return fs::canonical(chosen);
        throw std::runtime_error(fmt::format(
            "JAVA_HOME is {}, which is not a JDK; correct it, or unset it and {}", chosen, kAdvice));
    }
    const auto javac = find_program("javac");
    if (!javac) throw std::runtime_error(fmt::format("javac was not found; {}, or set JAVA_HOME", kAdvice));
    fs::path home = fs::canonical(*javac).parent_path().parent_path();
    if (!is_jdk(home)) home = ask_for_home(*javac);
    if (home.empty() || !is_jdk(home)) {
        throw std::runtime_error(
            fmt::format("{} is not part of a JDK; {}, or set JAVA_HOME", javac->string(), kAdvice));
    }
    return home;
}

}  // namespace

std::vector<std::string> Jdk::common_options() {
    // Options come and go between versions, so one that a JVM doesn't know is passed over.
    return {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UseSerialGC", "-XX:-UsePerfData",
            "-XX:-UseContainerSupport", "-XX:+DisableAttachMechanism", "-Xrs", "-Xshare:auto",
            "-Xlog:disable",
            // Moving the archive of classes to a random address takes a tenth of the start-up.
            "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0", "-Dfile.encoding=UTF-8",
            "-Duser.language=en", "-Duser.country=US"};
}

std::vector<std::string> Jdk::environment() {
    // In the C locale a JVM can't open a path that isn't ASCII.
    return {"LC_ALL=C.UTF-8"};
}

Jdk find_jdk() {
    Jdk jdk{.home = find_home()};
    jdk.identity =
        jdk.home.string() + file_stamp(jdk.home / "bin/javac") + file_stamp(jdk.home / "lib/modules");
    for (const char* part : {"bin", "lib", "conf", "release"}) jdk.readable.push_back(jdk.home / part);
    // Debian keeps the settings in /etc, behind links.
    for (const char* part : {"lib", "conf", "conf/security"}) {
        for (const fs::path& file : visible_entries(jdk.home / part)) {
            if (fs::is_symlink(file) && is_file(file)) jdk.readable.push_back(file);
        }
    }
    return jdk;
}

}  // namespace srmjudge
