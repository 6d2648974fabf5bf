#include "tests/level1/vectors.hpp"

namespace anysparse::clients {
namespace {

SUITE(sctr, level1) {
    suite.describe = describe_typed_vector;
    add_vector_cases(suite, uniform() + uniform({i32_r}));
    suite.add_bad_arguments([](Spoiler& s) {
        s.each([&] {
            return TYPED(sctr, s.type)(s.handle(), s.size("nnz"), s.array("x_val"),
                                       s.array("x_ind"), s.array("y"), s.base());
        });
    });
}

SUITE(scatter, level1) {
    suite.describe = describe_generic_vector;
    add_vector_cases(suite, index_types() * movable_types());
    suite.add_bad_arguments([](Spoiler& s) {
        const SpVec x = unreadable_sparse_vector(s.type);
        const DnVec y = unreadable_dense_vector(s.type);
        s.each([&] { return rocsparse_scatter(s.handle(), s.pointer("x", x), s.pointer("y", y)); });
    });
    suite.add(quick, "mismatched_vectors", [] {
        expect_mismatches_refused([](auto x, auto y) { return rocsparse_scatter(Handle(), x, y); });
    });
}

}  // namespace
}  // namespace anysparse::clients
