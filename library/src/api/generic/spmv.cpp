#include <optional>

#include "api/call.hpp"
#include "api/check.hpp"
#include "api/converted_scalar.hpp"
#include "api/descriptor_checks.hpp"
#include "api/dispatch.hpp"
#include "api/level2/product_checks.hpp"
#include "ops/level2/bsrmv.hpp"
#include "ops/level2/coomv.hpp"
#include "ops/level2/csrmv.hpp"
#include "ops/level2/even_rows.hpp"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the C headers fix the name
struct _rocsparse_spmv_descr {
    std::optional<rocsparse_spmv_alg> alg;
    std::optional<rocsparse_operation> operation;
    std::optional<rocsparse_datatype> scalar_type, compute_type;
    bool analysed = false;
};

namespace anysparse::api {
namespace {

/// The checked arguments that `spmv` and `v2_spmv` share.
struct Product {
    rocsparse_operation operation;
    const _rocsparse_spmat_descr& matrix;
    const _rocsparse_dnvec_descr& x;
    const _rocsparse_dnvec_descr& y;
    rocsparse_datatype compute_type;
    rocsparse_spmv_alg alg;

    /// Whether the entries of COO need not be sorted by row.
    bool takes_any_order() const {
        return alg == rocsparse_spmv_alg_coo_atomic ||
               matrix.properties.storage_mode == rocsparse_storage_mode_unsorted;
    }

