// What the generic routines refuse from their descriptors alone, before they read an array.

#include "tests/auxiliary/accessors.hpp"

namespace anysparse::clients {
namespace {

constexpr auto not_implemented = rocsparse_status_not_implemented;

void blocked_ell_is_not_made_dense() {
    const Handle handle;
    const SpMat sparse(rocsparse_create_bell_descr, 4, 4, rocsparse_direction_row, 2, 2, address(1),
                       address(2), index32, base0, f32_r);
    const Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr> dense(
        rocsparse_create_dnmat_descr, 4, 4, 4, address(3), f32_r, by_rows);
    std::size_t bytes = 0;
    EXPECT_TRUE(
        refused(rocsparse_sparse_to_dense(handle, sparse, dense,
                                          rocsparse_sparse_to_dense_alg_default, &bytes, nullptr),
                not_implemented, "format"));
}

SpMat square_csr() {
    return SpMat(rocsparse_create_csr_descr, 3, 3, 1, address(1), address(2), address(3), index32,
                 index32, base0, f32_r);
}

void a_vector_product_takes_no_batch() {
    const Handle handle;
    const SpMat batch = square_csr();
    check(rocsparse_csr_set_strided_batch(batch, 2, 4, 1));
    const DnVec x(6, address(4), f32_r), y(6, address(5), f32_r);
    const float one = 1;
    std::size_t bytes = 0;
    for (const auto stage : {rocsparse_spmv_stage_buffer_size, rocsparse_spmv_stage_preprocess,
                             rocsparse_spmv_stage_compute})
        EXPECT_TRUE(refused(rocsparse_spmv(handle, op_n, &one, batch, x, &one, y, f32_r,
                                           rocsparse_spmv_alg_default, stage, &bytes, nullptr),
                            not_implemented, "mat is a batch of 2"));
    const SpmvDescr descr(handle, rocsparse_spmv_alg_default, op_n, f32_r, f32_r);
    EXPECT_TRUE(refused(rocsparse_v2_spmv(handle, descr, &one, batch, x, &one, y,
                                          rocsparse_v2_spmv_stage_analysis, 0, nullptr, nullptr),
                        not_implemented, "mat is a batch of 2"));
}

void a_sparse_result_cannot_be_an_input() {
    const Handle handle;
    const SpMat a = square_csr(), b = square_csr();
    const SpgeamDescr descr;
    const float one = 1;
    for (const SpMat* c : {&a, &b}) {
        EXPECT_TRUE(refused(rocsparse_spgemm(handle, op_n, op_n, &one, a, b, nullptr, nullptr, *c,
                                             f32_r, rocsparse_spgemm_alg_default,
                                             rocsparse_spgemm_stage_nnz, nullptr, address(4)),
                            invalid_value, "overwrite"));
        EXPECT_TRUE(refused(rocsparse_spgeam(handle, descr, a, b, *c,
                                             rocsparse_spgeam_stage_analysis, 0, nullptr, nullptr),
                            invalid_value, "overwrite"));
    }
}

/// 2^61 + 1 offsets take 8 bytes, modulo 2^64.
void offsets_that_no_memory_holds_are_an_error() {
    const Handle handle;
    const auto empty_list = [] {
        return SpMat(rocsparse_create_coo_descr, i64{1} << 61, 1, 0, nullptr, nullptr, nullptr,
                     index64, base0, f32_r);
    };
    const SpMat source = empty_list(), target = empty_list();
    const SparseToSparseDescr descr(source, target);
    EXPECT_TRUE(
        refused(rocsparse_sparse_to_sparse(handle, descr, source, target,
                                           rocsparse_sparse_to_sparse_stage_analysis, 0, nullptr),
                rocsparse_status_memory_error, "no memory"));

    const SpMat square(rocsparse_create_csr_descr, i64{1} << 61, i64{1} << 61, 0, nullptr, nullptr,
                       nullptr, index64, index64, base0, f32_r);
    const float one = 1;
    std::size_t bytes = 0;
    EXPECT_TRUE(refused(rocsparse_spgemm(handle, op_n, op_n, &one, square, square, nullptr, nullptr,
                                         square, f32_r, rocsparse_spgemm_alg_default,
                                         rocsparse_spgemm_stage_buffer_size, &bytes, nullptr),
                        rocsparse_status_memory_error, "no memory"));
}

SUITE(generic_operands, auxiliary) {
    suite.add(quick, "blocked_ell_is_not_made_dense", blocked_ell_is_not_made_dense);
    suite.add(quick, "a_vector_product_takes_no_batch", a_vector_product_takes_no_batch);
    suite.add(quick, "a_sparse_result_cannot_be_an_input", a_sparse_result_cannot_be_an_input);
    suite.add(quick, "offsets_that_no_memory_holds_are_an_error",
              offsets_that_no_memory_holds_are_an_error);
}

}  // namespace
}  // namespace anysparse::clients
