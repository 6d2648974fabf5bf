#include "matrices/generators.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <limits>
#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>

namespace anysparse::clients {
namespace {

using std::int64_t;
using std::uint32_t;
using std::uint64_t;

constexpr int64_t max_order = std::numeric_limits<std::int32_t>::max();

void require_range(const char* name, int64_t value, int64_t most = max_order) {
    if (value >= 0 && value <= most) return;
    throw std::invalid_argument(std::string(name) + " must be from 0 to " + std::to_string(most) +
                                ", not " + std::to_string(value));
}

/// SplitMix64, started from a hash of what it is used for, so that work can go to any thread.
class Random {
public:
    enum class Use : uint64_t { rows = 1, columns };

    Random(uint64_t seed, Use use, int64_t index)
        : state_(mix(mix(seed + static_cast<uint64_t>(use) * step) + index * step)) {}

    uint64_t next() { return mix(state_ += step); }

    /// A number from 0 to `most` inclusive.
    int64_t up_to(int64_t most) { return next() % (most + 1); }

    /// A word whose low `count` bits are each set with one of two probabilities, as `chooser`'s
    /// bit in that place is 0 or 1.
    uint32_t biased_bits(int count, uint32_t chooser, double if_zero, double if_one) {
        const uint32_t limits[] = {uint32_t(if_zero * 0x10000), uint32_t(if_one * 0x10000)};
        uint32_t bits = 0;
        for (int first = 0; first < count; first += 4) {
            uint64_t word = next();
            for (int part = 0; part < 4; ++part, word >>= 16)
                bits |= uint32_t((word & 0xffff) < limits[chooser >> (first + part) & 1])
                        << (first + part);
        }
        return bits & ((uint32_t{1} << count) - 1);
    }

private:
    static constexpr uint64_t step = 0x9e3779b97f4a7c15;

    static uint64_t mix(uint64_t z) {
        z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
        z = (z ^ z >> 27) * 0x94d049bb133111eb;
        return z ^ z >> 31;
    }

    uint64_t state_;
};

/// Calls `body(i)` for each i below `count`, in chunks small enough to balance uneven rows.
void parallel_for(int64_t count, const auto& body) {
#pragma omp parallel for schedule(dynamic, count / 4096 + 1)
    for (int64_t i = 0; i < count; ++i)
        body(i);
}

/// Builds a pattern from `length(row)` and `fill(row, columns_of_that_row)`.
HostMatrix build(int64_t rows, int64_t cols, const auto& length, const auto& fill) {
    HostMatrix a{.rows = rows, .cols = cols, .offsets = std::vector<int64_t>(rows + 1)};
    parallel_for(rows, [&](int64_t row) { a.offsets[row + 1] = length(row); });
    std::partial_sum(a.offsets.begin(), a.offsets.end(), a.offsets.begin());
    a.columns.resize(a.offsets.back());
    parallel_for(rows, [&](int64_t row) {
        fill(row,
             std::span(a.columns.data() + a.offsets[row], a.columns.data() + a.offsets[row + 1]));
    });
    return a;
}

HostMatrix random_columns(int64_t rows, int64_t cols, uint64_t seed, const auto& length) {
    require_range("rows", rows);
    require_range("cols", cols);
    const auto clamped = [&](int64_t row) { return std::min(length(row), cols); };
    return build(rows, cols, clamped, [&](int64_t row, std::span<int64_t> columns) {
        // Sorted draws from a narrowed range become distinct when the k-th is raised by k.
        Random random(seed, Random::Use::columns, row);
        for (int64_t& column : columns)
            column = random.up_to(cols - std::ssize(columns));
        std::sort(columns.begin(), columns.end());
        for (int64_t k = 0; k < std::ssize(columns); ++k)
            columns[k] += k;
    });
}

/// A box of nodes, each coupled to the adjacent ones that differ along at most `axes` axes.
struct Grid {
    int64_t nx, ny, nz;
    int axes;
    int64_t unknowns = 1;

    int64_t order() const {
        int64_t product = 1;
        for (const int64_t size : {nx, ny, nz, unknowns}) {
            require_range("each size of a grid", size);
            product *= size;
            require_range("the number of rows of a grid", product);
        }
        return product;
    }

