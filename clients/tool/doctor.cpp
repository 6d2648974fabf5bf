#include "tool/doctor.hpp"

#include "common/device_array.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <optional>
#include <system_error>

namespace anysparse::tool {
namespace {

using clients::check;
using clients::DeviceArray;
using clients::Handle;

struct GpuStack {
    const char* backend;
    /// Exists if the kernel has a driver for the vendor's GPUs.
    std::string device_file;
    const char* runtime;
    const char* visibility;
};

/// Gives comgr an empty cache for as long as it lives. In the user's own, a comgr with a badly
/// keyed cache would hand the probe's dummy code to other programs.
class PrivateComgrCache {
public:
    PrivateComgrCache() {
        if (!mkdtemp(directory_.data()))
            throw std::system_error(errno, std::generic_category(), "cannot make " + directory_);
        setenv("AMD_COMGR_CACHE_DIR", directory_.c_str(), 1);
    }
    PrivateComgrCache(const PrivateComgrCache&) = delete;
    ~PrivateComgrCache() {
        std::error_code ignored;
        std::filesystem::remove_all(directory_, ignored);
    }

private:
    std::string directory_ = std::filesystem::temp_directory_path() / "anysparse-XXXXXX";
};

ComgrFindings examine_comgr() {
    ComgrFindings found;
    try {
        const Comgr comgr = Comgr::open_installed();
        const auto [major, minor] = comgr.version();
        found.file = comgr.path();
        found.version = std::to_string(major) + "." + std::to_string(minor);
        found.formats = probe_formats(comgr);
        found.targets = comgr.processors();
    } catch (const std::runtime_error& error) {
        found.error = error.what();
    }
    return found;
}

void resolve_kernels(const Handle& handle, DeviceFindings& found) {
    for (int family = 0; family < anysparse_get_family_count(); ++family) {
        anysparse_family_info info{};
        const rocsparse_status status = anysparse_load_family(handle, family, &info);
        if (status == rocsparse_status_success) {
            found.kernels_by_entry[info.entry] += info.kernels;
            if (*info.passed_over) found.passed_over.insert(info.passed_over);
        } else if (std::ranges::count(found.problems, anysparse_get_last_error(),
                                      &Problem::cause) == 0) {
            found.problems.push_back(
                {anysparse_get_last_error(),
                 status == rocsparse_status_arch_mismatch
                     ? "Install a runtime, and on AMD a comgr, that knows this GPU."
                     : "Rebuild or reinstall the library. If that does not help, report a bug."});
        }
    }
}

void run_one_kernel(const Handle& handle) {
    const double alpha = 2;
    const DeviceArray x(handle, rocsparse_datatype_f64_r, std::array{3.0, 5.0});
    const DeviceArray at(handle, rocsparse_indextype_i32, std::array<std::int64_t, 2>{0, 2});
    const DeviceArray y(handle, rocsparse_datatype_f64_r, std::array{1.0, 1.0, 1.0});
    check(rocsparse_daxpyi(handle, 2, &alpha, x, at, y, rocsparse_index_base_zero));
    if (!std::ranges::equal(y.read(), std::array{7.0, 1.0, 11.0}))
        throw std::runtime_error("rocsparse_daxpyi gave a wrong result");
}

DeviceFindings examine_device(const char* backend, int index) {
    DeviceFindings found;
    found.index = index;
    const char* advice = "Rebuild with this GPU among the targets, or use another device.";
    try {
        check(anysparse_set_device(backend, index));
        const Handle handle(backend);
        found.name = handle.device().name;
        found.target = handle.device().target;
        resolve_kernels(handle, found);
        if (!found.problems.empty()) return found;
        advice = "Check that other programs can use this GPU. If they can, report a bug.";
        run_one_kernel(handle);
        found.ran = true;
    } catch (const std::runtime_error& error) {
        found.problems.push_back({error.what(), advice});
    }
    return found;
}

BackendFindings examine_backend(const char* name) {
    BackendFindings found;
    found.name = name;
    check(anysparse_get_backend_info(name, &found.info));
    int count = 0;
    if (found.info.state == anysparse_backend_ready)
        check(anysparse_get_device_count(name, &count));
    for (int index = 0; index < count; ++index)
        found.devices.push_back(examine_device(name, index));
    return found;
}

std::string advice_for(const GpuStack& stack, anysparse_backend_state state, bool has_gpu) {
    const std::string runtime = stack.runtime;
    // With neither a runtime nor a driver, nothing suggests that the machine has such a GPU.
    if (state == anysparse_backend_ready || (state == anysparse_backend_absent && !has_gpu))
        return "";
    if (state == anysparse_backend_broken)
        return "Take the faulty file off the library path (see LD_LIBRARY_PATH), or reinstall " +
               runtime + ".";
    if (!has_gpu)
        return "There is no " + stack.device_file +
               ". If the machine has such a GPU, load its driver or pass it into the container.";
    if (state == anysparse_backend_absent)
        return "Install " + runtime + ", or add its directory to LD_LIBRARY_PATH.";
    if (access(stack.device_file.c_str(), R_OK | W_OK) != 0)
        return "Join the group that owns " + stack.device_file + ", and log in again.";
    return "Check " + std::string(stack.visibility) + ", and that " + runtime + " knows this GPU.";
}

BackendFindings examine_gpus(const GpuStack& stack) {
    BackendFindings found = examine_backend(stack.backend);
    const bool has_gpu = access(stack.device_file.c_str(), F_OK) == 0;
    found.advice = advice_for(stack, found.info.state, has_gpu);
    found.suspect =
        found.info.state == anysparse_backend_broken || (has_gpu && found.devices.empty());
    return found;
}

void find_default_backend(Findings& found) {
    int count = 0;
    if (anysparse_get_device_count(nullptr, &count) != rocsparse_status_success) {
        found.problems.push_back({anysparse_get_last_error(),
                                  "Unset ANYSPARSE_BACKEND, or name a backend that is ready."});
        return;
    }
    try {
        found.default_backend = Handle().device().backend;
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): its device reports it
    }
}

void collect_problems(Findings& found) {
    // With one vendor's GPUs at work, the other's stack is beside the point.
    const bool uses_gpu = std::ranges::any_of(found.backends, [](const BackendFindings& backend) {
        return backend.name != "host" && !backend.devices.empty();
    });
    for (const BackendFindings& backend : found.backends) {
        if (backend.suspect && !uses_gpu)
            found.problems.push_back({backend.name + ": " + backend.info.detail, backend.advice});
        for (const DeviceFindings& device : backend.devices)
            for (const auto& [cause, advice] : device.problems)
                found.problems.push_back(
                    {backend.name + " device " + std::to_string(device.index) + ": " + cause,
                     advice});
    }
}

}  // namespace

Findings examine_machine() {
    Findings found;
    std::optional<PrivateComgrCache> cache;
    try {
        cache.emplace();  // before HIP starts comgr
    } catch (const std::system_error& error) {
        found.comgr.error =
            std::string("not examined, for want of a temporary directory: ") + error.what();
    }
    found.held_targets = anysparse_get_targets();
    find_default_backend(found);  // first, since a runtime that is loaded is preferred
    found.backends = {
        examine_gpus(
            {"hip", "/dev/kfd", "the HIP runtime", "HIP_VISIBLE_DEVICES and ROCR_VISIBLE_DEVICES"}),
        examine_gpus({"cuda", "/dev/nvidiactl", "the NVIDIA driver", "CUDA_VISIBLE_DEVICES"}),
        examine_backend("host")};
    if (cache) found.comgr = examine_comgr();
    collect_problems(found);
    return found;
}

const char* to_string(anysparse_backend_state state) {
    constexpr const char* names[] = {"ready", "absent", "no device", "broken"};
    return names[state];
}

}  // namespace anysparse::tool
