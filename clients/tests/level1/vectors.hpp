#pragma once

/// \file
/// What the tests of sparse-vector routines share.

#include "tests/suite.hpp"

namespace anysparse::clients {

/// Adds the tables of every tier. Each of `variants` runs in `quick`.
void add_vector_cases(Suite& suite, const Axis& variants);

/// The same, for a routine with scalars.
void add_scaled_vector_cases(Suite& suite, const Axis& variants);

/// Names for routines without scalars.
std::string describe_typed_vector(const Arguments& a);
std::string describe_generic_vector(const Arguments& a);

/// Every type that can be gathered and scattered.
Axis movable_types();

/// Descriptors of unreadable arrays.
SpVec unreadable_sparse_vector(rocsparse_datatype type);
DnVec unreadable_dense_vector(rocsparse_datatype type, i64 size = Spoiler::valid_size);

/// Tests a generic `call(x, y)` with descriptors that do not fit each other.
void expect_mismatches_refused(
    const std::function<rocsparse_status(rocsparse_spvec_descr, rocsparse_dnvec_descr)>& call);

}  // namespace anysparse::clients
