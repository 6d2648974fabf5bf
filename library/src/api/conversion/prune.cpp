#include <optional>

#include "api/call.hpp"
#include "api/conversion/selected.hpp"
#include "api/dense_operands.hpp"
#include "ops/conversion/percentile.hpp"

namespace anysparse::api {
namespace {

using Descr = const _rocsparse_mat_descr*;

/// A checked dense matrix to select from.
template <class T>
struct DenseSource {
    using Selection = ops::DenseSelection;

    DenseMatrix<const T> values;

    DenseSource(rocsparse_int m, rocsparse_int n, const T* A, rocsparse_int lda) {
        check::sizes(NAMED(m, n));
        values = check::dense(NAMED(A, lda), m, n);
    }

    i64 rows() const { return values.rows; }
    Selection carve(ops::Scratch& scratch) const { return {scratch, values.rows, values.cols}; }
    void mark(Context& ctx, const Selection& kept, Scalar<Real<T>> threshold) const {
        kept.mark_above(ctx, values, threshold);
    }
    void count(Context& ctx, const Selection& kept, SelectedRows out) const {
        kept.count(ctx, out);
    }
    void copy(Context& ctx, const Selection& kept, SelectedEntries<T> out) const {
        kept.copy(ctx, values, out);
    }
};

/// The same for a CSR matrix.
template <class T>
struct CsrSource {
    using Selection = ops::CsrSelection;

    i64 m;
    DenseMatrix<const T> values;
    IndicesIn offsets, columns;

    i64 rows() const { return m; }
    Selection carve(ops::Scratch& scratch) const { return {scratch, values.cols}; }
    void mark(Context& ctx, const Selection& kept, Scalar<Real<T>> threshold) const {
        kept.mark_above(ctx, values.values, threshold);
    }
    void count(Context& ctx, const Selection& kept, SelectedRows out) const {
        kept.count(ctx, m, offsets, out);
    }
    void copy(Context& ctx, const Selection& kept, SelectedEntries<T> out) const {
        kept.copy(ctx, values.values, columns, out);
    }
};

template <class T>
CsrSource<T> checked_csr(rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A, int base,
                         const T* csr_val_A, const rocsparse_int* csr_row_ptr_A,
                         const rocsparse_int* csr_col_ind_A) {
    check::sizes(NAMED(m, n, nnz_A));
    check::arrays(nnz_A, NAMED(csr_val_A, csr_col_ind_A));
    check::arrays(m + i64{nnz_A}, NAMED(csr_row_ptr_A));
    return {m, ops::as_row(csr_val_A, nnz_A), IndicesIn::of(csr_row_ptr_A, base),
            IndicesIn::of(csr_col_ind_A, base)};
}

/// What to drop: magnitudes up to `threshold`, or if there is a percentage, that share of them.
template <class R>
struct Cutoff {
    Scalar<R> threshold;
    std::optional<R> percentage = {};
};

template <class R>
Cutoff<R> by_threshold(const Context& ctx, const R* threshold) {
    return {check::scalar<R>(ctx, NAMED(threshold))};
}

template <class R>
Cutoff<R> by_percentage(R percentage, const _rocsparse_mat_info* info) {
    check::that(percentage >= 0 && percentage <= 100, rocsparse_status_invalid_value,
                "percentage must be from 0 to 100, not ", percentage);
    check::pointers(NAMED(info));
    return {Scalar<R>::of(0), percentage};
}

/// The steps of a pruning, which keep nothing in the buffer from one to the next.
template <class R, template <class> class Source>
class Pruning {
public:
    Pruning(Source<R> source, Cutoff<R> cutoff, void* temp_buffer = nullptr)
        : source_(source), cutoff_(cutoff), has_buffer_(temp_buffer), scratch_(temp_buffer),
          kept_(source.carve(scratch_)), search_(scratch_.take<RankSearch<R>>(1)) {}

    void measure(size_t* buffer_size) const {
        check::pointers(NAMED(buffer_size));
        *buffer_size = scratch_.bytes();
    }

