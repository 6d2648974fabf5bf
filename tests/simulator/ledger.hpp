#pragma once

#include <cstddef>
#include <cstdint>

// What a test can see of the simulator, and make it do. Use it while no other thread makes calls.
namespace anysparse::simulator {

/// The calls of one kind.
struct Calls {
    std::int64_t count = 0;
    std::int64_t failing = 0;  ///< The call that brings the count to this fails.
};

struct Ledger {
    Calls loads;        ///< Of modules, and of kernels from them.
    Calls allocations;  ///< Of pools, and from them. The library makes no others for itself.
    Calls launches;     ///< Of kernels and of fills.

    std::int64_t threads = 0;    ///< Of all kernels launched.
    std::size_t pool_bytes = 0;  ///< Of all allocations from pools, freed or not.
    std::size_t unfreed = 0;     ///< How many allocations of any kind the program holds.
};

}  // namespace anysparse::simulator

/// The one export that HIP does not have.
extern "C" anysparse::simulator::Ledger* anysparse_simulator_ledger();
