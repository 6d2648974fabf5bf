/// \file
/// Enumerations that describe matrices and vectors.

#ifndef ROCSPARSE_TYPES_OPERANDS_H
#define ROCSPARSE_TYPES_OPERANDS_H

/// How a matrix enters an expression.
typedef enum rocsparse_operation_ {
    rocsparse_operation_none = 111,                ///< op(A) = A.
    rocsparse_operation_transpose = 112,           ///< op(A) = A^T.
    rocsparse_operation_conjugate_transpose = 113  ///< op(A) = A^H.
} rocsparse_operation;

/// The number of the first row and column.
typedef enum rocsparse_index_base_ {
    rocsparse_index_base_zero = 0,  ///< Indices start at 0.
    rocsparse_index_base_one = 1    ///< Indices start at 1.
} rocsparse_index_base;

/// The structure that a matrix is declared to have.
typedef enum rocsparse_matrix_type_ {
    rocsparse_matrix_type_general = 0,    ///< No special structure.
    rocsparse_matrix_type_symmetric = 1,  ///< A = A^T; one triangle is stored.
    rocsparse_matrix_type_hermitian = 2,  ///< A = A^H; one triangle is stored.
    rocsparse_matrix_type_triangular = 3  ///< One triangle is zero.
} rocsparse_matrix_type;

/// Whether the stored diagonal of a triangular matrix is used.
typedef enum rocsparse_diag_type_ {
    rocsparse_diag_type_non_unit = 0,  ///< Use the stored diagonal.
    rocsparse_diag_type_unit = 1       ///< Take every diagonal entry as 1.
} rocsparse_diag_type;

/// The triangle of a matrix that is used.
typedef enum rocsparse_fill_mode_ {
    rocsparse_fill_mode_lower = 0,  ///< The diagonal and below.
    rocsparse_fill_mode_upper = 1   ///< The diagonal and above.
} rocsparse_fill_mode;

/// Whether the indices within each row (column, for CSC) are ordered.
typedef enum rocsparse_storage_mode_ {
    rocsparse_storage_mode_sorted = 0,   ///< They ascend.
    rocsparse_storage_mode_unsorted = 1  ///< They are in any order.
} rocsparse_storage_mode;

/// The way that a matrix or a block is traversed.
typedef enum rocsparse_direction_ {
    rocsparse_direction_row = 0,    ///< Row by row.
    rocsparse_direction_column = 1  ///< Column by column.
} rocsparse_direction;

/// The memory layout of a dense matrix.
typedef enum rocsparse_order_ {
    rocsparse_order_row = 0,    ///< Row-major.
    rocsparse_order_column = 1  ///< Column-major.
} rocsparse_order;

/// The type of an array of indices or offsets.
typedef enum rocsparse_indextype_ {
    rocsparse_indextype_u16 = 1,  ///< uint16_t.
    rocsparse_indextype_i32 = 2,  ///< int32_t.
    rocsparse_indextype_i64 = 3   ///< int64_t.
} rocsparse_indextype;

/// The type of an array of values, or of a scalar.
typedef enum rocsparse_datatype_ {
    rocsparse_datatype_f16_r = 150,  ///< IEEE half precision.
    rocsparse_datatype_f32_r = 151,  ///< float.
    rocsparse_datatype_f64_r = 152,  ///< double.
    rocsparse_datatype_f32_c = 154,  ///< rocsparse_float_complex.
    rocsparse_datatype_f64_c = 155,  ///< rocsparse_double_complex.
    rocsparse_datatype_i8_r = 160,   ///< int8_t.
    rocsparse_datatype_u8_r = 161,   ///< uint8_t.
    rocsparse_datatype_i32_r = 162,  ///< int32_t.
    rocsparse_datatype_u32_r = 163,  ///< uint32_t.
    rocsparse_datatype_bf16_r = 168  ///< rocsparse_bfloat16.
} rocsparse_datatype;

/// The storage format of a sparse matrix.
typedef enum rocsparse_format_ {
    rocsparse_format_coo = 0,      ///< Coordinates, with rows and columns in separate arrays.
    rocsparse_format_coo_aos = 1,  ///< Coordinates, with rows and columns interleaved.
    rocsparse_format_csr = 2,      ///< Compressed sparse rows.
    rocsparse_format_csc = 3,      ///< Compressed sparse columns.
    rocsparse_format_ell = 4,      ///< ELLPACK: rows padded to one length.
    rocsparse_format_bell = 5,     ///< ELLPACK of dense blocks.
    rocsparse_format_bsr = 6       ///< Compressed sparse rows of dense blocks.
} rocsparse_format;

/// A property of a sparse matrix descriptor that can be read and set.
typedef enum rocsparse_spmat_attribute_ {
    rocsparse_spmat_fill_mode = 0,    ///< A rocsparse_fill_mode.
    rocsparse_spmat_diag_type = 1,    ///< A rocsparse_diag_type.
    rocsparse_spmat_matrix_type = 2,  ///< A rocsparse_matrix_type.
    rocsparse_spmat_storage_mode = 3  ///< A rocsparse_storage_mode.
} rocsparse_spmat_attribute;

#endif
