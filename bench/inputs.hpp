#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "matrices/host_matrix.hpp"

namespace anysparse::bench {

/// A matrix to time on. A sparse vector is a matrix of one row.
struct Input {
    enum class Kind { matrix, vector };

    std::string name;
    std::string size;  // "large", "medium" or "small"
    Kind kind;
    std::function<clients::HostMatrix()> make;
};

/// The generated inputs, then each Matrix Market file in `matrices_dir` as a small one.
std::vector<Input> inputs(const std::filesystem::path& matrices_dir);

}  // namespace anysparse::bench
