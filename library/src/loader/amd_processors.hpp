#pragma once

#include <string_view>

namespace anysparse::loader {

/// The processor that the low byte of an AMD ELF's e_flags stands for; empty if it is unknown.
std::string_view amd_processor_name(unsigned machine);

bool is_known_amd_processor(std::string_view processor);

/// The generic target whose code also runs on `processor`; empty if there is none.
std::string_view generic_family(std::string_view processor);

}  // namespace anysparse::loader
