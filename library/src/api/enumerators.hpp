#pragma once

#include "rocsparse/rocsparse-types.h"

// Which values each enum of the C interface has.
namespace anysparse::api {

/// An enum's value as the caller passed it, which C allows to be any int.
template <class Enum>
int number_of(const Enum& value) {
    return __builtin_bit_cast(int, value);
}

constexpr bool within(int value, int first, int last) {
    return value >= first && value <= last;
}

template <class Enum>
bool is_enumerator(int value) = delete;

#define ANYSPARSE_ENUMERATORS(type, first, last)                                                   \
    template <>                                                                                    \
    constexpr bool is_enumerator<rocsparse_##type>(int value) {                                    \
        return within(value, rocsparse_##first, rocsparse_##last);                                 \
    }
ANYSPARSE_ENUMERATORS(operation, operation_none, operation_conjugate_transpose)
ANYSPARSE_ENUMERATORS(index_base, index_base_zero, index_base_one)
ANYSPARSE_ENUMERATORS(matrix_type, matrix_type_general, matrix_type_triangular)
ANYSPARSE_ENUMERATORS(diag_type, diag_type_non_unit, diag_type_unit)
ANYSPARSE_ENUMERATORS(fill_mode, fill_mode_lower, fill_mode_upper)
ANYSPARSE_ENUMERATORS(storage_mode, storage_mode_sorted, storage_mode_unsorted)
ANYSPARSE_ENUMERATORS(action, action_symbolic, action_numeric)
ANYSPARSE_ENUMERATORS(direction, direction_row, direction_column)
ANYSPARSE_ENUMERATORS(hyb_partition, hyb_partition_auto, hyb_partition_max)
ANYSPARSE_ENUMERATORS(analysis_policy, analysis_policy_reuse, analysis_policy_force)
ANYSPARSE_ENUMERATORS(solve_policy, solve_policy_auto, solve_policy_auto)
ANYSPARSE_ENUMERATORS(pointer_mode, pointer_mode_host, pointer_mode_device)
ANYSPARSE_ENUMERATORS(status, status_success, status_continue)
ANYSPARSE_ENUMERATORS(indextype, indextype_u16, indextype_i64)
ANYSPARSE_ENUMERATORS(format, format_coo, format_bsr)
ANYSPARSE_ENUMERATORS(order, order_row, order_column)
ANYSPARSE_ENUMERATORS(spmat_attribute, spmat_fill_mode, spmat_storage_mode)
ANYSPARSE_ENUMERATORS(sparse_to_sparse_alg, sparse_to_sparse_alg_default,
                      sparse_to_sparse_alg_default)
ANYSPARSE_ENUMERATORS(sparse_to_sparse_stage, sparse_to_sparse_stage_analysis,
                      sparse_to_sparse_stage_compute)
ANYSPARSE_ENUMERATORS(extract_alg, extract_alg_default, extract_alg_default)
ANYSPARSE_ENUMERATORS(extract_stage, extract_stage_analysis, extract_stage_compute)
ANYSPARSE_ENUMERATORS(itilu0_alg, itilu0_alg_default, itilu0_alg_sync_split_fusion)
ANYSPARSE_ENUMERATORS(gtsv_interleaved_alg, gtsv_interleaved_alg_default, gtsv_interleaved_alg_qr)
ANYSPARSE_ENUMERATORS(check_spmat_stage, check_spmat_stage_buffer_size, check_spmat_stage_compute)
ANYSPARSE_ENUMERATORS(spmv_stage, spmv_stage_buffer_size, spmv_stage_compute)
ANYSPARSE_ENUMERATORS(spmv_alg, spmv_alg_default, spmv_alg_csr_lrb)
ANYSPARSE_ENUMERATORS(spsv_alg, spsv_alg_default, spsv_alg_default)
ANYSPARSE_ENUMERATORS(spsv_stage, spsv_stage_buffer_size, spsv_stage_compute)
ANYSPARSE_ENUMERATORS(spitsv_alg, spitsv_alg_default, spitsv_alg_default)
ANYSPARSE_ENUMERATORS(spitsv_stage, spitsv_stage_buffer_size, spitsv_stage_compute)
ANYSPARSE_ENUMERATORS(spsm_alg, spsm_alg_default, spsm_alg_default)
ANYSPARSE_ENUMERATORS(spsm_stage, spsm_stage_buffer_size, spsm_stage_compute)
ANYSPARSE_ENUMERATORS(spmm_alg, spmm_alg_default, spmm_alg_csr_merge_path)
ANYSPARSE_ENUMERATORS(sddmm_alg, sddmm_alg_default, sddmm_alg_dense)
ANYSPARSE_ENUMERATORS(sparse_to_dense_alg, sparse_to_dense_alg_default, sparse_to_dense_alg_default)
ANYSPARSE_ENUMERATORS(dense_to_sparse_alg, dense_to_sparse_alg_default, dense_to_sparse_alg_default)
ANYSPARSE_ENUMERATORS(spmm_stage, spmm_stage_buffer_size, spmm_stage_compute)
ANYSPARSE_ENUMERATORS(spgemm_stage, spgemm_stage_buffer_size, spgemm_stage_numeric)
ANYSPARSE_ENUMERATORS(spgemm_alg, spgemm_alg_default, spgemm_alg_default)
ANYSPARSE_ENUMERATORS(gpsv_interleaved_alg, gpsv_interleaved_alg_default, gpsv_interleaved_alg_qr)
ANYSPARSE_ENUMERATORS(spgeam_input, spgeam_input_alg, spgeam_input_scalar_beta)
ANYSPARSE_ENUMERATORS(spgeam_output, spgeam_output_nnz, spgeam_output_nnz)
ANYSPARSE_ENUMERATORS(spmv_input, spmv_input_alg, spmv_input_compute_datatype)
ANYSPARSE_ENUMERATORS(spgeam_stage, spgeam_stage_analysis, spgeam_stage_numeric_compute)
ANYSPARSE_ENUMERATORS(v2_spmv_stage, v2_spmv_stage_analysis, v2_spmv_stage_compute)
ANYSPARSE_ENUMERATORS(spgeam_alg, spgeam_alg_default, spgeam_alg_default)
#undef ANYSPARSE_ENUMERATORS

template <>
constexpr bool is_enumerator<rocsparse_datatype>(int value) {
    return within(value, rocsparse_datatype_f16_r, rocsparse_datatype_f64_r) ||
           within(value, rocsparse_datatype_f32_c, rocsparse_datatype_f64_c) ||
           within(value, rocsparse_datatype_i8_r, rocsparse_datatype_u32_r) ||
           value == rocsparse_datatype_bf16_r;
}

}  // namespace anysparse::api