    /// `names` are those of the last two arguments.
    void count(Context& ctx, int base, check::Names names, rocsparse_int* offsets,
               rocsparse_int* nnz) const {
        check::that(offsets || source_.rows() == 0, rocsparse_status_invalid_pointer, names[0],
                    " is null");
        check::that(nnz, rocsparse_status_invalid_pointer, names[1], " is null");
        mark(ctx);
        const auto out = IndicesOut::of(offsets, base);
        ops::store_count(ctx, read_total(ctx, kept_.total(), out), nnz);
        source_.count(ctx, kept_, {.offsets = out});
    }

    void fill(Context& ctx, int base, check::Names names, R* values, rocsparse_int* columns) const {
        mark(ctx);
        if (!values || !columns) check::arrays(ctx.read(kept_.total()), names, values, columns);
        source_.copy(ctx, kept_, {values, IndicesOut::of(columns, base)});
    }

private:
    void mark(Context& ctx) const {
        check::that(has_buffer_, rocsparse_status_invalid_pointer, "temp_buffer is null");
        source_.mark(ctx, kept_,
                     cutoff_.percentage
                         ? ops::percentile(ctx, source_.values, *cutoff_.percentage, search_)
                         : cutoff_.threshold);
    }

    Source<R> source_;
    Cutoff<R> cutoff_;
    bool has_buffer_;
    ops::Scratch scratch_;
    Source<R>::Selection kept_;
    RankSearch<R>* search_;
};

template <class R>
void prune_dense2csr_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                 const R* A, rocsparse_int lda, const R* threshold, Descr descr,
                                 const R* /*csr_val*/, const rocsparse_int* /*csr_row_ptr*/,
                                 const rocsparse_int* /*csr_col_ind*/, size_t* buffer_size) {
    const Context& ctx = check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_threshold(ctx, threshold)};
    checked_base(NAMED(descr));
    pruning.measure(buffer_size);
}

template <class R>
void prune_dense2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const R* A,
                         rocsparse_int lda, const R* threshold, Descr descr,
                         rocsparse_int* csr_row_ptr, rocsparse_int* nnz_total_dev_host_ptr,
                         void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_threshold(ctx, threshold), temp_buffer};
    pruning.count(ctx, checked_base(NAMED(descr)), NAMED(csr_row_ptr, nnz_total_dev_host_ptr));
}

template <class R>
void prune_dense2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, const R* A,
                     rocsparse_int lda, const R* threshold, Descr descr, R* csr_val,
                     const rocsparse_int* csr_row_ptr, rocsparse_int* csr_col_ind,
                     void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_threshold(ctx, threshold), temp_buffer};
    check::arrays(m, NAMED(csr_row_ptr));
    pruning.fill(ctx, checked_base(NAMED(descr)), NAMED(csr_val, csr_col_ind));
}

template <class R>
void prune_dense2csr_by_percentage_buffer_size(rocsparse_handle handle, rocsparse_int m,
                                               rocsparse_int n, const R* A, rocsparse_int lda,
                                               R percentage, Descr descr, const R* /*csr_val*/,
                                               const rocsparse_int* /*csr_row_ptr*/,
                                               const rocsparse_int* /*csr_col_ind*/,
                                               rocsparse_mat_info info, size_t* buffer_size) {
    check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_percentage(percentage, info)};
    checked_base(NAMED(descr));
    pruning.measure(buffer_size);
}

template <class R>
void prune_dense2csr_nnz_by_percentage(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                       const R* A, rocsparse_int lda, R percentage, Descr descr,
                                       rocsparse_int* csr_row_ptr,
                                       rocsparse_int* nnz_total_dev_host_ptr,
                                       rocsparse_mat_info info, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_percentage(percentage, info), temp_buffer};
    pruning.count(ctx, checked_base(NAMED(descr)), NAMED(csr_row_ptr, nnz_total_dev_host_ptr));
}

template <class R>
void prune_dense2csr_by_percentage(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                   const R* A, rocsparse_int lda, R percentage, Descr descr,
                                   R* csr_val, const rocsparse_int* csr_row_ptr,
                                   rocsparse_int* csr_col_ind, rocsparse_mat_info info,
                                   void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const Pruning pruning{DenseSource(m, n, A, lda), by_percentage(percentage, info), temp_buffer};
    check::arrays(m, NAMED(csr_row_ptr));
    pruning.fill(ctx, checked_base(NAMED(descr)), NAMED(csr_val, csr_col_ind));
}

