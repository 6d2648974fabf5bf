#include "tests/shapes.hpp"

#include "matrices/generators.hpp"
#include "matrices/line_reader.hpp"
#include "matrices/matrix_market.hpp"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <set>

namespace anysparse::clients {
namespace {

constexpr std::uint64_t seed = 1;

Axis shape(std::string name, std::function<HostMatrix()> make) {
    return axis(&Arguments::matrix, {{std::move(name), std::move(make)}});
}

/// `count` consecutive rows of one length.
struct Run {
    i64 count, length;
};

HostMatrix from_runs(i64 cols, const std::vector<Run>& runs) {
    Indices lengths;
    for (const Run& run : runs)
        lengths.insert(lengths.end(), run.count, run.length);
    return from_row_lengths(cols, lengths, seed);
}

Axis rows(const char* name, i64 cols, const std::vector<Run>& runs) {
    return shape(name, [=] { return from_runs(cols, runs); });
}

/// Rows of 0, 1, 2, ... entries.
HostMatrix ramp(i64 count) {
    Indices lengths(count);
    std::iota(lengths.begin(), lengths.end(), 0);
    return from_row_lengths(count, lengths, seed);
}

/// Short and long rows, each changed by `change`.
Axis disordered(const char* name, void (*change)(std::span<i64>)) {
    return shape(name, [=] {
        HostMatrix matrix = from_runs(2400, {{60, 6}, {1, 2300}, {20, 40}});
        for (i64 row = 0; row < matrix.rows; ++row)
            change({matrix.columns.begin() + matrix.offsets[row],
                    matrix.columns.begin() + matrix.offsets[row + 1]});
        return matrix;
    });
}

void shuffle(std::span<i64> row) {
    std::ranges::sort(row, {}, [](i64 column) { return random_bits(seed, column); });
}

void repeat(std::span<i64> row) {
    for (std::size_t k = 1; k < row.size(); k += 3)
        row[k] = row[k - 1];
    row.back() = row.front();
}

HostMatrix diagonal_first(HostMatrix matrix) {
    for (i64 row = 0; row < matrix.rows; ++row)
        std::stable_partition(matrix.columns.begin() + matrix.offsets[row],
                              matrix.columns.begin() + matrix.offsets[row + 1],
                              [=](i64 column) { return column == row; });
    return matrix;
}

bool is_complex_file(const std::filesystem::path& file) {
    LineReader reader(file);
    const std::string banner(reader.next().value_or(""));
    return strcasestr(banner.c_str(), "complex") != nullptr;
}

}  // namespace

Axis small_shape() {
    return shape("rand37x53", [] { return uniform_random(37, 53, 6, seed); });
}

Axis mixed_shape() {
    return rows("mixed", 2200, {{100, 4}, {1, 2150}, {1990, 0}, {8, 40}, {1, 300}, {100, 1}});
}

Axis empty_shapes() {
    return rows("0x0", 0, {}) + rows("1x0", 0, {{1, 0}}) + rows("0x5", 5, {}) +
           rows("noentries1x1", 1, {{1, 0}}) + rows("noentries300x7", 7, {{300, 0}});
}

Axis awkward_shapes() {
    return rows("1x1", 1, {{1, 1}}) + rows("1x3000", 3000, {{1, 3000}}) +
           rows("3000x1", 1, {{3000, 1}}) +
           rows(
               "splitintwo", 2100,
               {{9, 3}, {1, 300}, {9, 3}, {1, 600}, {9, 3}, {1, 1100}, {9, 3}, {1, 2100}, {9, 3}}) +
           rows("splitinmany", 9000, {{5, 2}, {1, 9000}, {5, 2}}) +
           rows("adjacentlong", 2600, {{3, 1}, {3, 2500}, {4, 300}, {3, 1}}) +
           rows("longends", 2500, {{1, 2500}, {50, 3}, {1, 2500}}) +
           rows("nearlylong", 300, {{5, 255}, {5, 256}, {5, 257}}) +
           rows("emptyruns", 400, {{2500, 0}, {5, 4}, {4200, 0}, {1, 300}, {2100, 0}}) +
           shape("ramp70", [] { return ramp(70); }) +
           shape("powerlaw9", [] { return rmat(9, 4000, seed); }) +
           shape("L2D23x19", [] { return stencil_2d(23, 19); });
}

Axis disordered_shapes() {
    return disordered("unsorted", shuffle) + disordered("repeated", repeat) +
           shape("diagonalfirst", [] { return diagonal_first(stencil_2d(7, 5)); });
}

Axis medium_shapes() {
    return rows("row100000", 100000, {{700, 3}, {1, 100000}, {700, 3}}) +
           rows("100000x1", 1, {{100000, 1}}) + rows("dense40x2500", 2500, {{40, 2500}}) +
           rows("mostlyempty", 5000, {{60000, 0}, {2, 5000}, {60000, 0}, {100, 9}, {9000, 0}}) +
           shape("ramp500", [] { return ramp(500); }) +
           shape("powerlaw13", [] { return rmat(13, 120000, seed); }) +
           shape("rand5003x3001", [] { return uniform_random(5003, 3001, 20, seed); }) +
           shape("L3D17x16x15", [] { return stencil_3d(17, 16, 15, 27); });
}

Axis large_shapes() {
    return shape("longrows", [] { return with_long_rows(500000, 500000, 3, 7, 300000, seed); }) +
           shape("ramp2500", [] { return ramp(2500); }) +
           shape("powerlaw18", [] { return rmat(18, 4000000, seed); }) +
           shape("rand100003x70001", [] { return uniform_random(100003, 70001, 30, seed); }) +
           shape("L3D80x80x80", [] { return stencil_3d(80, 80, 80, 7); }) +
           shape("fem24x24x24", [] { return fem_3d(24, 24, 24, 3); });
}

Axis matrix_files(const std::string& folder) {
    const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder), {});
    Axis result;
    for (const std::filesystem::path& file : files) {
        const std::string name = file.filename();
        if (!name.ends_with(".mtx") && !name.ends_with(".mtx.zst")) continue;
        result = result +
                 shape(name, [file] { return read_matrix_market(file); }) *
                     (is_complex_file(file) ? uniform({f32_c, f64_c}) : uniform({f32_r, f64_r}));
    }
    if (result.settings.empty())
        throw std::invalid_argument("there is no .mtx or .mtx.zst file in " + folder);
    return result;
}

}  // namespace anysparse::clients
