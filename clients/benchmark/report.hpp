#pragma once

#include "benchmark/options.hpp"
#include "routines/trial.hpp"

namespace anysparse::clients {

struct Result {
    struct Shape {
        i64 rows, cols, nnz;
    };

    Measurement measurement{};
    std::optional<Shape> matrix;  ///< As read or generated, if the routine asked for it.
};

void print_table(const BenchOptions& options, const Result& result);

/// Writes to the options' file, or to standard output for "-".
void write_json(const BenchOptions& options, const Result& result);

}  // namespace anysparse::clients
