#include "api/any_operands.hpp"
#include "api/call.hpp"
#include "api/descriptor_checks.hpp"
#include "api/format_operands.hpp"
#include "api/hyb.hpp"
#include "ops/utility/inspection.hpp"

namespace anysparse::api {
namespace {

using ops::AnyValues;
using ops::SuspectMatrix;

rocsparse_data_status status_of(Fault fault) {
    switch (fault) {
    case Fault::offsets: return rocsparse_data_status_invalid_offset_ptr;
    case Fault::index: return rocsparse_data_status_invalid_index;
    case Fault::order: return rocsparse_data_status_invalid_sorting;
    case Fault::duplicate: return rocsparse_data_status_duplicate_entry;
    case Fault::triangle: return rocsparse_data_status_invalid_fill;
    case Fault::nan: return rocsparse_data_status_nan;
    case Fault::infinity: return rocsparse_data_status_inf;
    case Fault::none: break;
    }
    return rocsparse_data_status_success;
}

/// A check whose matrix arguments have passed, and its two steps.
class Check {
public:
    /// With `transposed`, the arrays are those of the transpose of the matrix that `descr`
    /// describes.
    Check(Context& ctx, const SuspectMatrix& matrix, const _rocsparse_mat_descr& descr,
          bool transposed = false)
        : ctx_(ctx), matrix_(matrix) {
        using enum PatternRules::Fill;
        check::square_unless_general(descr, matrix.pattern.rows, matrix.pattern.cols);
        const bool is_lower = (descr.fill_mode == rocsparse_fill_mode_lower) != transposed;
        rules_ = {descr.storage_mode == rocsparse_storage_mode_sorted,
                  descr.type == rocsparse_matrix_type_general ? any
                  : is_lower                                  ? lower
                                                              : upper};
    }

    void finish(size_t* buffer_size) const {
        check::pointers(NAMED(buffer_size));
        *buffer_size = ops::scratch_bytes<ops::Inspection>(matrix_, rules_);
    }

    void finish(rocsparse_data_status* data_status, void* temp_buffer) const {
        check::pointers(NAMED(data_status));
        check::arrays(matrix_.pattern.nnz + matrix_.ell.size, NAMED(temp_buffer));
        const ops::Carved<ops::Inspection> inspection(ctx_, temp_buffer, matrix_, rules_);
        *data_status = status_of(inspection->run(ctx_));
    }

private:
    Context& ctx_;
    SuspectMatrix matrix_;
    PatternRules rules_{};
};

_rocsparse_mat_descr described(const rocsparse_index_base& idx_base,
                               const rocsparse_matrix_type& matrix_type,
                               const rocsparse_fill_mode& uplo,
                               const rocsparse_storage_mode& storage) {
    check::enumerators(NAMED(idx_base, matrix_type, uplo, storage));
    return {.type = matrix_type, .fill_mode = uplo, .base = idx_base, .storage_mode = storage};
}

template <class T>
SuspectMatrix compressed(i64 rows, i64 cols, i64 nnz, const T* values, const rocsparse_int* offsets,
                         const rocsparse_int* indices, int base, i64 block_size = 1) {
    return {{rows, cols, IndicesIn::of(offsets, base), {}, IndicesIn::of(indices, base), nnz},
            AnyValues::of(values, nnz * block_size)};
}

template <class T>
SuspectMatrix listed(i64 rows, i64 cols, i64 nnz, const T* values, const rocsparse_int* row_indices,
                     const rocsparse_int* columns, int base) {
    return {{rows, cols, {}, IndicesIn::of(row_indices, base), IndicesIn::of(columns, base), nnz},
            AnyValues::of(values, nnz)};
}

template <class T>
void add_slots(SuspectMatrix& matrix, i64 width, const T* values, IndicesIn columns) {
    matrix.ell = {matrix.pattern.rows * width, columns};
    matrix.ell_values = AnyValues::of(values, matrix.ell.size);
}

i64 block_size(const _rocsparse_mat_descr& descr, i64 nnzb, i64 row_block_dim, i64 col_block_dim) {
    check::block_dims(NAMED(row_block_dim, col_block_dim));
    check::square_unless_general(descr, row_block_dim, col_block_dim);
    const i64 size = row_block_dim * col_block_dim;
    check::that(nnzb <= INT64_MAX / size, rocsparse_status_invalid_size,
                "nnzb blocks of this size have more than 2^63 values");
    return size;
}

// Each of these is both a check and its size query: `last` is what Check::finish takes.

template <class T>
void check_matrix_csr(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                      const T* csr_val, const rocsparse_int* csr_row_ptr,
                      const rocsparse_int* csr_col_ind, rocsparse_index_base idx_base,
                      rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                      rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::arrays(nnz, NAMED(csr_val, csr_col_ind));
    check::arrays(m, NAMED(csr_row_ptr));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    Check(ctx, compressed(m, n, nnz, csr_val, csr_row_ptr, csr_col_ind, idx_base), descr)
        .finish(last...);
}

template <class T>
void check_matrix_csc(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                      const T* csc_val, const rocsparse_int* csc_col_ptr,
                      const rocsparse_int* csc_row_ind, rocsparse_index_base idx_base,
                      rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                      rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::arrays(nnz, NAMED(csc_val, csc_row_ind));
    check::arrays(n, NAMED(csc_col_ptr));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    Check(ctx, compressed(n, m, nnz, csc_val, csc_col_ptr, csc_row_ind, idx_base), descr, true)
        .finish(last...);
}

template <class T>
void check_matrix_coo(rocsparse_handle handle, rocsparse_int m, rocsparse_int n, rocsparse_int nnz,
                      const T* coo_val, const rocsparse_int* coo_row_ind,
                      const rocsparse_int* coo_col_ind, rocsparse_index_base idx_base,
                      rocsparse_matrix_type matrix_type, rocsparse_fill_mode uplo,
                      rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, nnz));
    check::arrays(nnz, NAMED(coo_val, coo_row_ind, coo_col_ind));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    Check(ctx, listed(m, n, nnz, coo_val, coo_row_ind, coo_col_ind, idx_base), descr)
        .finish(last...);
}

