#pragma once

#include "api/conversion/format_checks.hpp"
#include "ops/conversion/selection.hpp"

namespace anysparse::api {

/// Waits for a selection's count of entries, which `offsets` must be able to hold.
inline i64 read_total(Context& ctx, const i64* total, IndicesOut offsets = {}) {
    const i64 count = ctx.read(total);
    if (!offsets.wide) check_countable(count, offsets.base, "entries");
    return count;
}

}  // namespace anysparse::api
