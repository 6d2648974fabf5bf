#pragma once

#include "api/format_operands.hpp"
#include "ops/conversion/store_count.hpp"
#include "ops/entry_count.hpp"

// What the typed conversions between sparse formats share.
namespace anysparse::api {

/// The index base of a descriptor, which must be of a general matrix with sorted rows.
inline int checked_base(check::Names name, const _rocsparse_mat_descr* descr) {
    return plain_descr(descr, name).base;
}

/// Fails unless a blocked matrix's rows and columns, and one block's values, fit in 32 bits.
inline void check_expandable(i64 mb, i64 nb, BlockShape block, int base) {
    check_countable(mb * block.rows, 0, "rows");
    check_countable(nb * block.cols, base, "columns");
    check_countable(block.size(), base, "values in a block");
}

}  // namespace anysparse::api
