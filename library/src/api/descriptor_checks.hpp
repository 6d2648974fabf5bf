#pragma once

#include "api/check.hpp"
#include "api/descriptors.hpp"
#include "api/dispatch.hpp"

// Checks that the generic routines make of their descriptors. `name` is the argument's.
namespace anysparse::api::check {

/// A descriptor may be made before its arrays are known, so a call that reads them checks.
inline void has_arrays(const char* name, const _rocsparse_spmat_descr& matrix,
                       bool needs_values = true) {
    const bool has_indices = (matrix.outer || is_padded(matrix)) &&
                             (matrix.inner || matrix.format == rocsparse_format_coo_aos);
    that(matrix.nnz == 0 || (has_indices && (matrix.values || !needs_values)),
         rocsparse_status_invalid_pointer, name, " has entries but a null array");
}

/// For a sparse or dense matrix, where the routine takes no batch.
void single(const char* name, const auto& matrix) {
    that(matrix.batch_count == 1, rocsparse_status_not_implemented, name, " is a batch of ",
         matrix.batch_count, " matrices, but must be a single one");
}

void holds_compute_type(const char* name, const auto& operand, rocsparse_datatype compute_type) {
    that(operand.data_type == compute_type, rocsparse_status_not_implemented, name, " holds ",
         name_of(operand.data_type), " but the compute type is ", name_of(compute_type));
}

}  // namespace anysparse::api::check
