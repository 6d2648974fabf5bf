#pragma once

#include "device/platform.hpp"

// The CPU backend's threads: for kernels, and for the few algorithms that only a CPU runs.
namespace anysparse {

/// As many as OpenMP would now give this caller.
int host_threads();

void on_host_threads(i64 most, void (*body)(const void*, int thread, int threads),
                     const void* argument);

/// Calls body(thread, threads) on at least one thread and at most `most`, and waits for them.
/// Throws what one of them threw.
template <class Body>
void on_host_threads(i64 most, const Body& body) {
    const auto call = [](const void* argument, int thread, int threads) {
        (*static_cast<const Body*>(argument))(thread, threads);
    };
    on_host_threads(most, call, &body);
}

}  // namespace anysparse
