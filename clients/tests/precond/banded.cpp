#include "tests/suite.hpp"

#include <cmath>

namespace anysparse::clients {
namespace {

/// (rows, systems).
Axis sizes(std::initializer_list<std::pair<i64, i64>> values) {
    Axis result;
    for (const auto& value : values)
        result.settings.emplace_back([=](Arguments& a) { std::tie(a.size, a.systems) = value; });
    return result;
}

Axis benign() {
    return axis(&Arguments::band, {Band::dominant, Band::laplacian});
}

Axis needing_pivots() {
    return axis(&Arguments::band, {Band::zero_diagonal, Band::random});
}

/// Tiles hold from 32 to 2048 rows of a system, and the next level 64 to 1024 tiles.
void add_cases(Suite& suite, const Axis& kinds) {
    suite.describe = [](const Arguments& a) {
        return label(a.types.a, a.size, a.systems, a.padding, i64{a.gtsv_alg}) + '_' +
               std::array{"dominant", "laplacian", "zerodiag", "rand"}.at(static_cast<int>(a.band));
    };
    const Axis gaps = paddings({0, 3});
    suite.add(quick, sizes({{2100, 2}}) * uniform(), {kinds, gaps, graphs(), alignments()});
    suite.add(quick, sizes({{0, 3}, {5, 0}, {1, 2}, {2, 1}, {3, 70}, {37, 21}, {256, 3}}),
              {uniform(), kinds, gaps, graphs()});
    Axis lengths;
    for (i64 power = 4; power <= 4096; power *= 2)
        lengths = lengths + sizes({{power - 1, 1}, {power, 9}, {power + 1, 3}});
    suite.add(pre_checkin, lengths * kinds, {uniform(), gaps, graphs()});
    suite.add(pre_checkin, sizes({{70, 1030}, {140001, 1}}), {uniform({f64_c, f32_r}), kinds});
    suite.add(pre_checkin, sizes({{3000, 5}}) * axis(&Arguments::repeats, {3}), {kinds});
    suite.add(nightly, sizes({{2200001, 1}, {300001, 9}, {500, 4099}}) * uniform() * kinds, {gaps});
}

/// Spoils the arguments of a query and then of its routine. `call` passes all but the last.
void spoil(Spoiler& s, auto query, auto solve, auto call) {
    std::size_t bytes = 0;
    s.each([&] { return call(query, s.pointer("buffer_size", &bytes)); });
    s.each([&] { return call(solve, Spoiler::unreadable()); });
}

#define FORMS(name) TYPED(name##_buffer_size, s.type), TYPED(name, s.type)

constexpr auto too_small = rocsparse_status_invalid_size;

void spoil_columns(Spoiler& s, auto query, auto solve) {
    spoil(s, query, solve, [&](auto function, AnyPointer last) {
        return function(s.handle(), s.size("m"), s.size("n"), s.array("dl"), s.array("d"),
                        s.array("du"), s.array("B"), s.size("ldb"), last);
    });
    const AnyPointer p = Spoiler::unreadable();
    EXPECT_TRUE(refused(solve(s.valid_handle, 5, 2, p, p, p, p, 4, p), too_small, "ldb"));
    EXPECT_TRUE(refused(solve(s.valid_handle, 9000, 1, p, p, p, p, 9000, nullptr),
                        rocsparse_status_invalid_pointer, "temp_buffer"));
}

SUITE(gtsv, precond) {
    add_cases(suite, needing_pivots() + benign());
    suite.add_bad_arguments([](Spoiler& s) { spoil_columns(s, FORMS(gtsv)); });
}

SUITE(gtsv_no_pivot, precond) {
    add_cases(suite, benign());
    suite.add_bad_arguments([](Spoiler& s) { spoil_columns(s, FORMS(gtsv_no_pivot)); });
}

void a_singular_system_leaves_its_neighbours_alone() {
    const Handle handle;
    const DeviceArray off(handle, f64_r, std::vector<double>{1, 1, 0, 0, 1, 1}),
        d(handle, f64_r, std::vector<double>{2, 1, 0, 0, 2, 1}),
        x(handle, f64_r, std::vector<double>{4, 3, 1, 1, 10, 7});
    check(rocsparse_dgtsv_no_pivot_strided_batch(handle, 2, off, d, off, x, 3, 2, nullptr));
    const Values solved = x.read();
    EXPECT_FALSE(std::isfinite(solved[2].real()));
    EXPECT_EQ((Values{solved[0], solved[1], solved[4], solved[5]}), (Values{1, 2, 3, 4}));
}

SUITE(gtsv_no_pivot_strided_batch, precond) {
    add_cases(suite, benign());
    suite.add(quick, "a_singular_system_leaves_its_neighbours_alone",
              a_singular_system_leaves_its_neighbours_alone);
    suite.add_bad_arguments([](Spoiler& s) {
        spoil(s, FORMS(gtsv_no_pivot_strided_batch), [&](auto function, AnyPointer last) {
            return function(s.handle(), s.size("m"), s.array("dl"), s.array("d"), s.array("du"),
                            s.array("x"), s.size("batch_count"), s.size("batch_stride"), last);
        });
        const AnyPointer p = Spoiler::unreadable();
        const auto solve = TYPED(gtsv_no_pivot_strided_batch, s.type);
        EXPECT_TRUE(refused(solve(s.valid_handle, 5, p, p, p, p, 2, 4, p), too_small, "stride"));
    });
}

SUITE(gtsv_interleaved_batch, precond) {
    constexpr auto thomas = rocsparse_gtsv_interleaved_alg_thomas;
    const Axis pivoting = axis(&Arguments::gtsv_alg, {rocsparse_gtsv_interleaved_alg_default,
                                                      rocsparse_gtsv_interleaved_alg_lu,
                                                      rocsparse_gtsv_interleaved_alg_qr});
    add_cases(suite, axis(&Arguments::gtsv_alg, {thomas}) * benign() + pivoting * needing_pivots());
    suite.add_bad_arguments([](Spoiler& s) {
        spoil(s, FORMS(gtsv_interleaved_batch), [&](auto function, AnyPointer last) {
            return function(s.handle(), s.choice("alg", thomas), s.size("m"), s.array("dl"),
                            s.array("d"), s.array("du"), s.array("x"), s.size("batch_count"),
                            s.size("batch_stride"), last);
        });
        const AnyPointer p = Spoiler::unreadable();
        const auto solve = TYPED(gtsv_interleaved_batch, s.type);
        EXPECT_TRUE(refused(
            solve(s.valid_handle, rocsparse_gtsv_interleaved_alg_lu, 2, p, p, p, p, 5, 4, p),
            too_small, "stride"));
    });
}

SUITE(gpsv_interleaved_batch, precond) {
    add_cases(suite, needing_pivots() + benign());
    suite.add(quick, sizes({{15, 70}}) * uniform(), {needing_pivots(), graphs()});
    suite.add_bad_arguments([](Spoiler& s) {
        spoil(s, FORMS(gpsv_interleaved_batch), [&](auto function, AnyPointer last) {
            return function(s.handle(), s.choice("alg", rocsparse_gpsv_interleaved_alg_default),
                            s.size("m"), s.array("ds"), s.array("dl"), s.array("d"), s.array("du"),
                            s.array("dw"), s.array("x"), s.size("batch_count"),
                            s.size("batch_stride"), last);
        });
    });
}

}  // namespace
}  // namespace anysparse::clients
