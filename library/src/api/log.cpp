#include "api/log.hpp"

#include <cstdlib>

#include "api/switches.hpp"
#include "rocsparse/rocsparse-types.h"

namespace anysparse::api {
namespace {

std::shared_ptr<std::FILE> open_layer(const char* path_variable) {
    turn(Switch::some_handle_logs, true);
    if (const char* const path = secure_getenv(path_variable)) {
        // Appending lets handles and processes share a file.
        if (std::FILE* const file = std::fopen(path, "ae"))
            return {file, [](std::FILE* opened) { std::fclose(opened); }};
        std::fprintf(stderr, "anySPARSE: logging to stderr, because %s=%s does not open: %m\n",
                     path_variable, path);
    }
    return {stderr, [](std::FILE*) {}};
}

}  // namespace

Log Log::from_environment() {
    const char* const text = std::getenv("ROCSPARSE_LAYER");
    const unsigned long layers = text ? std::strtoul(text, nullptr, 0) : 0;
    const auto layer = [&](rocsparse_layer_mode mode, const char* path_variable) {
        return (layers & mode) != 0 ? open_layer(path_variable) : nullptr;
    };
    return {layer(rocsparse_layer_mode_log_trace, "ROCSPARSE_LOG_TRACE_PATH"),
            layer(rocsparse_layer_mode_log_bench, "ROCSPARSE_LOG_BENCH_PATH"),
            layer(rocsparse_layer_mode_log_debug, "ROCSPARSE_LOG_DEBUG_PATH")};
}

}  // namespace anysparse::api
