#pragma once

/// \file
/// Owning descriptors. The arrays that they describe must outlive them.

#include "common/device_matrix.hpp"

namespace anysparse::clients {

struct MatDescr : Owned<rocsparse_mat_descr, rocsparse_destroy_mat_descr> {
    explicit MatDescr(rocsparse_index_base base = rocsparse_index_base_zero,
                      rocsparse_matrix_type type = rocsparse_matrix_type_general)
        : Owned(rocsparse_create_mat_descr) {
        check(rocsparse_set_mat_index_base(*this, base));
        check(rocsparse_set_mat_type(*this, type));
    }
};

struct MatInfo : Owned<rocsparse_mat_info, rocsparse_destroy_mat_info> {
    MatInfo() : Owned(rocsparse_create_mat_info) {}
};

struct HybMat : Owned<rocsparse_hyb_mat, rocsparse_destroy_hyb_mat> {
    HybMat() : Owned(rocsparse_create_hyb_mat) {}
};

struct DnVec : Owned<rocsparse_dnvec_descr, rocsparse_destroy_dnvec_descr> {
    DnVec(i64 size, void* values, rocsparse_datatype type)
        : Owned(rocsparse_create_dnvec_descr, size, values, type) {}
    explicit DnVec(const DeviceArray& values) : DnVec(values.size(), values, values.type()) {}
};

struct SpVec : Owned<rocsparse_spvec_descr, rocsparse_destroy_spvec_descr> {
    using Owned::Owned;
    SpVec(i64 size, const DeviceArray& indices, const DeviceArray& values,
          rocsparse_index_base base)
        : Owned(rocsparse_create_spvec_descr, size, values.size(), indices, values,
                indices.index_type(), base, values.type()) {}
};

struct SpMat : Owned<rocsparse_spmat_descr, rocsparse_destroy_spmat_descr> {
    using Owned::Owned;

    /// As CSC, the arrays stand for the transpose of `matrix`.
    explicit SpMat(const DeviceCsr& matrix, rocsparse_format format = rocsparse_format_csr)
        : Owned(format == rocsparse_format_csc ? rocsparse_create_csc_descr
                                               : rocsparse_create_csr_descr,
                format == rocsparse_format_csc ? matrix.cols : matrix.rows,
                format == rocsparse_format_csc ? matrix.rows : matrix.cols, matrix.nnz,
                matrix.offsets, matrix.columns, matrix.values, matrix.offsets.index_type(),
                matrix.columns.index_type(), matrix.base, matrix.values.type()) {}

    explicit SpMat(const DeviceMatrix& matrix) : Owned(create_descriptor, &matrix) {}

    void set(rocsparse_spmat_attribute attribute, auto value) const {
        check(rocsparse_spmat_set_attribute(*this, attribute, &value, sizeof value));
    }
};

struct SpmvDescr : Owned<rocsparse_spmv_descr, rocsparse_destroy_spmv_descr> {
    SpmvDescr() : Owned(rocsparse_create_spmv_descr) {}

    /// With all four inputs set.
    SpmvDescr(rocsparse_handle handle, rocsparse_spmv_alg alg, rocsparse_operation operation,
              rocsparse_datatype scalar_type, rocsparse_datatype compute_type)
        : SpmvDescr() {
        check(set(handle, rocsparse_spmv_input_alg, alg));
        check(set(handle, rocsparse_spmv_input_operation, operation));
        check(set(handle, rocsparse_spmv_input_scalar_datatype, scalar_type));
        check(set(handle, rocsparse_spmv_input_compute_datatype, compute_type));
    }

    rocsparse_status set(rocsparse_handle handle, rocsparse_spmv_input input, auto value) const {
        return rocsparse_spmv_set_input(handle, *this, input, &value, sizeof value, nullptr);
    }
};

struct SpgeamDescr : Owned<rocsparse_spgeam_descr, rocsparse_destroy_spgeam_descr> {
    SpgeamDescr() : Owned(rocsparse_create_spgeam_descr) {}

    rocsparse_status set(rocsparse_handle handle, rocsparse_spgeam_input input, auto value) const {
        return rocsparse_spgeam_set_input(handle, *this, input, &value, sizeof value, nullptr);
    }

    /// The scalars must outlive the computation.
    void set_scalars(rocsparse_handle handle, const void* alpha, const void* beta) const {
        for (const auto& [input, scalar] : {std::pair{rocsparse_spgeam_input_scalar_alpha, alpha},
                                            {rocsparse_spgeam_input_scalar_beta, beta}})
            check(rocsparse_spgeam_set_input(handle, *this, input, scalar, sizeof scalar, nullptr));
    }
};

struct SparseToSparseDescr
    : Owned<rocsparse_sparse_to_sparse_descr, rocsparse_destroy_sparse_to_sparse_descr> {
    SparseToSparseDescr(const SpMat& source, const SpMat& target)
        : Owned(rocsparse_create_sparse_to_sparse_descr, source, target,
                rocsparse_sparse_to_sparse_alg_default) {}
};

struct ExtractDescr : Owned<rocsparse_extract_descr, rocsparse_destroy_extract_descr> {
    ExtractDescr(const SpMat& source, const SpMat& target)
        : Owned(rocsparse_create_extract_descr, source, target, rocsparse_extract_alg_default) {}
};

}  // namespace anysparse::clients
