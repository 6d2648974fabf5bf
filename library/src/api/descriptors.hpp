#pragma once

#include "api/objects.hpp"

// The opaque types of the generic interface. The C headers fix their names.
// NOLINTBEGIN(bugprone-reserved-identifier)

struct _rocsparse_dnvec_descr {
    std::int64_t size;
    void* values;
    rocsparse_datatype data_type;
};

struct _rocsparse_spvec_descr {
    std::int64_t size, nnz;
    void* indices;
    void* values;
    rocsparse_indextype index_type;
    rocsparse_index_base base;
    rocsparse_datatype data_type;
};

struct _rocsparse_dnmat_descr {
    std::int64_t rows, cols, ld;
    void* values;
    rocsparse_datatype data_type;
    rocsparse_order order;
    rocsparse_int batch_count = 1;
    std::int64_t batch_stride = 0;
};

/// A sparse matrix of any format. CSC is held as the CSR arrays of its transpose.
struct _rocsparse_spmat_descr {
    rocsparse_format format;
    /// As given at creation: in blocks for BSR. For ELL and blocked ELL, `nnz` counts the padding.
    std::int64_t rows, cols, nnz;
    /// The offsets of CSR, CSC and BSR; the row indices of COO; the pairs of COO-AoS; else null.
    void* outer;
    /// The column indices; the row indices of CSC; null for COO-AoS.
    void* inner;
    void* values;
    /// Equal in formats that have one index type.
    rocsparse_indextype outer_type, inner_type;
    rocsparse_datatype data_type;
    /// The index base and the attributes.
    _rocsparse_mat_descr properties{};

    rocsparse_direction block_direction = rocsparse_direction_row;
    std::int64_t block_dim = 1;
    /// ELL's width, or blocked ELL's `ell_cols`.
    std::int64_t ell_width = 0;

    rocsparse_int batch_count = 1;
    /// In elements: from one matrix's offsets to the next, and likewise for the other arrays.
    std::int64_t offsets_stride = 0, entries_stride = 0;

    /// What preprocessing keeps. Dropped whenever the index arrays or `nnz` are replaced.
    struct Analyses {
        anysparse::ops::ProductPlan spmv;
        anysparse::ops::RowTilePlan sddmm;
        anysparse::api::SolveAnalyses solves;
        anysparse::ops::RowTilePlan spmm;
        std::size_t spmm_buffer_bytes = 0;  // as last reported
    };
    mutable Analyses analyses{};
};

// NOLINTEND(bugprone-reserved-identifier)

namespace anysparse::api {

/// Whether `outer` holds offsets.
inline bool is_compressed(const _rocsparse_spmat_descr& a) {
    return a.format == rocsparse_format_csr || a.format == rocsparse_format_csc ||
           a.format == rocsparse_format_bsr;
}

/// Whether `outer` holds the row of each entry.
inline bool is_coo(const _rocsparse_spmat_descr& a) {
    return a.format == rocsparse_format_coo || a.format == rocsparse_format_coo_aos;
}

/// Whether every row has `ell_width` slots, and there is no `outer`.
inline bool is_padded(const _rocsparse_spmat_descr& a) {
    return a.format == rocsparse_format_ell || a.format == rocsparse_format_bell;
}

}  // namespace anysparse::api
