#pragma once

#include "api/any_operands.hpp"
#include "api/auxiliary/accessors.hpp"
#include "api/descriptor_checks.hpp"
#include "api/dispatch.hpp"
#include "api/format_operands.hpp"
#include "ops/entry_count.hpp"

// What the generic routines that make one sparse matrix from another share.
namespace anysparse::api {

/// The rows of the arrays as they are stored: the columns of CSC.
inline i64 stored_rows(const _rocsparse_spmat_descr& a) {
    return a.format == rocsparse_format_csc ? a.cols : a.rows;
}

/// How many offsets or row indices there are.
inline i64 outer_size(const _rocsparse_spmat_descr& a) {
    return is_compressed(a) ? stored_rows(a) + 1 : is_coo(a) ? a.nnz : 0;
}

/// Checks what does not depend on the routine. No array is read.
inline void check_pair(rocsparse_const_spmat_descr source, rocsparse_const_spmat_descr target) {
    check::pointers(NAMED(source, target));
    check::that(source != target, rocsparse_status_invalid_value, "source and target are the same");
    check::has_arrays("source", *source);
    check::single("source", *source);
    check::single("target", *target);
    for (const auto* a : {source, target}) {
        dispatch<Indices, Indices>(std::tuple{a->outer_type, a->inner_type}, []<class, class> {});
        const bool holds_rows = a->format != rocsparse_format_csr &&
                                a->format != rocsparse_format_bsr &&
                                a->format != rocsparse_format_ell;
        const bool holds_columns = a->format != rocsparse_format_csc;
        const i64 largest = max(holds_rows ? a->rows : 0, holds_columns ? a->cols : 0) - 1;
        check::that(a->inner_type == rocsparse_indextype_i64 ||
                        largest + a->properties.base <= INT32_MAX,
                    rocsparse_status_invalid_size, "a ", a->rows, " x ", a->cols,
                    " matrix is too large for 32-bit indices");
    }
}

/// Gives the target the count that an analysis found. Arrays that were given for fewer entries are
/// forgotten, so that they are not overrun.
inline void resize(_rocsparse_spmat_descr& target, i64 nnz) {
    if (is_compressed(target) && target.outer_type == rocsparse_indextype_i32)
        check_countable(nnz, target.properties.base, "entries");
    if (target.nnz > 0 && target.nnz < nnz) target.values = nullptr;
    target.nnz = nnz;
    target.analyses = {};
}

/// The arrays that a compute stage writes `nnz` entries to.
inline IndexArrays<void> checked_output(const _rocsparse_spmat_descr& target, i64 nnz) {
    check::that(target.nnz == nnz, rocsparse_status_invalid_size, "target has ", target.nnz,
                " entries, but the analysis found ", nnz);
    const IndexArrays<void> out(target);
    const bool has_rows = outer_size(target) > (is_compressed(target) ? 1 : 0);
    check::that((!has_rows || out.outer) && (nnz == 0 || (out.inner && target.values)),
                rocsparse_status_invalid_pointer, "target has no arrays for ", nnz,
                " entries: set its pointers after the analysis");
    return out;
}

}  // namespace anysparse::api
