#include "inputs.hpp"

#include <algorithm>
#include <set>

#include "common/types.hpp"
#include "matrices/generators.hpp"
#include "matrices/matrix_market.hpp"

namespace anysparse::bench {

using namespace clients;

HostMatrix block_pattern(const HostMatrix& input, i64 size) {
    HostMatrix pattern;
    pattern.rows =
        std::ranges::lower_bound(input.offsets, input.nnz() / size) - input.offsets.begin();
    pattern.cols = std::max(pattern.rows, input.cols / size);
    for (i64 row = 0; row < pattern.rows; ++row) {
        Indices columns(input.columns.begin() + input.offsets[row],
                        input.columns.begin() + input.offsets[row + 1]);
        for (i64& column : columns)
            column %= pattern.cols;
        std::ranges::sort(columns);
        pattern.columns.insert(pattern.columns.end(), columns.begin(),
                               std::ranges::unique(columns).begin());
        pattern.offsets.push_back(pattern.nnz());
    }
    return pattern;
}

bool has_fit_square(const HostMatrix& a, i64 most_terms) {
    if (a.rows != a.cols) return false;
    i64 terms = 0;
    for (i64 k = 0; k < a.nnz() && terms <= most_terms; ++k)
        terms += a.offsets[a.columns[k] + 1] - a.offsets[a.columns[k]];
    return terms <= most_terms;
}

std::vector<Input> inputs(const std::filesystem::path& matrices_dir) {
    using enum Input::Kind;
    const auto sparse_vector = [](std::int64_t size, std::int64_t nnz) {
        return [=] { return from_row_lengths(size, std::span(&nnz, 1), 1); };
    };
    const auto dense_and_vector = [=](std::int64_t rows, std::int64_t cols, std::int64_t nnz) {
        return [=] {
            HostMatrix shape = sparse_vector(cols, nnz)();
            shape.rows = rows;
            shape.offsets.resize(rows + 1, nnz);
            return shape;
        };
    };
    const auto banded = [](std::int64_t size, std::int64_t count) {
        return [=] { return HostMatrix{.rows = size, .cols = count}; };
    };
    std::vector<Input> all{
        {"5-point", "large", matrix, [] { return stencil_2d(2048, 2048); }},
        {"27-point", "large", matrix, [] { return stencil_3d(110, 110, 110, 27); }},
        {"fem", "large", matrix, [] { return fem_3d(56, 56, 56, 3); }},
        {"uniform", "large", matrix, [] { return uniform_random(1 << 21, 1 << 21, 13, 1); }},
        {"rmat", "large", matrix, [] { return rmat(21, 36'000'000, 1); }},
        {"long-rows", "large", matrix,
         [] { return with_long_rows(1 << 21, 1 << 21, 8, 16, 1'000'000, 1); }},

        {"5-point", "medium", matrix, [] { return stencil_2d(450, 450); }},
        {"27-point", "medium", matrix, [] { return stencil_3d(40, 40, 40, 27); }},
        {"fem", "medium", matrix, [] { return fem_3d(17, 17, 17, 3); }},
        {"uniform", "medium", matrix, [] { return uniform_random(80'000, 80'000, 13, 1); }},
        {"rmat", "medium", matrix, [] { return rmat(16, 1'100'000, 1); }},
        {"long-rows", "medium", matrix,
         [] { return with_long_rows(1 << 16, 1 << 16, 8, 16, 30'000, 1); }},

        {"1-percent", "large", fits_dense, [] { return uniform_random(10'000, 10'000, 100, 1); }},
        {"20-percent", "large", fits_dense, [] { return uniform_random(8192, 8192, 1640, 1); }},
        {"tall", "large", fits_dense, [] { return uniform_random(500'000, 128, 8, 1); }},
        {"5-percent", "medium", fits_dense, [] { return uniform_random(2000, 2000, 100, 1); }},
        {"wide", "medium", fits_dense, [] { return uniform_random(128, 30'000, 1500, 1); }},
        {"5-percent", "small", fits_dense, [] { return uniform_random(400, 400, 20, 1); }},

        {"half-full", "large", vector, sparse_vector(40'000'000, 20'000'000)},
        {"scattered", "large", vector, sparse_vector(100'000'000, 4'000'000)},
        {"half-full", "medium", vector, sparse_vector(2'000'000, 1'000'000)},
        {"scattered", "small", vector, sparse_vector(1'000'000, 20'000)},
        {"short", "small", vector, sparse_vector(10'000, 500)},

        {"square", "large", dense_product, dense_and_vector(8192, 16'384, 4096)},
        {"tall", "large", dense_product, dense_and_vector(500'000, 256, 64)},
        {"wide", "large", dense_product, dense_and_vector(256, 500'000, 125'000)},
        {"square", "medium", dense_product, dense_and_vector(1024, 4096, 1024)},
        {"square", "small", dense_product, dense_and_vector(256, 1000, 100)},
        {"one-long", "large", systems, banded(8'000'000, 1)},
        {"many", "large", systems, banded(500, 16'000)},
        {"many-short", "large", systems, banded(60, 130'000)},
        {"one", "medium", systems, banded(500'000, 1)},
        {"few", "medium", systems, banded(5'000, 100)},
        {"many", "medium", systems, banded(250, 2'000)},
        {"one", "small", systems, banded(500, 1)},
        {"few", "small", systems, banded(100, 100)},
    };

    std::set<std::filesystem::path> files;
    if (!matrices_dir.empty())
        for (const auto& entry : std::filesystem::directory_iterator(matrices_dir))
            files.insert(entry.path());
    for (const auto& file : files) {
        const auto plain = file.extension() == ".zst" ? file.stem() : file.filename();
        if (plain.extension() == ".mtx")
            all.push_back(
                {plain.stem(), "small", matrix, [=] { return read_matrix_market(file); }});
    }
    return all;
}

}  // namespace anysparse::bench
