#pragma once

/// \file
/// The parameter axes that tables of cases are made of.

#include "routines/arguments.hpp"

#include <initializer_list>
#include <utility>

namespace anysparse::clients {

/// Alternatives, each of which sets some of the arguments.
struct Axis {
    std::vector<std::function<void(Arguments&)>> settings;
};

/// Every pair of a setting from each side.
Axis operator*(const Axis& outer, const Axis& inner);

/// The settings of both sides.
Axis operator+(Axis first, const Axis& second);

/// The values of one field: `axis(&Arguments::repeats, {1, 200})`.
template <class T>
Axis axis(T Arguments::* field, std::initializer_list<std::type_identity_t<T>> values) {
    Axis result;
    for (const T& value : values)
        result.settings.emplace_back([=](Arguments& a) { a.*field = value; });
    return result;
}

inline constexpr auto op_n = rocsparse_operation_none, op_t = rocsparse_operation_transpose,
                      op_c = rocsparse_operation_conjugate_transpose;

Axis operations(std::initializer_list<rocsparse_operation> values = {op_n, op_t, op_c});
Axis bases();
Axis alignments();
Axis graphs();

inline constexpr auto by_rows = rocsparse_order_row, by_columns = rocsparse_order_column;

/// Of dense matrices: the operation on B, the orders of B and C, the open size, and the elements
/// that a leading dimension has to spare.
Axis operations_b(std::initializer_list<rocsparse_operation> values = {op_n, op_t, op_c});
Axis orders_b(std::initializer_list<rocsparse_order> values = {by_columns, by_rows});
Axis orders_c(std::initializer_list<rocsparse_order> values = {by_columns, by_rows});
Axis widths(std::initializer_list<i64> values);
Axis paddings(std::initializer_list<i64> values = {0, 3, 4});

/// i32 and i64.
Axis index_types();

/// (offset, index) of a compressed format.
Axis index_pairs();

/// One type for every operand.
Axis uniform(std::initializer_list<rocsparse_datatype> types = {f32_r, f64_r, f32_c, f64_c});
Axis precisions(std::initializer_list<Precision> values);

/// Square blocks, and blocks of (rows, columns).
Axis block_dims(std::initializer_list<i64> values);
Axis block_shapes(std::initializer_list<std::pair<i64, i64>> values);
Axis directions();

/// (size, nnz) of a sparse vector.
Axis vector_sizes(std::initializer_list<std::pair<i64, i64>> values);

/// (alpha, beta). Real types drop the imaginary parts.
Axis scalars(std::initializer_list<std::pair<Number, Number>> values);

/// Scalars that allow no shortcut round a kernel. They are integers, which keeps sums exact.
Axis ordinary_scalars();

/// Zeros, ones and fractions.
Axis special_scalars();

}  // namespace anysparse::clients
