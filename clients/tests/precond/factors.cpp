#include "matrices/generators.hpp"
#include "matrices/triangles.hpp"
#include "tests/suite.hpp"

#include <cmath>
#include <set>

namespace anysparse::clients {
namespace {

Axis matrices(std::initializer_list<MatrixSource> sources) {
    return axis(&Arguments::matrix, sources);
}

MatrixSource dense(i64 size) {
    return {"dense" + std::to_string(size),
            [=] { return from_row_lengths(size, Indices(size, size), 1); }};
}

/// A band with a full row and column in the middle and at the end, and a full first row. So long
/// lists meet short ones and each other. From 256 scalar rows on, a GPU goes entry by entry.
MatrixSource arrows(i64 size) {
    return {"arrows" + std::to_string(size), [=] {
                HostMatrix matrix{.rows = size, .cols = size};
                const Indices hubs{size / 2, size - 1};
                for (i64 row = 0; row < size; ++row) {
                    const bool full = row == 0 || row == hubs[0] || row == hubs[1];
                    std::set<i64> columns(hubs.begin(), hubs.end());
                    for (i64 column = full ? 0 : row - row % 3; column < (full ? size : row);
                         ++column)
                        columns.insert(column);
                    matrix.columns.insert(matrix.columns.end(), columns.begin(), columns.end());
                    matrix.offsets.push_back(matrix.nnz());
                }
                return matrix;
            }};
}

/// IC0 reads only the lower triangle, so callers often store nothing else.
Axis lower_stencil(i64 side) {
    return matrices({{"lowerL3D" + std::to_string(side),
                      [=] { return with_diagonal(stencil_3d(side, side, side, 27), true); }}});
}

Axis tiny_shape() {
    return matrices({{"rand13x13", [] { return uniform_random(13, 13, 5, 1); }}});
}

Axis degenerate_shapes() {
    return matrices({{"0x0", [] { return HostMatrix{}; }},
                     {"1x1", [] { return stencil_2d(1, 1); }},
                     {"diagonal", [] { return from_row_lengths(70, Indices(70), 1); }}});
}

Axis factor_shapes() {
    return matrices({{"chain300", [] { return stencil_2d(300, 1); }},
                     {"L3D5x4x4", [] { return stencil_3d(5, 4, 4, 27); }},
                     {"powerlaw8", [] { return rmat(8, 2000, 1); }},
                     dense(70),
                     arrows(300)});
}

Axis medium_factor_shapes() {
    return matrices({{"L2D200x100", [] { return stencil_2d(200, 100); }},
                     {"L3D20x19x18", [] { return stencil_3d(20, 19, 18, 27); }},
                     {"rand10007", [] { return uniform_random(10007, 10007, 12, 1); }},
                     {"powerlaw12", [] { return rmat(12, 50000, 1); }},
                     dense(200),
                     arrows(20000)});
}

/// Adds the cases that all four routines have, and returns the axes to cycle through.
std::vector<Axis> add_common_cases(Suite& suite, const Axis& blocks) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.base, a.row_block_dim, a.direction);
    };
    // The fill mode and the diagonal type must make no difference.
    std::vector<Axis> cycled{
        uniform(),
        bases(),
        alignments(),
        blocks,
        axis(&Arguments::fill_mode, {rocsparse_fill_mode_lower, rocsparse_fill_mode_upper}),
        axis(&Arguments::diag_type, {rocsparse_diag_type_non_unit, rocsparse_diag_type_unit})};
    suite.add(quick, tiny_shape() * uniform(), cycled);
    suite.add(quick, degenerate_shapes() + tiny_shape() * axis(&Arguments::graph, {true}), cycled);
    suite.add(pre_checkin, factor_shapes() * uniform({f32_r, f64_c}), cycled);
    suite.add(nightly, medium_factor_shapes() * uniform(), cycled);
    return cycled;
}

void add_csr_cases(Suite& suite) {
    const auto cycled = add_common_cases(suite, block_dims({1}));
    suite.add(quick, factor_shapes() + lower_stencil(4), cycled);
    suite.add(quick, matrices({arrows(260)}) * uniform(), cycled);
    suite.add(pre_checkin, suite.files, cycled);
    suite.add(pre_checkin, medium_factor_shapes() * axis(&Arguments::repeats, {5}), cycled);
    suite.add(nightly,
              matrices({{"L2D1000x1000", [] { return stencil_2d(1000, 1000); }},
                        {"L3D60x60x60", [] { return stencil_3d(60, 60, 60, 27); }},
                        {"powerlaw16", [] { return rmat(16, 1000000, 1); }},
                        arrows(200000)}),
              cycled);
}

