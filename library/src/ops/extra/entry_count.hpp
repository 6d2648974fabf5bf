#pragma once

#include <limits>

#include "device/platform.hpp"
#include "runtime/error.hpp"

namespace anysparse::ops {

/// The number of entries in a result, unless its last offset does not fit I.
template <class I>
i64 checked_entry_count(i64 count, int base) {
    if (count > std::numeric_limits<I>::max() - base)
        fail(rocsparse_status_invalid_size, "the result has ", count, " entries, too many for ",
             8 * sizeof(I), "-bit offsets");
    return count;
}

}  // namespace anysparse::ops