    /// Calls body<I, J, A, X, T>().
    void with_types(auto body) const {
        check::holds_compute_type("y", y, compute_type);
        dispatch<IndexPairs, SpmvPrecisions>(std::tuple{matrix.outer_type, matrix.inner_type,
                                                        matrix.data_type, x.data_type, y.data_type},
                                             body);
    }
};

bool is_csr_or_csc(rocsparse_format format) {
    return format == rocsparse_format_csr || format == rocsparse_format_csc;
}

bool serves(rocsparse_spmv_alg alg, rocsparse_format format) {
    switch (alg) {
    case rocsparse_spmv_alg_default: return true;
    case rocsparse_spmv_alg_coo:
    case rocsparse_spmv_alg_coo_atomic:
        return format == rocsparse_format_coo || format == rocsparse_format_coo_aos;
    case rocsparse_spmv_alg_ell: return format == rocsparse_format_ell;
    case rocsparse_spmv_alg_bsr: return format == rocsparse_format_bsr;
    default: return is_csr_or_csc(format);
    }
}

void check_format(const _rocsparse_spmat_descr& mat, rocsparse_spmv_alg alg) {
    check::that(mat.format != rocsparse_format_bell, rocsparse_status_not_implemented,
                "blocked ELL matrices are not supported");
    check::single("mat", mat);
    check::that(serves(alg, mat.format), rocsparse_status_invalid_value, "algorithm ", alg,
                " is for another format");
    if (!is_csr_or_csc(mat.format)) check::general(mat.properties);
    check::square_unless_general(mat.properties, mat.rows, mat.cols);
    check::that(mat.ell_width <= INT32_MAX, rocsparse_status_invalid_size, "ell_width is ",
                mat.ell_width, ", more than ", INT32_MAX);
    check_block_size({mat.block_dim, mat.block_dim, true});
}

Product checked_product(rocsparse_operation operation, rocsparse_const_spmat_descr mat,
                        rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y,
                        rocsparse_datatype compute_type, rocsparse_spmv_alg alg) {
    check_format(*mat, alg);
    const bool transposed = operation != rocsparse_operation_none;
    const i64 rows = (transposed ? mat->cols : mat->rows) * mat->block_dim;
    const i64 cols = (transposed ? mat->rows : mat->cols) * mat->block_dim;
    check::that(x->size >= cols && y->size >= rows, rocsparse_status_invalid_size, "op(A) is ",
                rows, " x ", cols, " but x has size ", x->size, " and y has size ", y->size);
    return {operation, *mat, *x, *y, compute_type, alg};
}

void check_types(const Product& product) {
    product.with_types([]<class...> {});
}

void analyse(Context& ctx, const Product& product) {
    const _rocsparse_spmat_descr& mat = product.matrix;
    check::has_arrays("the matrix", mat);
    ops::ProductPlan& plan = mat.analyses.spmv;
    product.with_types([&]<class I, class J, class A, class X, class T> {
        const ops::Promise promise =
            ops::gains_from_promise<A, T>
                ? promise_of(mat.properties, use_of(product.operation, mat))
                : ops::Promise::none;
        if (is_csr_or_csc(mat.format)) {
            const auto a = csr_of<I, J, A>(mat);
            plan.analyse(ctx, a, a.cols, a.columns, promise);
        } else if (mat.format == rocsparse_format_coo && !product.takes_any_order()) {
            const auto a = coo_of<J, A>(mat);
            plan.analyse(ctx, RowIndices<const J>{a.row_indices, a.base}, a.rows, a.cols, a.nnz,
                         a.columns, promise);
        } else if (mat.format == rocsparse_format_bsr) {
            ops::analyse_bsrmv<X, T>(ctx, bsr_of<I, J, A>(mat), plan.tiles);
        } else {
            plan = {};
        }
    });
}

/// For the formats with one index type.
template <class I, class A, class X, class T>
void multiply_entries(Context& ctx, MatrixUse use, const Product& product, const Vectors<X, T>& v) {
    const _rocsparse_spmat_descr& mat = product.matrix;
    if (mat.format == rocsparse_format_ell) return ops::ellmv(ctx, use, ell_of<I, A>(mat), v);
    const Coo<I, A> a = coo_of<I, A>(mat);
    const ops::ProductPlan& plan = mat.analyses.spmv;
    if (product.takes_any_order() || plan.found_unsorted_rows())
        ops::scatter_entries(ctx, use, a, v);
    else if (const I* offsets = plan.offsets<I>(ctx))
        ops::csrmv(ctx, use,
                   Csr<I, I, A>{{a.rows, a.nnz, offsets, a.base}, a.cols, a.columns, a.values},
                   &plan, v);
    else
        ops::coomv(ctx, use, a, v);
}

void multiply(Context& ctx, const Product& product, const void* alpha, const void* beta,
              rocsparse_datatype scalar_type) {
    const _rocsparse_spmat_descr& mat = product.matrix;
    check::has_arrays("the matrix", mat);
    const MatrixUse use = use_of(product.operation, mat);
    product.with_types([&]<class I, class J, class A, class X, class T> {
        const ConvertedScalar<T> a(ctx, alpha, scalar_type), b(ctx, beta, scalar_type);
        const Vectors<X, T> v{a.get(), values_of<const X>(product.x), b.get(),
                              values_of<T>(product.y)};
        if (is_csr_or_csc(mat.format))
            ops::csrmv(ctx, use, csr_of<I, J, A>(mat), &mat.analyses.spmv, v);
        else if (mat.format == rocsparse_format_bsr)
            ops::bsrmv(ctx, use, bsr_of<I, J, A>(mat), &mat.analyses.spmv.tiles, v);
        else
            multiply_entries<J, A>(ctx, use, product, v);
    });
}

void spmv(rocsparse_handle handle, rocsparse_operation trans, const void* alpha,
          rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void* beta,
          rocsparse_dnvec_descr y, rocsparse_datatype compute_type, rocsparse_spmv_alg alg,
          rocsparse_spmv_stage stage, size_t* buffer_size, void* /*temp_buffer*/) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(trans));
    check::pointers(NAMED(alpha, mat, x, beta, y));
    check::enumerators(NAMED(compute_type, alg, stage));
    const Product product = checked_product(trans, mat, x, y, compute_type, alg);
    switch (stage) {
    case rocsparse_spmv_stage_buffer_size:
        check::pointers(NAMED(buffer_size));
        check_types(product);
        *buffer_size = 0;
        return;
    case rocsparse_spmv_stage_preprocess: return analyse(ctx, product);
    case rocsparse_spmv_stage_compute: return multiply(ctx, product, alpha, beta, compute_type);
    }
}

