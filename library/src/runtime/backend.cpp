#include "runtime/backend.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>

#include "runtime/cuda_backend.hpp"
#include "runtime/error.hpp"
#include "runtime/hip_backend.hpp"
#include "runtime/host_backend.hpp"

namespace anysparse {
namespace {

/// Opens a backend on first use. A failure is kept too: looking for a runtime again costs time.
class Candidate {
public:
    constexpr Candidate(const char* name, Backend* (*open)(), bool (*in_process)()) noexcept
        : name(name), in_process(in_process), open_(open) {}

    const std::string_view name;
    bool (*const in_process)();

    Backend* try_open() {
        std::call_once(opened_, [&] {
            try {
                backend_ = open_();
                report_ = new RuntimeReport(backend_->report());
            } catch (const Unavailable& failure) {
                report_ = new RuntimeReport(failure);
            }
        });
        return backend_;
    }

    Backend& open() {
        if (!try_open())
            fail(rocsparse_status_not_initialized, "the ", name,
                 " backend is not available: ", report_->detail);
        return *backend_;
    }

    const RuntimeReport& report() {
        try_open();
        return *report_;
    }

private:
    Backend* (*open_)();
    std::once_flag opened_;
    // Never freed: a handle may outlive this file's static objects.
    Backend* backend_ = nullptr;
    const RuntimeReport* report_ = nullptr;
};

constinit std::array candidates{
    Candidate{"hip", open_hip_backend, hip_is_in_process},
    Candidate{"cuda", open_cuda_backend, cuda_is_in_process},
    Candidate{"host", open_host_backend, [] { return false; }},
};

Backend& first_with_device() {
    for (Candidate& candidate : candidates)
        if (candidate.in_process() && candidate.try_open()) return candidate.open();
    return std::ranges::find_if(candidates, &Candidate::try_open)->open();
}

Candidate& candidate_named(std::string_view name) {
    auto* const found = std::ranges::find(candidates, name, &Candidate::name);
    if (found == candidates.end())
        fail(rocsparse_status_invalid_value, "there is no backend '", name,
             "': choose hip, cuda or host");
    return *found;
}

}  // namespace

Backend& backend_named(std::string_view name) {
    return candidate_named(name).open();
}

const RuntimeReport& report_on_backend(std::string_view name) {
    return candidate_named(name).report();
}

Backend& default_backend() {
    const char* const named = std::getenv("ANYSPARSE_BACKEND");
    if (named && *named) return backend_named(named);
    // Chosen once, so that all of a program's handles take the same kind of pointer.
    static Backend& chosen = first_with_device();
    return chosen;
}

}  // namespace anysparse
