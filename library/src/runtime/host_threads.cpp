#include "runtime/host_threads.hpp"

#include <omp.h>

#include <atomic>
#include <exception>

namespace anysparse {

int host_threads() {
    return omp_get_max_threads();
}

void on_host_threads(i64 most, void (*body)(const void*, int, int), const void* argument) {
    if (most <= 1) return body(argument, 0, 1);
    std::exception_ptr failure;
    std::atomic_flag failed;
    // The team keeps its size even if some threads idle: resizing it makes and ends threads.
#pragma omp parallel
    try {
        const int threads = min<i64>(most, omp_get_num_threads());
        const int thread = omp_get_thread_num();
        if (thread < threads) body(argument, thread, threads);
    } catch (...) {
        if (!failed.test_and_set()) failure = std::current_exception();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace anysparse
