#pragma once

#include <string>
#include <vector>

#include "posix/files.hpp"

namespace srmjudge {

/// The JDK at JAVA_HOME, or else the one that `javac` on the PATH belongs to.
struct Jdk {
    fs::path home;
    /// Changes when it is upgraded.
    std::string identity;
    /// What its programs read.
    std::vector<std::string> readable;

    /// The options that every JVM gets: a quick start, and no files or threads that nobody needs.
    static std::vector<std::string> common_options();
    static std::vector<std::string> environment();
};

/// Throws, and names the package, if there is none.
Jdk find_jdk();

}  // namespace srmjudge
