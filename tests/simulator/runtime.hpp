#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include <hip/hip_runtime_api.h>

#include "loader/target.hpp"
#include "simulator/ledger.hpp"
#include "simulator/memory.hpp"
#include "simulator/report.hpp"

// What the simulated HIP functions share. They are defined against HIP's own header, which checks
// their signatures, and they know each constant by HIP's name for it.
namespace anysparse::simulator {

struct Gpu {
    loader::Target target;
    int wave_size;
    Memory memory;
};

/// The devices that ANYSPARSE_SIMULATED_DEVICES lists.
std::vector<Gpu>& gpus();
/// The calling thread's device.
Gpu& current_gpu();

/// A call that a real runtime would refuse too.
struct Refusal {
    hipError_t code;
    std::string reason;  ///< Empty if a test has asked for the failure.
};

Ledger& ledger();

/// Counts a call, and refuses it with `code` if it is the one that is to fail.
void count_call(Calls& calls, hipError_t code);

template <class... Part>
void require(bool condition, hipError_t code, const Part&... reason) {
    if (!condition) throw Refusal{code, text(reason...)};
}

/// Runs the body of a HIP function, alone, and turns a Refusal into a report and its code.
hipError_t call(const std::function<void()>& body, const char* function = __builtin_FUNCTION());

using Step = std::function<void()>;

/// Runs a step at once, or records it if the stream is being captured. Refuses a stream of another
/// device.
void enqueue(hipStream_t stream, Step step);
bool is_capturing(hipStream_t stream);
/// Refuses a call that blocks if a capture is open, unless the thread's capture mode allows it.
void forbid_during_capture();

}  // namespace anysparse::simulator