template <class R>
void prune_csr2csr_buffer_size(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                               rocsparse_int nnz_A, Descr csr_descr_A, const R* csr_val_A,
                               const rocsparse_int* csr_row_ptr_A,
                               const rocsparse_int* csr_col_ind_A, const R* threshold,
                               Descr csr_descr_C, const R* /*csr_val_C*/,
                               const rocsparse_int* /*csr_row_ptr_C*/,
                               const rocsparse_int* /*csr_col_ind_C*/, size_t* buffer_size) {
    const Context& ctx = check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    checked_base(NAMED(csr_descr_C));
    Pruning(a, by_threshold(ctx, threshold)).measure(buffer_size);
}

template <class R>
void prune_csr2csr_nnz(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                       rocsparse_int nnz_A, Descr csr_descr_A, const R* csr_val_A,
                       const rocsparse_int* csr_row_ptr_A, const rocsparse_int* csr_col_ind_A,
                       const R* threshold, Descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
                       rocsparse_int* nnz_total_dev_host_ptr, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    Pruning(a, by_threshold(ctx, threshold), temp_buffer)
        .count(ctx, checked_base(NAMED(csr_descr_C)), NAMED(csr_row_ptr_C, nnz_total_dev_host_ptr));
}

template <class R>
void prune_csr2csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
                   Descr csr_descr_A, const R* csr_val_A, const rocsparse_int* csr_row_ptr_A,
                   const rocsparse_int* csr_col_ind_A, const R* threshold, Descr csr_descr_C,
                   R* csr_val_C, const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
                   void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    check::arrays(m, NAMED(csr_row_ptr_C));
    Pruning(a, by_threshold(ctx, threshold), temp_buffer)
        .fill(ctx, checked_base(NAMED(csr_descr_C)), NAMED(csr_val_C, csr_col_ind_C));
}

template <class R>
void prune_csr2csr_by_percentage_buffer_size(
    rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz_A,
    Descr csr_descr_A, const R* csr_val_A, const rocsparse_int* csr_row_ptr_A,
    const rocsparse_int* csr_col_ind_A, R percentage, Descr csr_descr_C, const R* /*csr_val_C*/,
    const rocsparse_int* /*csr_row_ptr_C*/, const rocsparse_int* /*csr_col_ind_C*/,
    rocsparse_mat_info info, size_t* buffer_size) {
    check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    checked_base(NAMED(csr_descr_C));
    Pruning(a, by_percentage(percentage, info)).measure(buffer_size);
}

template <class R>
void prune_csr2csr_nnz_by_percentage(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                     rocsparse_int nnz_A, Descr csr_descr_A, const R* csr_val_A,
                                     const rocsparse_int* csr_row_ptr_A,
                                     const rocsparse_int* csr_col_ind_A, R percentage,
                                     Descr csr_descr_C, rocsparse_int* csr_row_ptr_C,
                                     rocsparse_int* nnz_total_dev_host_ptr, rocsparse_mat_info info,
                                     void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    Pruning(a, by_percentage(percentage, info), temp_buffer)
        .count(ctx, checked_base(NAMED(csr_descr_C)), NAMED(csr_row_ptr_C, nnz_total_dev_host_ptr));
}

template <class R>
void prune_csr2csr_by_percentage(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                                 rocsparse_int nnz_A, Descr csr_descr_A, const R* csr_val_A,
                                 const rocsparse_int* csr_row_ptr_A,
                                 const rocsparse_int* csr_col_ind_A, R percentage,
                                 Descr csr_descr_C, R* csr_val_C,
                                 const rocsparse_int* csr_row_ptr_C, rocsparse_int* csr_col_ind_C,
                                 rocsparse_mat_info info, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    const auto a = checked_csr(m, n, nnz_A, checked_base(NAMED(csr_descr_A)), csr_val_A,
                               csr_row_ptr_A, csr_col_ind_A);
    check::arrays(m, NAMED(csr_row_ptr_C));
    Pruning(a, by_percentage(percentage, info), temp_buffer)
        .fill(ctx, checked_base(NAMED(csr_descr_C)), NAMED(csr_val_C, csr_col_ind_C));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/conversion/prune.inc"
