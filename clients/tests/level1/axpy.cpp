#include "tests/level1/vectors.hpp"

namespace anysparse::clients {
namespace {

SUITE(axpyi, level1) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.x, a.size, a.nnz, a.alpha, a.base);
    };
    add_scaled_vector_cases(suite, uniform());
    suite.add_bad_arguments([](Spoiler& s) {
        s.each([&] {
            return TYPED(axpyi, s.type)(s.handle(), s.size("nnz"), s.scalar("alpha"),
                                        s.array("x_val"), s.array("x_ind"), s.array("y"), s.base());
        });
    });
    suite.add(quick, "zero_alpha_needs_no_arrays", [] {
        const float zero = 0;
        check(rocsparse_saxpyi(Handle(), 5, &zero, nullptr, nullptr, nullptr,
                               rocsparse_index_base_zero));
    });
}

SUITE(axpby, level1) {
    suite.describe = [](const Arguments& a) {
        return label(a.index_type, a.types.x, a.types.y, a.types.compute, a.size, a.nnz, a.alpha,
                     a.beta, a.base);
    };
    const Axis halves = precisions({{f16_r, f16_r, f16_r, f32_r}, {bf16_r, bf16_r, bf16_r, f32_r}});
    suite.add(quick, vector_sizes({{1200, 5}}) * axis(&Arguments::graph, {false, true}));
    add_scaled_vector_cases(suite, index_types() * (uniform() + halves));
    suite.add_bad_arguments([](Spoiler& s) {
        const SpVec x = unreadable_sparse_vector(s.type);
        const DnVec y = unreadable_dense_vector(s.type);
        s.each([&] {
            return rocsparse_axpby(s.handle(), s.scalar("alpha"), s.pointer("x", x),
                                   s.scalar("beta"), s.pointer("y", y));
        });
    });
    suite.add(quick, "mismatched_vectors", [] {
        const float one = 1;
        expect_mismatches_refused(
            [&](auto x, auto y) { return rocsparse_axpby(Handle(), &one, x, &one, y); });
    });
}

}  // namespace
}  // namespace anysparse::clients