    /// Visits the nodes that `row` is coupled to, in ascending order.
    void for_each_neighbour(int64_t row, const auto& visit) const {
        const int64_t node = row / unknowns;
        const int64_t x = node % nx, y = node / nx % ny, z = node / nx / ny;
        for (int dz = -int(z > 0); dz <= int(z + 1 < nz); ++dz)
            for (int dy = -int(y > 0); dy <= int(y + 1 < ny); ++dy)
                for (int dx = -int(x > 0); dx <= int(x + 1 < nx); ++dx)
                    if (std::abs(dx) + std::abs(dy) + std::abs(dz) <= axes)
                        visit(node + (dz * ny + dy) * nx + dx);
    }
};

HostMatrix couple(const Grid& grid) {
    const auto length = [&](int64_t row) {
        int64_t count = 0;
        grid.for_each_neighbour(row, [&](int64_t) { count += grid.unknowns; });
        return count;
    };
    const int64_t order = grid.order();
    return build(order, order, length, [&](int64_t row, std::span<int64_t> columns) {
        auto out = columns.begin();
        grid.for_each_neighbour(row, [&](int64_t node) {
            for (int64_t k = 0; k < grid.unknowns; ++k)
                *out++ = node * grid.unknowns + k;
        });
    });
}

}  // namespace

HostMatrix stencil_2d(int64_t nx, int64_t ny) {
    return stencil_3d(nx, ny, 1, 7);
}

HostMatrix stencil_3d(int64_t nx, int64_t ny, int64_t nz, int points) {
    if (points != 7 && points != 27)
        throw std::invalid_argument("points must be 7 or 27, not " + std::to_string(points));
    return couple({.nx = nx, .ny = ny, .nz = nz, .axes = points == 7 ? 1 : 3});
}

HostMatrix fem_3d(int64_t nx, int64_t ny, int64_t nz, int64_t unknowns) {
    return couple({.nx = nx, .ny = ny, .nz = nz, .axes = 3, .unknowns = unknowns});
}

HostMatrix from_row_lengths(int64_t cols, std::span<const int64_t> lengths, uint64_t seed) {
    for (const int64_t length : lengths)
        require_range("each row length", length, std::numeric_limits<int64_t>::max());
    return random_columns(std::ssize(lengths), cols, seed,
                          [&](int64_t row) { return lengths[row]; });
}

HostMatrix uniform_random(int64_t rows, int64_t cols, int64_t mean_row_length, uint64_t seed) {
    require_range("mean_row_length", mean_row_length);
    const int64_t spread = mean_row_length / 2;
    return random_columns(rows, cols, seed, [&](int64_t row) {
        return mean_row_length - spread + Random(seed, Random::Use::rows, row).up_to(2 * spread);
    });
}

HostMatrix with_long_rows(int64_t rows, int64_t cols, int64_t short_length, int64_t long_rows,
                          int64_t long_length, uint64_t seed) {
    require_range("rows", rows);
    require_range("short_length", short_length);
    require_range("long_rows", long_rows, rows);
    require_range("long_length", long_length);
    return random_columns(rows, cols, seed, [&](int64_t row) {
        return row * long_rows % rows < long_rows ? long_length : short_length;
    });
}

HostMatrix rmat(int scale, int64_t edges, uint64_t seed) {
    require_range("scale", scale, 30);
    require_range("edges", edges);
    constexpr double a = 0.57, b = 0.19, c = 0.19, d = 0.05;
    const int64_t order = int64_t{1} << scale;

    // Drawing every edge's row first, and then each row's columns, needs no sort across rows.
    std::vector<uint32_t> lengths(order), starts(order);
    parallel_for(edges, [&](int64_t edge) {
        const uint32_t row = Random(seed, Random::Use::rows, edge).biased_bits(scale, 0, c + d, 0);
        std::atomic_ref(lengths[row]).fetch_add(1, std::memory_order_relaxed);
    });
    std::exclusive_scan(lengths.begin(), lengths.end(), starts.begin(), uint32_t{0});

    const auto drawn = std::make_unique_for_overwrite<uint32_t[]>(edges);
    const auto draw_distinct = [&](int64_t row) {
        const std::span columns(drawn.get() + starts[row], lengths[row]);
        Random random(seed, Random::Use::columns, row);
        for (uint32_t& column : columns)
            column = random.biased_bits(scale, row, b / (a + b), d / (c + d));
        std::sort(columns.begin(), columns.end());
        return std::unique(columns.begin(), columns.end()) - columns.begin();
    };
    return build(order, order, draw_distinct, [&](int64_t row, std::span<int64_t> columns) {
        std::copy_n(drawn.get() + starts[row], columns.size(), columns.begin());
    });
}

}  // namespace anysparse::clients
