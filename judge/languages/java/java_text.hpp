#pragma once

#include <string>
#include <string_view>

#include "languages/language.hpp"

// Reading and writing Java text, for which no JDK is needed.

namespace srmjudge {

/// The generated class that calls the solution's method.
constexpr std::string_view kJavaDriver = "SrmjudgeDriver";

/// The lines of the driver at which a class that doesn't fit fails to compile.
constexpr int kJavaClassLine = 2;
constexpr int kJavaConstructorLine = 3;

/// What decides where a file must be, and how its classes are named.
struct JavaFile {
    explicit JavaFile(std::string_view text);

    /// Empty if it has no package line.
    std::string package;
    /// The name that javac demands, which is that of its public class.
    std::string file_name = "Solution.java";
};

/// "int[] f(String a)"
std::string java_declaration(const Signature& signature);
std::string java_stub(const Interface& interface);
/// It is in the solution's package, so the class need not be public.
std::string java_driver(const Interface& interface, const std::string& package);

}  // namespace srmjudge
