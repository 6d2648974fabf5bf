#pragma once

#include <memory>
#include <typeinfo>

#include "api/check.hpp"
#include "ops/format_views.hpp"

/// An ELL part, and a COO part for what does not fit in it. Some programs read the members up to
/// `coo_val` through a cast, so they keep rocSPARSE's order.
// NOLINTNEXTLINE(bugprone-reserved-identifier): the C headers fix the name
struct _rocsparse_hyb_mat {
    rocsparse_int m = 0, n = 0;
    rocsparse_hyb_partition partition = rocsparse_hyb_partition_auto;
    rocsparse_int ell_nnz = 0, ell_width = 0;
    const rocsparse_int* ell_col_ind = nullptr;
    const void* ell_val = nullptr;
    rocsparse_int coo_nnz = 0;
    const rocsparse_int *coo_row_ind = nullptr, *coo_col_ind = nullptr;
    const void* coo_val = nullptr;

    rocsparse_index_base base = rocsparse_index_base_zero;
    const std::type_info* value_type = nullptr;  // null until a conversion
    /// Owns the arrays. They never change once made, so a copy shares them.
    std::shared_ptr<const void> arrays = nullptr;
};

namespace anysparse::api {

/// Fails if the matrix was made in another precision.
template <class T>
std::pair<Ell<i32, T>, Coo<i32, T>> parts_of(const _rocsparse_hyb_mat& a) {
    check::that(!a.value_type || *a.value_type == typeid(T), rocsparse_status_type_mismatch,
                "hyb was made in another precision");
    return {{a.m, a.n, a.ell_width, a.ell_col_ind, static_cast<const T*>(a.ell_val), a.base},
            {a.m, a.n, a.coo_nnz, a.coo_row_ind, a.coo_col_ind, static_cast<const T*>(a.coo_val),
             a.base}};
}

}  // namespace anysparse::api
