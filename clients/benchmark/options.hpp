#pragma once

#include "routines/arguments.hpp"

#include <variant>

namespace anysparse::clients {

struct BenchOptions {
    std::vector<std::string> command;
    std::string routine = "axpyi";
    std::optional<int> device;
    std::string json_file;
    /// The flag, if any, that only a routine with a sparse matrix can use.
    std::string matrix_flag;
    Arguments arguments;
};

/// The options; or the exit status, if help or an error has been printed instead.
std::variant<BenchOptions, int> parse_bench_options(int argc, char** argv);

}  // namespace anysparse::clients
