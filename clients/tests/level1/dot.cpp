#include "tests/level1/vectors.hpp"

namespace anysparse::clients {
namespace {

void spoil_typed(Spoiler& s, auto dot) {
    s.each([&] {
        return dot(s.handle(), s.size("nnz"), s.array("x_val"), s.array("x_ind"), s.array("y"),
                   s.array("result"), s.base());
    });
}

SUITE(doti, level1) {
    suite.describe = describe_typed_vector;
    add_vector_cases(suite, uniform());
    suite.add(pre_checkin, uniform({f32_r}) * axis(&Arguments::repeats, {200}),
              {vector_sizes({{50000, 30000}})});
    suite.add_bad_arguments([](Spoiler& s) { spoil_typed(s, TYPED(doti, s.type)); });
}

SUITE(dotci, level1) {
    suite.describe = describe_typed_vector;
    add_vector_cases(suite, uniform({f32_c, f64_c}));
    suite.add_bad_arguments(
        [](Spoiler& s) {
            spoil_typed(s, typed(s.type, nullptr, nullptr, rocsparse_cdotci, rocsparse_zdotci));
        },
        {f32_c, f64_c});
}

SUITE(spvv, level1) {
    suite.describe = [](const Arguments& a) {
        return label(a.index_type, a.types.x, a.types.y, a.types.compute, a.size, a.nnz,
                     a.operation, a.base);
    };
    const Axis narrow = precisions({{i8_r, i8_r, i8_r, i32_r},
                                    {i8_r, i8_r, i8_r, f32_r},
                                    {f16_r, f16_r, f16_r, f32_r},
                                    {bf16_r, bf16_r, bf16_r, f32_r}});
    add_vector_cases(suite, index_types() * (uniform() + narrow));
    suite.add(quick, uniform({f64_r, f32_c}) * operations({op_t, op_c}),
              {vector_sizes({{90, 40}})});
    suite.add_bad_arguments([](Spoiler& s) {
        const SpVec x = unreadable_sparse_vector(s.type);
        const DnVec y = unreadable_dense_vector(s.type);
        s.each([&] {
            return rocsparse_spvv(s.handle(), s.choice("trans", op_n), s.pointer("x", x),
                                  s.pointer("y", y), s.array("result"),
                                  s.choice("compute_type", s.type), s.array("buffer_size"),
                                  nullptr);
        });
    });
    suite.add(quick, "mismatched_vectors", [] {
        const AnyPointer unread = Spoiler::unreadable();
        expect_mismatches_refused([&](auto x, auto y) {
            return rocsparse_spvv(Handle(), op_n, x, y, unread, f32_r, unread, unread);
        });
    });
}

}  // namespace
}  // namespace anysparse::clients
