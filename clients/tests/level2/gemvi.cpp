#include "tests/level2/formats.hpp"

namespace anysparse::clients {
namespace {

void bad_arguments(Spoiler& s) {
    s.each([&] {
        return TYPED(gemvi_buffer_size, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"),
                                                s.size("n"), s.size("nnz"), s.array("buffer_size"));
    });
    const auto call = [&](int lda, int nnz) {
        return TYPED(gemvi, s.type)(s.handle(), s.choice("trans", op_n), s.size("m"), s.size("n"),
                                    s.scalar("alpha"), s.array("A"), lda, nnz, s.array("x_val"),
                                    s.array("x_ind"), s.scalar("beta"), s.array("y"), s.base(),
                                    nullptr);
    };
    s.each([&] { return call(s.size("lda"), s.size("nnz")); });
    constexpr int size = Spoiler::valid_size;
    EXPECT_TRUE(refused(call(size - 1, size), rocsparse_status_invalid_size, "lda"));
    EXPECT_TRUE(refused(call(size, size + 1), rocsparse_status_invalid_size, "nnz"));
}

SUITE(gemvi, level2) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.width, a.size, a.nnz, a.padding, a.alpha, a.beta, a.operation,
                     a.base);
    };
    const std::vector<Axis> cycled{
        uniform(), operations(), ordinary_scalars(), bases(), paddings(), alignments(), graphs()};
    const Axis small = widths({37}) * vector_sizes({{90, 41}}),
               shared_by_blocks = widths({5}) * vector_sizes({{1500, 1300}});
    suite.add(quick, small * uniform() * operations({op_n, op_c}), cycled);
    suite.add(quick, shared_by_blocks * operations({op_n, op_t}) * axis(&Arguments::graph, {true}),
              cycled);
    suite.add(quick, widths({0, 3}) * vector_sizes({{0, 0}, {4, 0}, {1, 1}}), cycled);
    suite.add(pre_checkin, small * special_scalars() * operations(), cycled);
    suite.add(pre_checkin, shared_by_blocks * repeated(200));
    suite.add(pre_checkin,
              widths({1, 70, 1300}) * vector_sizes({{9, 2}, {700, 300}, {1200, 1100}}) *
                  operations(),
              cycled);
    suite.add(nightly, widths({9000}) * vector_sizes({{3000, 1500}}) * operations(), cycled);
    suite.add_bad_arguments(bad_arguments);
}

}  // namespace
}  // namespace anysparse::clients
