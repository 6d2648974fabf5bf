#pragma once

#include <limits>

#include "device/platform.hpp"
#include "runtime/error.hpp"

namespace anysparse {

/// Fails unless indices or offsets of type I that start at `base` can count so many of `what`.
template <class I = i32>
void check_countable(i64 count, int base, const char* what) {
    if (count > std::numeric_limits<I>::max() - base)
        fail(rocsparse_status_invalid_size, count, " ", what, " are too many for ", 8 * sizeof(I),
             " bits");
}

}  // namespace anysparse
