#pragma once

#include <atomic>

namespace anysparse::clients {

/// How far the latest trial has come, for another thread to show.
struct Progress {
    std::atomic<const char*> stage = "preparing";
    std::atomic<int> timed_calls = 0;  ///< Those that have been queued.
};

inline Progress progress;

}  // namespace anysparse::clients
