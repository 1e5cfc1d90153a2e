#include "source/source.hpp"

#include "posix/text.hpp"
#include "source/cut_blocks.hpp"

namespace srmjudge {

Source read_source(const fs::path& path) {
    Source source{.path = path, .original = to_text(read_input_file(path, kMaxSourceBytes))};
    source.text = blank_cut_blocks(source.original);
    return source;
}

}  // namespace srmjudge
