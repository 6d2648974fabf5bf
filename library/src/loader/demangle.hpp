#pragma once

#include <string>
#include <string_view>

namespace anysparse::loader {

/// A C++ symbol as its source spells it. Any other name is returned as it is, and so is one
/// that might grow to many megabytes.
std::string demangle(std::string_view symbol);

}  // namespace anysparse::loader
