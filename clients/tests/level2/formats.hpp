#pragma once

/// \file
/// What the tests of products in the formats other than CSR share.

#include "tests/level2/products.hpp"

namespace anysparse::clients {

/// A `rows` x `cols` matrix whose rows are empty but for those in `lengths`.
Axis sparse_rows(const char* name, i64 rows, i64 cols, const std::map<i64, i64>& lengths);

/// Matrices that ELL can hold in little more than their entries: small ones, then medium ones.
Axis even_shapes();
Axis medium_even_shapes();

/// The forms of a typed routine, and of a generic one with `indices` and `algorithms`. Both
/// set how the suite names its cases.
ProductForm typed_form(Suite& suite, const Axis& options);
ProductForm generic_form(Suite& suite, const Axis& indices,
                         std::initializer_list<rocsparse_spmv_alg> algorithms);

/// Calls of a plain f32 product, which must all give the same bits.
Axis repeated(int calls);

/// Adds the tables that every form has. `shapes` are for `pre_checkin`.
void add_format_cases(Suite& suite, const ProductForm& form, const Axis& shapes,
                      const std::vector<Axis>& cycled);

/// Expects `call(descr)` to refuse a matrix that is not general or not sorted.
void expect_plain_descr_only(const std::function<rocsparse_status(rocsparse_mat_descr)>& call);

}  // namespace anysparse::clients
