#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "matrices/host_matrix.hpp"

namespace anysparse::bench {

/// A matrix to time on. A sparse vector is a matrix of one row. For the product of a dense
/// matrix and a sparse vector, the vector is the first row of a matrix of that shape. Banded
/// systems have their size as its rows and their number as its columns, and no entries.
struct Input {
    enum class Kind { matrix, vector, dense_product, systems, fits_dense };

    std::string name;
    std::string size;  // "large", "medium" or "small"
    Kind kind;
    std::function<clients::HostMatrix()> make;
};

/// The generated inputs, then each Matrix Market file in `matrices_dir` as a small one.
std::vector<Input> inputs(const std::filesystem::path& matrices_dir);

/// A pattern whose blocks of `size` values hold about as many as `input` has entries: its first
/// rows, with the columns folded in.
clients::HostMatrix block_pattern(const clients::HostMatrix& input, std::int64_t size);

/// Whether A * A exists, and has few enough terms.
bool has_fit_square(const clients::HostMatrix& a, std::int64_t most_terms);

}  // namespace anysparse::bench