template <class T>
void check_matrix_ell(rocsparse_handle handle, rocsparse_int m, rocsparse_int n,
                      rocsparse_int ell_width, const T* ell_val, const rocsparse_int* ell_col_ind,
                      rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                      rocsparse_fill_mode uplo, rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(m, n, ell_width));
    check::arrays(i64{m} * ell_width, NAMED(ell_val, ell_col_ind));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    SuspectMatrix matrix{{m, n}};
    add_slots(matrix, ell_width, ell_val, IndicesIn::of(ell_col_ind, idx_base));
    Check(ctx, matrix, descr).finish(last...);
}

template <class T>
void check_matrix_gebsr(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                        rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim,
                        rocsparse_int col_block_dim, const T* bsr_val,
                        const rocsparse_int* bsr_row_ptr, const rocsparse_int* bsr_col_ind,
                        rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                        rocsparse_fill_mode uplo, rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(mb, nb, nnzb));
    check::arrays(nnzb, NAMED(bsr_val, bsr_col_ind));
    check::arrays(mb, NAMED(bsr_row_ptr));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    const i64 size = block_size(descr, nnzb, row_block_dim, col_block_dim);
    Check(ctx, compressed(mb, nb, nnzb, bsr_val, bsr_row_ptr, bsr_col_ind, idx_base, size), descr)
        .finish(last...);
}

template <class T>
void check_matrix_gebsc(rocsparse_handle handle, rocsparse_direction dir, rocsparse_int mb,
                        rocsparse_int nb, rocsparse_int nnzb, rocsparse_int row_block_dim,
                        rocsparse_int col_block_dim, const T* bsc_val,
                        const rocsparse_int* bsc_col_ptr, const rocsparse_int* bsc_row_ind,
                        rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                        rocsparse_fill_mode uplo, rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::enumerators(NAMED(dir));
    check::sizes(NAMED(mb, nb, nnzb));
    check::arrays(nnzb, NAMED(bsc_val, bsc_row_ind));
    check::arrays(nb, NAMED(bsc_col_ptr));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    const i64 size = block_size(descr, nnzb, row_block_dim, col_block_dim);
    Check(ctx, compressed(nb, mb, nnzb, bsc_val, bsc_col_ptr, bsc_row_ind, idx_base, size), descr,
          true)
        .finish(last...);
}

template <class... T>
SuspectMatrix parts_of(List<T...>, const _rocsparse_hyb_mat& hyb, int base) {
    SuspectMatrix matrix{{hyb.m, hyb.n}};
    const auto fill_in = [&]<class V>(const V* coo_val) {
        if (!hyb.value_type || *hyb.value_type != typeid(V)) return;
        matrix = listed(hyb.m, hyb.n, hyb.coo_nnz, coo_val, hyb.coo_row_ind, hyb.coo_col_ind, base);
        add_slots(matrix, hyb.ell_width, static_cast<const V*>(hyb.ell_val),
                  IndicesIn::of(hyb.ell_col_ind, base));
    };
    (fill_in(static_cast<const T*>(hyb.coo_val)), ...);
    return matrix;
}

void check_matrix_hyb(rocsparse_handle handle, const _rocsparse_hyb_mat* hyb,
                      rocsparse_index_base idx_base, rocsparse_matrix_type matrix_type,
                      rocsparse_fill_mode uplo, rocsparse_storage_mode storage, auto... last) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(hyb));
    const auto descr = described(idx_base, matrix_type, uplo, storage);
    Check(ctx, parts_of(Values{}, *hyb, idx_base), descr).finish(last...);
}

template <class T>
SuspectMatrix suspect_of(const _rocsparse_spmat_descr& mat) {
    const T* const values = values_of<const T>(mat);
    if (mat.format != rocsparse_format_ell)
        return {pattern_of(mat), AnyValues::of(values, mat.nnz * mat.block_dim * mat.block_dim)};
    SuspectMatrix matrix{{mat.rows, mat.cols}};
    add_slots(matrix, mat.ell_width, values, indices_of<const void>(mat).inner);
    return matrix;
}

void check_spmat(rocsparse_handle handle, const _rocsparse_spmat_descr* mat,
                 rocsparse_data_status* data_status, rocsparse_check_spmat_stage stage,
                 size_t* buffer_size, void* temp_buffer) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(mat));
    check::enumerators(NAMED(stage));
    check::that(mat->format != rocsparse_format_bell, rocsparse_status_not_implemented,
                "blocked ELL cannot be checked");
    check::single("mat", *mat);
    check::has_arrays("mat", *mat);
    dispatch<Values>(std::tuple(mat->data_type), [&]<class T> {
        const Check check(ctx, suspect_of<T>(*mat), mat->properties,
                          mat->format == rocsparse_format_csc);
        if (stage == rocsparse_check_spmat_stage_buffer_size)
            check.finish(buffer_size);
        else
            check.finish(data_status, temp_buffer);
    });
}

}  // namespace
}  // namespace anysparse::api

#include "exports/utility/check_matrix.inc"
