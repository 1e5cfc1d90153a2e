#pragma once

#include <string_view>

#include "importers/case_list.hpp"

namespace srmjudge {

/// Reads what follows a statement's heading "Examples". An example is a number such as "0)" or "1.", which
/// a paste may have lost, a literal for each argument, "Returns:" and a literal. Prose may follow.
CaseList read_examples(std::string_view text, const Signature& signature);

/// Reads a literal for each parameter from the front of `text`, with blanks or a comma between them.
/// Throws InputError, which names the parameter.
Values read_arguments(std::string_view& text, const Signature& signature);

}  // namespace srmjudge
