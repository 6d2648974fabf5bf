#pragma once

#include "api/check.hpp"
#include "api/operands.hpp"
#include "ops/format_views.hpp"

// From arguments and descriptors to the views of the formats other than CSR.
namespace anysparse::api {

inline constexpr BlockShape no_blocks{1, 1, true};

inline BlockShape block_shape(rocsparse_direction direction, i64 rows, i64 cols) {
    return {rows, cols, direction == rocsparse_direction_row};
}

/// The arrays of a COO or COO-AoS matrix.
template <class I, class T>
Coo<I, T> coo_of(const _rocsparse_spmat_descr& matrix) {
    const bool pairs = matrix.format == rocsparse_format_coo_aos;
    const auto* rows = static_cast<const I*>(matrix.outer);
    return {matrix.rows,
            matrix.cols,
            matrix.nnz,
            rows,
            pairs && rows ? rows + 1 : static_cast<const I*>(matrix.inner),
            values_of<const T>(matrix),
            matrix.properties.base,
            pairs ? 2 : 1};
}

template <class I, class T>
Ell<I, T> ell_of(const _rocsparse_spmat_descr& matrix) {
    return {matrix.rows,
            matrix.cols,
            matrix.ell_width,
            static_cast<const I*>(matrix.inner),
            values_of<const T>(matrix),
            matrix.properties.base};
}

template <class I, class J, class T>
Bsr<I, J, T> bsr_of(const _rocsparse_spmat_descr& matrix) {
    return {csr_of<I, J, T>(matrix),
            block_shape(matrix.block_direction, matrix.block_dim, matrix.block_dim)};
}

namespace check {

/// The sides of a block, each at least 1.
template <class... I>
void block_dims(Names names, I... dims) {
    int i = 0;
    ((dims >= 1 ? void(++i)
                : fail(rocsparse_status_invalid_size, names[i], " is ", dims, ", less than 1")),
     ...);
}

/// For routines that know no other matrix type.
inline void general(const _rocsparse_mat_descr& descr) {
    that(descr.type == rocsparse_matrix_type_general, rocsparse_status_not_implemented,
         "the matrix type must be general");
}

}  // namespace check

/// The matrix of a typed CSR product, whose sizes have been checked.
template <class T>
Csr<rocsparse_int, rocsparse_int, T>
checked_csr(rocsparse_int m, rocsparse_int n, rocsparse_int nnz, const _rocsparse_mat_descr* descr,
            const T* csr_val, const rocsparse_int* csr_row_ptr, const rocsparse_int* csr_col_ind) {
    check::pointers(NAMED(descr));
    check::square_unless_general(*descr, m, n);
    check::sorted(*descr);
    check::arrays(nnz, NAMED(csr_val));
    check::arrays(m, NAMED(csr_row_ptr));
    check::arrays(nnz, NAMED(csr_col_ind));
    return {{m, nnz, csr_row_ptr, descr->base}, n, csr_col_ind, csr_val};
}

/// The descriptor of a typed routine that takes only general, sorted matrices.
inline const _rocsparse_mat_descr& plain_descr(const _rocsparse_mat_descr* descr,
                                               check::Names name = {"descr"}) {
    check::pointers(name, descr);
    check::general(*descr);
    check::sorted(*descr);
    return *descr;
}

/// The matrix of a typed BSR or GEBSR call, whose sizes and `descr` have been checked.
template <class T>
Bsr<rocsparse_int, rocsparse_int, T>
checked_bsr(rocsparse_int mb, rocsparse_int nb, rocsparse_int nnzb,
            const _rocsparse_mat_descr& descr, const T* bsr_val, const rocsparse_int* bsr_row_ptr,
            const rocsparse_int* bsr_col_ind, BlockShape block) {
    check::arrays(nnzb, NAMED(bsr_val));
    check::arrays(mb, NAMED(bsr_row_ptr));
    check::arrays(nnzb, NAMED(bsr_col_ind));
    return {{{mb, nnzb, bsr_row_ptr, descr.base}, nb, bsr_col_ind, bsr_val}, block};
}

}  // namespace anysparse::api
