#include "ops/conversion/selection.hpp"

#include <cmath>
#include <limits>
#include <numeric>

#include "primitives/fixture.hpp"

namespace anysparse {
namespace {

template <class P>
class Selection : public OnDevice {};
TYPED_TEST_SUITE(Selection, Pairs);

TYPED_TEST(Selection, KeepsATriangle) {
    using I = TypeParam::Offset;
    using J = TypeParam::Index;
    const auto offsets = offsets_of<I>(uneven_lengths(), 1);
    const i64 rows = offsets.size() - 1, nnz = offsets.back() - 1;
    const auto columns = this->template random<J>(nnz, 1490, 40);
    std::vector<f32> values(nnz);
    std::iota(values.begin(), values.end(), 0);
    const auto in_offsets = IndicesIn::of(this->upload(offsets), 1);
    const auto in_columns = IndicesIn::of(this->upload(columns), 1);

    for (const auto [upper, diagonal] : {TriangularPart{true, false}, {false, true}}) {
        std::vector<I> kept_offsets{0};
        std::vector<J> kept_columns;
        std::vector<f32> kept_values;
        for (i64 row = 0; row < rows; ++row) {
            for (i64 k = offsets[row] - 1; k < offsets[row + 1] - 1; ++k) {
                const i64 distance = upper ? columns[k] - 1 - row : row - (columns[k] - 1);
                if (distance < (diagonal ? 0 : 1)) continue;
                kept_columns.push_back(columns[k] - 1);
                kept_values.push_back(values[k]);
            }
            kept_offsets.push_back(kept_values.size());
        }
        const i64 kept = kept_values.size();
        I* const out_offsets = this->template allocate<I>(rows + 1);
        J* const out_columns = this->template allocate<J>(kept);
        f32* const out_values = this->template allocate<f32>(kept);

        Context& ctx = this->ctx;
        const ops::Carved<ops::CsrSelection> selection(ctx, nullptr, nnz);
        selection->mark_triangle(ctx, rows, in_offsets, in_columns, {upper, diagonal});
        selection->count(ctx, rows, in_offsets, {.offsets = IndicesOut::of(out_offsets)});
        selection->copy<f32>(ctx, this->upload(values), in_columns,
                             {out_values, IndicesOut::of(out_columns)});
        EXPECT_EQ(ctx.read(selection->total()), kept);
        EXPECT_EQ(this->download(out_offsets, rows + 1), kept_offsets);
        EXPECT_EQ(this->download(out_columns, kept), kept_columns);
        EXPECT_EQ(this->download(out_values, kept), kept_values);
    }
}

template <class R>
void expect_exact_magnitudes() {
    using Limits = std::numeric_limits<R>;
    for (int power = Limits::min_exponent - Limits::digits; power < Limits::max_exponent - 3;
         ++power) {
        const R unit = std::ldexp(R(1), power);
        const Complex<R> five{3 * unit, -4 * unit};
        EXPECT_FALSE(Above<Complex<R>>(5 * unit)(five)) << power;
        EXPECT_TRUE(Above<Complex<R>>(4 * unit)(five)) << power;
        EXPECT_TRUE(Above<Complex<R>>(0)(five)) << power;
    }
    EXPECT_FALSE(Above<Complex<R>>(0)({0, -R(0)}));
    EXPECT_TRUE(Above<Complex<R>>(1)({0, Limits::quiet_NaN()}));
    EXPECT_TRUE(Above<R>(1)(Limits::quiet_NaN()));
}

TEST(Above, NeitherOverflowsNorUnderflows) {
    expect_exact_magnitudes<f32>();
    expect_exact_magnitudes<f64>();
}

}  // namespace
}  // namespace anysparse
