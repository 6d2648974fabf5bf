// What the generic routines refuse from their descriptors alone, before they read an array.

#include "tests/auxiliary/accessors.hpp"

namespace anysparse::clients {
namespace {

constexpr auto not_implemented = rocsparse_status_not_implemented;

void blocked_ell_is_not_made_dense() {
    const Handle handle;
    const SpMat sparse(rocsparse_create_bell_descr, 4, 4, rocsparse_direction_row, 2, 2, address(1),
                       address(2), index32, base0, f32_r);
    const Owned<rocsparse_dnmat_descr, rocsparse_destroy_dnmat_descr> dense(
        rocsparse_create_dnmat_descr, 4, 4, 4, address(3), f32_r, by_rows);
    std::size_t bytes = 0;
    EXPECT_TRUE(
        refused(rocsparse_sparse_to_dense(handle, sparse, dense,
                                          rocsparse_sparse_to_dense_alg_default, &bytes, nullptr),
                not_implemented, "format"));
}

SUITE(generic_operands, auxiliary) {
    suite.add(quick, "blocked_ell_is_not_made_dense", blocked_ell_is_not_made_dense);
}

}  // namespace
}  // namespace anysparse::clients
