#pragma once

#include <stdexcept>

namespace anysparse::loader {

/// Malformed or unusable input. The message names the cause.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace anysparse::loader
