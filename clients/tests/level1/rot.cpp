#include "tests/level1/vectors.hpp"

namespace anysparse::clients {
namespace {

SUITE(roti, level1) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.x, a.size, a.nnz, a.alpha, a.beta, a.base);
    };
    add_scaled_vector_cases(suite, uniform({f32_r, f64_r}));
    suite.add_bad_arguments(
        [](Spoiler& s) {
            const auto roti = typed(s.type, rocsparse_sroti, rocsparse_droti, nullptr, nullptr);
            s.each([&] {
                return roti(s.handle(), s.size("nnz"), s.array("x_val"), s.array("x_ind"),
                            s.array("y"), s.scalar("c"), s.scalar("s"), s.base());
            });
        },
        {f32_r, f64_r});
}

SUITE(rot, level1) {
    suite.describe = [](const Arguments& a) {
        return label(a.index_type, a.types.x, a.size, a.nnz, a.alpha, a.beta, a.base);
    };
    add_scaled_vector_cases(suite, index_types() * uniform());
    suite.add_bad_arguments([](Spoiler& s) {
        const SpVec x = unreadable_sparse_vector(s.type);
        const DnVec y = unreadable_dense_vector(s.type);
        s.each([&] {
            return rocsparse_rot(s.handle(), s.scalar("c"), s.scalar("s"), s.pointer("x", x),
                                 s.pointer("y", y));
        });
    });
    suite.add(quick, "mismatched_vectors", [] {
        const float one = 1;
        expect_mismatches_refused(
            [&](auto x, auto y) { return rocsparse_rot(Handle(), &one, &one, x, y); });
    });
}

}  // namespace
}  // namespace anysparse::clients
