#pragma once

#include "ops/primitives/offsets.hpp"

namespace anysparse::ops {

/// Writes a count that the host knows to where the pointer mode says.
template <class I>
void store_count(Context& ctx, i64 count, I* result) {
    if (ctx.device_scalars)
        fill_sequence(ctx, result, 1, count);
    else
        *result = count;
}

}  // namespace anysparse::ops
