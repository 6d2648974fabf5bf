#include "api/any_operands.hpp"
#include "api/call.hpp"
#include "api/conversion/selected.hpp"
#include "api/dense_operands.hpp"
#include "api/descriptor_checks.hpp"
#include "ops/conversion/to_dense.hpp"

namespace anysparse::api {
namespace {

using Sparse = _rocsparse_spmat_descr;
using Dense = _rocsparse_dnmat_descr;

/// Calls `body` with the dense matrix, transposed if the sparse one is CSC.
void with_dense(const char* dense_name, const Dense& dense, const Sparse& sparse, auto body) {
    const bool csc = sparse.format == rocsparse_format_csc;
    check::shape(dense_name, dense, sparse.rows, sparse.cols);
    check::that(csc || sparse.format == rocsparse_format_csr || is_coo(sparse),
                rocsparse_status_not_implemented, "the format must be CSR, CSC, COO or COO-AoS");
    check::single("the dense matrix", dense);
    check::single("the sparse matrix", sparse);
    check::that(dense.data_type == sparse.data_type, rocsparse_status_not_implemented,
                "no conversion between ", name_of(dense.data_type), " and ",
                name_of(sparse.data_type));
    dispatch<ConvertedValues>(std::tuple(dense.data_type), [&]<class T> {
        body(dense_of<T>(dense, csc ? rocsparse_operation_transpose : rocsparse_operation_none));
    });
}

void dense_to_sparse(rocsparse_handle handle, const Dense* mat_A, Sparse* mat_B,
                     rocsparse_dense_to_sparse_alg alg, size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(mat_A, mat_B));
    check::enumerators(NAMED(alg));
    if (!temp_buffer) check::pointers(NAMED(buffer_size));
    const auto [outer, inner] = indices_of<void>(*mat_B);
    const bool listed = is_coo(*mat_B);

    with_dense("mat_A", *mat_A, *mat_B, [&]<class T>(DenseMatrix<T> a) {
        if (!inner.wide) check_countable(a.cols, inner.base, "rows or columns");
        if (listed && !outer.wide) check_countable(a.rows, outer.base, "rows");
        ops::Scratch scratch(temp_buffer);
        const ops::DenseSelection kept(scratch, a.rows, a.cols);
        if (!temp_buffer) {
            *buffer_size = scratch.bytes();
        } else if (!buffer_size) {
            kept.mark_above(ctx, a.read_only(), Scalar<Magnitude<T>>::of(0));
            mat_B->nnz = read_total(ctx, kept.total(), outer);
            mat_B->analyses = {};
        } else {
            check::has_arrays("mat_B", *mat_B);
            kept.copy<T>(ctx, a.read_only(),
                         {.values = values_of<T>(*mat_B),
                          .columns = inner,
                          .rows = listed ? outer : IndicesOut{},
                          .capacity = mat_B->nnz,
                          .offsets = listed ? IndicesOut{} : outer});
        }
    });
}

void sparse_to_dense(rocsparse_handle handle, const Sparse* mat_A, Dense* mat_B,
                     rocsparse_sparse_to_dense_alg alg, size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(mat_A, mat_B));
    check::enumerators(NAMED(alg));
    if (!temp_buffer) check::pointers(NAMED(buffer_size));
    check::has_arrays("mat_A", *mat_A);
    const AnyPattern pattern = pattern_of(*mat_A);

    with_dense("mat_B", *mat_B, *mat_A, [&]<class T>(DenseMatrix<T> out) {
        if (!temp_buffer)
            *buffer_size = 4;  // unused, but a null buffer would mean another query
        else
            ops::to_dense(ctx, pattern.nnz ? pattern : AnyPattern{}, values_of<const T>(*mat_A),
                          out);
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/dense_conversions.inc"
