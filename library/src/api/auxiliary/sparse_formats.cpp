#include "api/auxiliary/accessors.hpp"

namespace anysparse::api {
namespace {

using Matrix = _rocsparse_spmat_descr;
using IndexType = rocsparse_indextype;
using Base = rocsparse_index_base;
using DataType = rocsparse_datatype;

const char* name_of(rocsparse_format format) {
    switch (format) {
    case rocsparse_format_coo: return "COO";
    case rocsparse_format_coo_aos: return "COO-AoS";
    case rocsparse_format_csr: return "CSR";
    case rocsparse_format_csc: return "CSC";
    case rocsparse_format_ell: return "ELL";
    case rocsparse_format_bell: return "blocked ELL";
    case rocsparse_format_bsr: return "BSR";
    }
    return "unknown";
}

auto& matrix_of(auto* descr, rocsparse_format format) {
    auto& matrix = object_of(descr);
    check::that(matrix.format == format, rocsparse_status_invalid_value, "descr is in ",
                name_of(matrix.format), " format, not ", name_of(format));
    return matrix;
}

/// A matrix with its shape and types checked, and no arrays yet. One index type stands for both.
Matrix shaped(rocsparse_format format, check::Names size_names, i64 rows, i64 cols, i64 nnz,
              Base idx_base, DataType data_type, check::Names type_names, auto... index_types) {
    check::sizes(size_names, rows, cols, nnz);
    check::enumerators(type_names, index_types...);
    check::enumerators(NAMED(idx_base, data_type));
    const IndexType types[] = {index_types...};
    Matrix matrix{format,
                  rows,
                  cols,
                  nnz,
                  nullptr,
                  nullptr,
                  nullptr,
                  types[0],
                  types[sizeof...(index_types) - 1],
                  data_type,
                  {.base = idx_base}};
    check_entry_count(matrix, size_names[2], nnz);
    return matrix;
}

/// As `shaped`, for the formats that give each row `width` slots.
Matrix padded(rocsparse_format format, i64 rows, check::Names names, i64 width, i64 cols,
              IndexType idx_type, Base idx_base, DataType data_type) {
    Matrix matrix = shaped(format, NAMED(rows, cols, 0), idx_base, data_type, NAMED(idx_type));
    check::sizes(names, width);
    check_at_most(names, width, cols);
    matrix.ell_width = width;
    matrix.nnz = checked_product(NAMED(rows, width));
    return matrix;
}

void set_blocks(Matrix& matrix, check::Names names, const rocsparse_direction& direction, i64 dim) {
    check::enumerators(names, direction);
    check::that(dim >= 1, rocsparse_status_invalid_size, names[1], " is ", dim, ", less than 1");
    matrix.block_direction = direction;
    matrix.block_dim = dim;
}

void point_at(Matrix& matrix, const void* outer, const void* inner, const void* values) {
    matrix.outer = stored(outer);
    matrix.inner = stored(inner);
    matrix.values = stored(values);
    matrix.analyses = {};
}

/// For the formats with two index arrays.
void set_arrays(Matrix& matrix, check::Names names, const void* outer, const void* inner,
                const void* values) {
    check::arrays(matrix.nnz, names, outer, inner, values);
    point_at(matrix, outer, inner, values);
}

/// For the formats with one.
void set_arrays(Matrix& matrix, check::Names names, const void* indices, const void* values) {
    check::arrays(matrix.nnz, names, indices, values);
    const bool pairs = matrix.format == rocsparse_format_coo_aos;
    point_at(matrix, pairs ? indices : nullptr, pairs ? nullptr : indices, values);
}

Matrix* with_arrays(Matrix matrix, check::Names names, auto... arrays) {
    set_arrays(matrix, names, arrays...);
    return new Matrix(std::move(matrix));
}

template <class Descr>
void create_coo_descr(Descr* descr, i64 rows, i64 cols, i64 nnz, const void* coo_row_ind,
                      const void* coo_col_ind, const void* coo_val, IndexType idx_type,
                      Base idx_base, DataType data_type) {
    clear_result(descr);
    *descr = with_arrays(
        shaped(rocsparse_format_coo, NAMED(rows, cols, nnz), idx_base, data_type, NAMED(idx_type)),
        NAMED(coo_row_ind, coo_col_ind, coo_val));
}

void create_coo_aos_descr(rocsparse_spmat_descr* descr, i64 rows, i64 cols, i64 nnz, void* coo_ind,
                          void* coo_val, IndexType idx_type, Base idx_base, DataType data_type) {
    clear_result(descr);
    *descr = with_arrays(shaped(rocsparse_format_coo_aos, NAMED(rows, cols, nnz), idx_base,
                                data_type, NAMED(idx_type)),
                         NAMED(coo_ind, coo_val));
}

template <class Descr>
void create_csr_descr(Descr* descr, i64 rows, i64 cols, i64 nnz, const void* csr_row_ptr,
                      const void* csr_col_ind, const void* csr_val, IndexType row_ptr_type,
                      IndexType col_ind_type, Base idx_base, DataType data_type) {
    clear_result(descr);
    *descr = with_arrays(shaped(rocsparse_format_csr, NAMED(rows, cols, nnz), idx_base, data_type,
                                NAMED(row_ptr_type, col_ind_type)),
                         NAMED(csr_row_ptr, csr_col_ind, csr_val));
}

template <class Descr>
void create_csc_descr(Descr* descr, i64 rows, i64 cols, i64 nnz, const void* csc_col_ptr,
                      const void* csc_row_ind, const void* csc_val, IndexType col_ptr_type,
                      IndexType row_ind_type, Base idx_base, DataType data_type) {
    clear_result(descr);
    *descr = with_arrays(shaped(rocsparse_format_csc, NAMED(rows, cols, nnz), idx_base, data_type,
                                NAMED(col_ptr_type, row_ind_type)),
                         NAMED(csc_col_ptr, csc_row_ind, csc_val));
}

void create_bsr_descr(rocsparse_spmat_descr* descr, i64 mb, i64 nb, i64 nnzb,
                      rocsparse_direction block_dir, i64 block_dim, void* bsr_row_ptr,
                      void* bsr_col_ind, void* bsr_val, IndexType row_ptr_type,
                      IndexType col_ind_type, Base idx_base, DataType data_type) {
    clear_result(descr);
    Matrix matrix = shaped(rocsparse_format_bsr, NAMED(mb, nb, nnzb), idx_base, data_type,
                           NAMED(row_ptr_type, col_ind_type));
    set_blocks(matrix, NAMED(block_dir, block_dim));
    checked_product(NAMED(mb, block_dim));
    checked_product(NAMED(nb, block_dim));
    checked_product({"nnzb, block_dim squared"}, nnzb,
                    checked_product(NAMED(block_dim, block_dim)));
    *descr = with_arrays(std::move(matrix), NAMED(bsr_row_ptr, bsr_col_ind, bsr_val));
}

void create_ell_descr(rocsparse_spmat_descr* descr, i64 rows, i64 cols, void* ell_col_ind,
                      void* ell_val, i64 ell_width, IndexType idx_type, Base idx_base,
                      DataType data_type) {
    clear_result(descr);
    *descr = with_arrays(
        padded(rocsparse_format_ell, rows, NAMED(ell_width, cols), idx_type, idx_base, data_type),
        NAMED(ell_col_ind, ell_val));
}

template <class Descr>
void create_bell_descr(Descr* descr, i64 rows, i64 cols, rocsparse_direction ell_block_dir,
                       i64 ell_block_dim, i64 ell_cols, const void* ell_col_ind,
                       const void* ell_val, IndexType idx_type, Base idx_base, DataType data_type) {
    clear_result(descr);
    Matrix matrix =
        padded(rocsparse_format_bell, rows, NAMED(ell_cols, cols), idx_type, idx_base, data_type);
    set_blocks(matrix, NAMED(ell_block_dir, ell_block_dim));
    *descr = with_arrays(std::move(matrix), NAMED(ell_col_ind, ell_val));
}

constexpr auto create_const_coo_descr = create_coo_descr<rocsparse_const_spmat_descr>;
constexpr auto create_const_csr_descr = create_csr_descr<rocsparse_const_spmat_descr>;
constexpr auto create_const_csc_descr = create_csc_descr<rocsparse_const_spmat_descr>;
constexpr auto create_const_bell_descr = create_bell_descr<rocsparse_const_spmat_descr>;

template <class Void>
void coo_get(const Matrix* descr, i64* rows, i64* cols, i64* nnz, Void** coo_row_ind,
             Void** coo_col_ind, Void** coo_val, IndexType* idx_type, Base* idx_base,
             DataType* data_type) {
    const Matrix& a = matrix_of(descr, rocsparse_format_coo);
    outputs(NAMED(rows, cols, nnz, coo_row_ind, coo_col_ind, coo_val, idx_type, idx_base,
                  data_type)) = std::tie(a.rows, a.cols, a.nnz, a.outer, a.inner, a.values,
                                         a.inner_type, a.properties.base, a.data_type);
}

template <class Void>
void coo_aos_get(const Matrix* descr, i64* rows, i64* cols, i64* nnz, Void** coo_ind,
                 Void** coo_val, IndexType* idx_type, Base* idx_base, DataType* data_type) {
    const Matrix& a = matrix_of(descr, rocsparse_format_coo_aos);
    outputs(NAMED(rows, cols, nnz, coo_ind, coo_val, idx_type, idx_base, data_type)) = std::tie(
        a.rows, a.cols, a.nnz, a.outer, a.values, a.outer_type, a.properties.base, a.data_type);
}

/// What CSR and CSC give back, in the order of their getters' parameters.
auto compressed_fields(const Matrix& a) {
    return std::tie(a.rows, a.cols, a.nnz, a.outer, a.inner, a.values, a.outer_type, a.inner_type,
                    a.properties.base, a.data_type);
}

template <class Void>
void csr_get(const Matrix* descr, i64* rows, i64* cols, i64* nnz, Void** csr_row_ptr,
             Void** csr_col_ind, Void** csr_val, IndexType* row_ptr_type, IndexType* col_ind_type,
             Base* idx_base, DataType* data_type) {
    outputs(NAMED(rows, cols, nnz, csr_row_ptr, csr_col_ind, csr_val, row_ptr_type, col_ind_type,
                  idx_base, data_type)) = compressed_fields(matrix_of(descr, rocsparse_format_csr));
}

template <class Void>
void csc_get(const Matrix* descr, i64* rows, i64* cols, i64* nnz, Void** csc_col_ptr,
             Void** csc_row_ind, Void** csc_val, IndexType* col_ptr_type, IndexType* row_ind_type,
             Base* idx_base, DataType* data_type) {
    outputs(NAMED(rows, cols, nnz, csc_col_ptr, csc_row_ind, csc_val, col_ptr_type, row_ind_type,
                  idx_base, data_type)) = compressed_fields(matrix_of(descr, rocsparse_format_csc));
}

template <class Void>
void bsr_get(const Matrix* descr, i64* brows, i64* bcols, i64* bnnz, rocsparse_direction* bdir,
             i64* bdim, Void** bsr_row_ptr, Void** bsr_col_ind, Void** bsr_val,
             IndexType* row_ptr_type, IndexType* col_ind_type, Base* idx_base,
             DataType* data_type) {
    const Matrix& a = matrix_of(descr, rocsparse_format_bsr);
    outputs(NAMED(brows, bcols, bnnz, bdir, bdim, bsr_row_ptr, bsr_col_ind, bsr_val, row_ptr_type,
                  col_ind_type, idx_base, data_type)) =
        std::tie(a.rows, a.cols, a.nnz, a.block_direction, a.block_dim, a.outer, a.inner, a.values,
                 a.outer_type, a.inner_type, a.properties.base, a.data_type);
}

template <class Void>
void ell_get(const Matrix* descr, i64* rows, i64* cols, Void** ell_col_ind, Void** ell_val,
             i64* ell_width, IndexType* idx_type, Base* idx_base, DataType* data_type) {
    const Matrix& a = matrix_of(descr, rocsparse_format_ell);
    outputs(NAMED(rows, cols, ell_col_ind, ell_val, ell_width, idx_type, idx_base, data_type)) =
        std::tie(a.rows, a.cols, a.inner, a.values, a.ell_width, a.inner_type, a.properties.base,
                 a.data_type);
}

template <class Void>
void bell_get(const Matrix* descr, i64* rows, i64* cols, rocsparse_direction* ell_block_dir,
              i64* ell_block_dim, i64* ell_cols, Void** ell_col_ind, Void** ell_val,
              IndexType* idx_type, Base* idx_base, DataType* data_type) {
    const Matrix& a = matrix_of(descr, rocsparse_format_bell);
    outputs(NAMED(rows, cols, ell_block_dir, ell_block_dim, ell_cols, ell_col_ind, ell_val,
                  idx_type, idx_base, data_type)) =
        std::tie(a.rows, a.cols, a.block_direction, a.block_dim, a.ell_width, a.inner, a.values,
                 a.inner_type, a.properties.base, a.data_type);
}

constexpr auto const_coo_get = coo_get<const void>;
constexpr auto const_coo_aos_get = coo_aos_get<const void>;
constexpr auto const_csr_get = csr_get<const void>;
constexpr auto const_csc_get = csc_get<const void>;
constexpr auto const_bsr_get = bsr_get<const void>;
constexpr auto const_ell_get = ell_get<const void>;
constexpr auto const_bell_get = bell_get<const void>;

void coo_set_pointers(Matrix* descr, void* coo_row_ind, void* coo_col_ind, void* coo_val) {
    set_arrays(matrix_of(descr, rocsparse_format_coo), NAMED(coo_row_ind, coo_col_ind, coo_val));
}

void coo_aos_set_pointers(Matrix* descr, void* coo_ind, void* coo_val) {
    set_arrays(matrix_of(descr, rocsparse_format_coo_aos), NAMED(coo_ind, coo_val));
}

void csr_set_pointers(Matrix* descr, void* csr_row_ptr, void* csr_col_ind, void* csr_val) {
    set_arrays(matrix_of(descr, rocsparse_format_csr), NAMED(csr_row_ptr, csr_col_ind, csr_val));
}

void csc_set_pointers(Matrix* descr, void* csc_col_ptr, void* csc_row_ind, void* csc_val) {
    set_arrays(matrix_of(descr, rocsparse_format_csc), NAMED(csc_col_ptr, csc_row_ind, csc_val));
}

void bsr_set_pointers(Matrix* descr, void* bsr_row_ptr, void* bsr_col_ind, void* bsr_val) {
    set_arrays(matrix_of(descr, rocsparse_format_bsr), NAMED(bsr_row_ptr, bsr_col_ind, bsr_val));
}

void ell_set_pointers(Matrix* descr, void* ell_col_ind, void* ell_val) {
    set_arrays(matrix_of(descr, rocsparse_format_ell), NAMED(ell_col_ind, ell_val));
}

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/sparse_formats.inc"
