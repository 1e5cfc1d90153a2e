#include <cstdint>

#include "importers/importers.hpp"
#include "importers/sample.hpp"
#include "posix/errors.hpp"

/// Reads the bytes as a solution file and as a .sample.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace srmjudge;
    static const Signature signature = parse_signature("String[] f(int[][] a, char c, String s, double d)");
    const std::string text(reinterpret_cast<const char*>(data), size);
    read_sample(text, signature);
    try {
        own_examples({.path = "/nowhere/solution.cpp", .original = text});
    } catch (const InputError&) {  // It has examples, and none can be read.
    }
    return 0;
}