void add_bsr_cases(Suite& suite) {
    const auto cycled = add_common_cases(suite, block_dims({2, 3}) * directions());
    suite.add(quick, tiny_shape() * block_dims({1, 6}) * directions(), cycled);
    suite.add(quick, matrices({arrows(70)}) * block_dims({2}) * axis(&Arguments::repeats, {2}),
              cycled);
    suite.add(quick, matrices({arrows(90)}) * block_dims({3}) * uniform(), cycled);
    suite.add(quick, lower_stencil(3) * block_dims({4}) * uniform({f32_r}), cycled);
    suite.add(pre_checkin,
              lower_stencil(10) * block_dims({4}) * uniform({f32_r}) *
                  axis(&Arguments::repeats, {5}),
              cycled);
    suite.add(pre_checkin, tiny_shape() * block_dims({8, 17, 40}) * directions(), cycled);
}

/// The three calls that take the matrix, and the two that every routine has besides.
template <bool Blocked>
void spoil(Spoiler& s, auto size, auto analyse, auto compute, auto zero_pivot, auto clear) {
    const MatDescr descr;
    const MatInfo valid_info;
    std::size_t bytes = 0;
    rocsparse_int position = 0;
    const auto info = [&] { return s.pointer("info", valid_info); };
    const auto policy = [&](const char* name) {
        return s.choice(name, rocsparse_solve_policy_auto);
    };
    const auto call = [&](auto function, const auto&... last) {
        if constexpr (Blocked)
            return function(s.handle(), s.choice("dir", rocsparse_direction_row), s.size("mb"),
                            s.size("nnzb"), s.pointer("descr", descr), s.array("bsr_val"),
                            s.array("bsr_row_ptr"), s.array("bsr_col_ind"), s.size("block_dim"),
                            info(), last...);
        else
            return function(s.handle(), s.size("m"), s.size("nnz"), s.pointer("descr", descr),
                            s.array("csr_val"), s.array("csr_row_ptr"), s.array("csr_col_ind"),
                            info(), last...);
    };
    s.each([&] { return call(size, s.pointer("buffer_size", &bytes)); });
    s.each([&] {
        return call(analyse, s.choice("analysis", rocsparse_analysis_policy_reuse), policy("solve"),
                    s.array("temp_buffer"));
    });
    s.each([&] { return call(compute, policy("policy"), s.array("temp_buffer")); });
    s.each([&] { return zero_pivot(s.handle(), info(), s.pointer("position", &position)); });
    s.each([&] { return clear(s.handle(), info()); });
}

#define SPOIL(name, blocked)                                                                       \
    spoil<blocked>(s, TYPED(name##_buffer_size, s.type), TYPED(name##_analysis, s.type),           \
                   TYPED(name, s.type), rocsparse_##name##_zero_pivot, rocsparse_##name##_clear)

void spoil_singular(Spoiler& s, auto singular_pivot, auto set_tolerance, auto get_tolerance) {
    const MatInfo valid_info;
    rocsparse_int position = 0;
    double tolerance = 0;
    const auto info = [&] { return s.pointer("info", valid_info); };
    s.each([&] { return singular_pivot(s.handle(), info(), s.pointer("position", &position)); });
    s.each([&] { return set_tolerance(s.handle(), info(), 1); });
    s.each([&] { return get_tolerance(s.handle(), info(), s.pointer("tolerance", &tolerance)); });
    for (const double bad : {-1.0, std::nan("")})
        EXPECT_TRUE(refused(set_tolerance(s.valid_handle, valid_info, bad),
                            rocsparse_status_invalid_value, "tolerance"));
}

void spoil_boosts(Spoiler& s, auto... boost) {
    const MatInfo info;
    (s.each([&] {
        return boost(s.handle(), s.pointer("info", info), 1, s.scalar("boost_tol"),
                     s.scalar("boost_val"));
    }),
     ...);
}

SUITE(csrilu0, precond) {
    add_csr_cases(suite);
    suite.add_bad_arguments([](Spoiler& s) {
        SPOIL(csrilu0, false);
        spoil_singular(s, rocsparse_csrilu0_singular_pivot, rocsparse_csrilu0_set_tolerance,
                       rocsparse_csrilu0_get_tolerance);
        spoil_boosts(s, TYPED(csrilu0_numeric_boost, s.type), rocsparse_dscsrilu0_numeric_boost,
                     rocsparse_dccsrilu0_numeric_boost);
    });
}

SUITE(csric0, precond) {
    add_csr_cases(suite);
    suite.add_bad_arguments([](Spoiler& s) {
        SPOIL(csric0, false);
        spoil_singular(s, rocsparse_csric0_singular_pivot, rocsparse_csric0_set_tolerance,
                       rocsparse_csric0_get_tolerance);
    });
}

SUITE(bsrilu0, precond) {
    add_bsr_cases(suite);
    suite.add_bad_arguments([](Spoiler& s) {
        SPOIL(bsrilu0, true);
        spoil_boosts(s, TYPED(bsrilu0_numeric_boost, s.type), rocsparse_dsbsrilu0_numeric_boost,
                     rocsparse_dcbsrilu0_numeric_boost);
    });
}

SUITE(bsric0, precond) {
    add_bsr_cases(suite);
    suite.add_bad_arguments([](Spoiler& s) { SPOIL(bsric0, true); });
}

}  // namespace
}  // namespace anysparse::clients
