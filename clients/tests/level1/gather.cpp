#include "tests/level1/vectors.hpp"

namespace anysparse::clients {
namespace {

void spoil_typed(Spoiler& s, auto gather) {
    s.each([&] {
        return gather(s.handle(), s.size("nnz"), s.array("y"), s.array("x_val"), s.array("x_ind"),
                      s.base());
    });
}

SUITE(gthr, level1) {
    suite.describe = describe_typed_vector;
    add_vector_cases(suite, uniform());
    suite.add_bad_arguments([](Spoiler& s) { spoil_typed(s, TYPED(gthr, s.type)); });
}

SUITE(gthrz, level1) {
    suite.describe = describe_typed_vector;
    add_vector_cases(suite, uniform());
    suite.add_bad_arguments([](Spoiler& s) { spoil_typed(s, TYPED(gthrz, s.type)); });
}

SUITE(gather, level1) {
    suite.describe = describe_generic_vector;
    add_vector_cases(suite, index_types() * movable_types());
    suite.add_bad_arguments([](Spoiler& s) {
        const SpVec x = unreadable_sparse_vector(s.type);
        const DnVec y = unreadable_dense_vector(s.type);
        s.each([&] { return rocsparse_gather(s.handle(), s.pointer("y", y), s.pointer("x", x)); });
    });
    suite.add(quick, "mismatched_vectors", [] {
        expect_mismatches_refused([](auto x, auto y) { return rocsparse_gather(Handle(), y, x); });
    });
}

}  // namespace
}  // namespace anysparse::clients
