#include "matrices/generators.hpp"

#include <gtest/gtest.h>
#include <omp.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>

namespace anysparse::clients {
namespace {

using std::int64_t;
using Indices = std::vector<int64_t>;

/// The lengths of the rows, after checking that `a` is a well-formed pattern.
Indices row_lengths(const HostMatrix& a) {
    EXPECT_EQ(std::ssize(a.offsets), a.rows + 1);
    EXPECT_EQ(a.offsets.front(), 0);
    EXPECT_EQ(a.offsets.back(), a.nnz());
    EXPECT_TRUE(a.real.empty() && a.imag.empty());
    EXPECT_TRUE(std::ranges::all_of(a.columns, [&](int64_t j) { return j >= 0 && j < a.cols; }));
    Indices lengths;
    for (int64_t row = 0; row < a.rows; ++row) {
        const auto first = a.columns.begin() + a.offsets[row];
        const auto last = a.columns.begin() + a.offsets[row + 1];
        EXPECT_TRUE(std::adjacent_find(first, last, std::greater_equal{}) == last) << row;
        lengths.push_back(last - first);
    }
    return lengths;
}

/// Compares with a test of every pair of unknowns: nodes couple within `reach` of each other.
void expect_grid(const HostMatrix& a, int nx, int ny, int nz, int unknowns, double reach) {
    const int order = nx * ny * nz * unknowns;
    Indices offsets{0}, columns;
    for (int i = 0; i < order; ++i) {
        for (int j = 0; j < order; ++j) {
            const int p = i / unknowns, q = j / unknowns;
            const int dx = p % nx - q % nx, dy = p / nx % ny - q / nx % ny;
            const int dz = p / (nx * ny) - q / (nx * ny);
            if (std::hypot(dx, dy, dz) < reach) columns.push_back(j);
        }
        offsets.push_back(std::ssize(columns));
    }
    EXPECT_EQ(a.rows, order);
    EXPECT_EQ(a.cols, order);
    EXPECT_EQ(a.offsets, offsets);
    EXPECT_EQ(a.columns, columns);
}

TEST(Generators, GridsCoupleExactlyTheNeighbours) {
    constexpr double faces = 1.1, corners = 1.9;
    for (const int nx : {0, 1, 2, 5})
        for (const int ny : {1, 4}) {
            expect_grid(stencil_2d(nx, ny), nx, ny, 1, 1, faces);
            for (const int nz : {1, 3}) {
                expect_grid(stencil_3d(nx, ny, nz, 7), nx, ny, nz, 1, faces);
                expect_grid(stencil_3d(nx, ny, nz, 27), nx, ny, nz, 1, corners);
                expect_grid(fem_3d(nx, ny, nz, 3), nx, ny, nz, 3, corners);
            }
        }
}

TEST(Generators, RowLengthsAreKeptOrClamped) {
    const Indices lengths{0, 1, 9, 10, 1'000'000'000'000, 3};
    EXPECT_EQ(row_lengths(from_row_lengths(10, lengths, 1)), (Indices{0, 1, 9, 10, 10, 3}));
    EXPECT_EQ(row_lengths(from_row_lengths(0, lengths, 1)), Indices(6, 0));
    EXPECT_EQ(row_lengths(from_row_lengths(10, {}, 1)), Indices{});
}

TEST(Generators, UniformRowsVaryAroundTheMeanAndSpreadOverTheColumns) {
    const HostMatrix a = uniform_random(10'000, 1000, 13, 1);
    const Indices lengths = row_lengths(a);
    EXPECT_EQ(std::ranges::min(lengths), 7);
    EXPECT_EQ(std::ranges::max(lengths), 19);
    EXPECT_NEAR(a.nnz(), 130'000, 1500);
    Indices per_tenth(10);
    for (const int64_t column : a.columns)
        ++per_tenth[column / 100];
    for (const int64_t count : per_tenth)
        EXPECT_NEAR(count, 13'000, 500);
}

TEST(Generators, LongRowsAreEvenlySpaced) {
    EXPECT_EQ(row_lengths(with_long_rows(8, 99, 2, 3, 50, 1)),
              (Indices{50, 2, 2, 50, 2, 2, 50, 2}));
    EXPECT_EQ(row_lengths(with_long_rows(3, 99, 2, 0, 50, 1)), Indices(3, 2));
    EXPECT_EQ(row_lengths(with_long_rows(3, 99, 2, 3, 50, 1)), Indices(3, 50));
}

TEST(Generators, RmatFillsTheQuadrantsWithGraph500Odds) {
    constexpr int scale = 18, edges = 50'000;
    const HostMatrix a = rmat(scale, edges, 1);
    ASSERT_EQ(std::ssize(row_lengths(a)), 1 << scale);
    EXPECT_LT(a.nnz(), edges);
    EXPECT_GT(a.nnz(), 0.99 * edges);
    for (int bit = 0; bit < scale; ++bit) {
        double shares[2][2] = {};
        for (int64_t row = 0; row < a.rows; ++row)
            for (int64_t k = a.offsets[row]; k < a.offsets[row + 1]; ++k)
                shares[row >> bit & 1][a.columns[k] >> bit & 1] += 1.0 / a.nnz();
        EXPECT_NEAR(shares[0][0], 0.57, 0.01);
        EXPECT_NEAR(shares[0][1], 0.19, 0.01);
        EXPECT_NEAR(shares[1][0], 0.19, 0.01);
        EXPECT_NEAR(shares[1][1], 0.05, 0.01);
    }
}

TEST(Generators, RmatDropsRepeats) {
    EXPECT_EQ(rmat(0, 10, 1).columns, Indices{0});
    EXPECT_EQ(rmat(1, 1000, 1).columns, (Indices{0, 1, 0, 1}));
}

TEST(Generators, TheSeedAloneDecidesTheResult) {
    const auto draw = [](int threads, std::uint64_t seed) {
        omp_set_num_threads(threads);
        const HostMatrix a = uniform_random(5000, 5000, 8, seed), b = rmat(12, 40'000, seed);
        return std::vector{a.offsets, a.columns, b.offsets, b.columns};
    };
    const int threads = omp_get_max_threads();
    const auto serial = draw(1, 7), parallel = draw(5, 7), other = draw(threads, 8);
    EXPECT_EQ(serial, parallel);
    for (std::size_t k = 0; k < serial.size(); ++k)
        EXPECT_NE(serial[k], other[k]);
}

TEST(Generators, ArgumentsOutOfRangeAreRefused) {
    EXPECT_THROW(stencil_2d(-1, -1), std::invalid_argument);
    EXPECT_THROW(stencil_3d(2, 2, 2, 9), std::invalid_argument);
    EXPECT_THROW(fem_3d(1 << 30, 1 << 30, 1 << 30, 3), std::invalid_argument);
    EXPECT_THROW(from_row_lengths(5, Indices{1, -1}, 1), std::invalid_argument);
    EXPECT_THROW(uniform_random(5, -5, 1, 1), std::invalid_argument);
    EXPECT_THROW(with_long_rows(5, 5, 1, 6, 3, 1), std::invalid_argument);
    EXPECT_THROW(rmat(31, 1, 1), std::invalid_argument);
}

}  // namespace
}  // namespace anysparse::clients