void create_spmv_descr(rocsparse_spmv_descr* descr) {
    check::pointers(NAMED(descr));
    *descr = new _rocsparse_spmv_descr;
}

void destroy_spmv_descr(rocsparse_spmv_descr descr) {
    delete descr;
}

void spmv_set_input(rocsparse_handle handle, rocsparse_spmv_descr descr, rocsparse_spmv_input input,
                    const void* in, size_t size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr));
    check::enumerators(NAMED(input));
    check::pointers(NAMED(in));
    const auto set = [&]<class Enum>(std::optional<Enum>& field, bool is_fixed) {
        const Enum value = check::enumerator_at<Enum>(in, size_in_bytes);
        check::that(!is_fixed || field == value, rocsparse_status_internal_error,
                    "the algorithm and the operation cannot change after analysis");
        field = value;
    };
    switch (input) {
    case rocsparse_spmv_input_alg: return set(descr->alg, descr->analysed);
    case rocsparse_spmv_input_operation: return set(descr->operation, descr->analysed);
    case rocsparse_spmv_input_scalar_datatype: return set(descr->scalar_type, false);
    case rocsparse_spmv_input_compute_datatype: return set(descr->compute_type, false);
    }
}

/// An input of the descriptor, which must have been set.
template <class Enum>
Enum input(const std::optional<Enum>& field, const char* name) {
    if (!field) fail(rocsparse_status_invalid_value, "rocsparse_spmv_input_", name, " is not set");
    return *field;
}

Product checked_product(const _rocsparse_spmv_descr& descr, rocsparse_const_spmat_descr mat,
                        rocsparse_const_dnvec_descr x, rocsparse_const_dnvec_descr y) {
    return checked_product(input(descr.operation, "operation"), mat, x, y,
                           input(descr.compute_type, "compute_datatype"), input(descr.alg, "alg"));
}

void v2_spmv_buffer_size(rocsparse_handle handle, rocsparse_spmv_descr descr,
                         rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x,
                         rocsparse_const_dnvec_descr y, rocsparse_v2_spmv_stage stage,
                         size_t* buffer_size_in_bytes) {
    check::handle(handle);
    check::pointers(NAMED(descr, mat, x, y));
    check::enumerators(NAMED(stage));
    check::pointers(NAMED(buffer_size_in_bytes));
    *buffer_size_in_bytes = 0;
}

void v2_spmv(rocsparse_handle handle, rocsparse_spmv_descr descr, const void* alpha,
             rocsparse_const_spmat_descr mat, rocsparse_const_dnvec_descr x, const void* beta,
             rocsparse_dnvec_descr y, rocsparse_v2_spmv_stage stage, size_t buffer_size_in_bytes,
             void* buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(descr, alpha, mat, x, beta, y));
    check::enumerators(NAMED(stage));
    check::that(!buffer || buffer_size_in_bytes > 0, rocsparse_status_invalid_size,
                "buffer is not null but buffer_size_in_bytes is 0");
    if (buffer_size_in_bytes > 0) check::pointers(NAMED(buffer));
    const Product product = checked_product(*descr, mat, x, y);
    const auto scalar_type = input(descr->scalar_type, "scalar_datatype");

    if (stage == rocsparse_v2_spmv_stage_analysis) {
        check::that(!descr->analysed, rocsparse_status_invalid_value, "analysis has already run");
        analyse(ctx, product);
        descr->analysed = true;
    } else {
        check::that(descr->analysed, rocsparse_status_invalid_value, "analysis has not run");
        multiply(ctx, product, alpha, beta, scalar_type);
    }
}

}  // namespace
}  // namespace anysparse::api

#include "exports/generic/spmv.inc"
