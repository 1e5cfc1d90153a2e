#pragma once

#include <memory>

#include "cache/cache.hpp"
#include "languages/language.hpp"

namespace srmjudge {

std::unique_ptr<Language> make_python_language(const Cache& cache);

}  // namespace srmjudge
