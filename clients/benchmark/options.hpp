#pragma once

#include "routines/arguments.hpp"

#include <variant>

namespace anysparse::clients {

struct BenchOptions {
    std::string routine = "axpyi";
    std::optional<int> device;
    Arguments arguments;
};

/// The options; or the exit status, if help or an error has been printed instead.
std::variant<BenchOptions, int> parse_bench_options(int argc, char** argv);

}  // namespace anysparse::clients
