#pragma once

/// \file
/// Matrices that are small enough to be held dense too.

#include "matrices/generators.hpp"
#include "tests/shapes.hpp"

namespace anysparse::clients {

inline Axis dense_shape(i64 rows, i64 cols, i64 row_length) {
    const std::string name = "rand" + std::to_string(rows) + "x" + std::to_string(cols) + "by" +
                             std::to_string(row_length);
    return axis(&Arguments::matrix,
                {{name, [=] { return uniform_random(rows, cols, row_length, 1); }}});
}

/// Rows that end on, before and after a multiple of 64; full rows; single rows and columns.
inline Axis awkward_dense_shapes() {
    return dense_shape(1, 1, 2) + dense_shape(11, 64, 200) + dense_shape(70, 129, 40) +
           dense_shape(1, 3000, 900) + dense_shape(700, 1, 1);
}

inline Axis medium_dense_shapes() {
    return dense_shape(511, 767, 30) + dense_shape(300, 320, 640) + dense_shape(2, 600000, 5000) +
           dense_shape(20, 40000, 300) + dense_shape(70000, 3, 1);
}

}  // namespace anysparse::clients
