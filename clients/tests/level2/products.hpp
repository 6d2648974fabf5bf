#pragma once

/// \file
/// What the tests of matrix-vector products share.

#include "tests/suite.hpp"

namespace anysparse::clients {

/// What one form of the product accepts.
struct ProductForm {
    Axis indices;
    Axis types;
    Axis options;                             ///< Kinds of analysis, and algorithms.
    rocsparse_operation reproducible = op_n;  ///< The operation that does not scatter.

    /// The axes that a table cycles through, unless its cases set them.
    std::vector<Axis> cycled() const;
};

/// Adds the tables of every tier.
void add_product_cases(Suite& suite, const ProductForm& form);

/// Adds the cases with a fixed pattern, whose bits are the same on every call, transposed or not.
void add_fixed_pattern_cases(Suite& suite, const ProductForm& form);

/// Every precision that `spmv` and `v2_spmv` take.
Axis spmv_precisions();

Axis csr_algorithms();

/// Descriptors of unreadable arrays, for a square matrix.
struct UnreadableProduct {
    SpMat matrix;
    DnVec x, y;

    explicit UnreadableProduct(rocsparse_datatype type, rocsparse_indextype offset_type = index32,
                               rocsparse_indextype index_type = index32);
};

/// A matrix of ones whose rows have the given lengths, with x = 1: so A * x is those lengths.
struct RowCounter {
    RowCounter(const Handle& handle, const Indices& row_lengths);

    Values lengths;
    DeviceCsr matrix;
    DeviceArray x, y;
    SpMat matrix_descr{matrix};
    DnVec x_descr{x}, y_descr{y};

    /// One stage of y = A * x + y, in host pointer mode. y starts as 0.
    rocsparse_status spmv(rocsparse_handle handle, rocsparse_spmv_stage stage,
                          void* buffer = nullptr) const;

    /// Whether y holds `count` products.
    testing::AssertionResult holds(double count) const;
};

}  // namespace anysparse::clients
