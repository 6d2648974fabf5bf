#include "common/gpu_runtime.hpp"

#include <dlfcn.h>

#include <chrono>
#include <stdexcept>

namespace anysparse::clients {
namespace {

// The same numbers in HIP and CUDA.
constexpr unsigned stream_non_blocking = 1, event_default = 0;
constexpr int capture_mode_global = 0;

}  // namespace

GpuRuntime::GpuRuntime(const Handle& handle) {
    const anysparse_device_info device = handle.device();
    if (*device.runtime == '\0') return;
    is_cuda_ = std::string_view(device.backend) == "cuda";
    library_ = dlopen(device.runtime, RTLD_NOW);  // never closed, as in the library
    if (!library_) throw std::runtime_error(dlerror());
}

template <class... Argument>
int (*GpuRuntime::find(Name name) const)(Argument...) {
    void* const function = dlsym(library_, is_cuda_ ? name.cuda : name.hip);
    if (!function) throw std::runtime_error(dlerror());
    return reinterpret_cast<int (*)(Argument...)>(function);
}

template <class... Argument>
void GpuRuntime::call(Name name, Argument... arguments) const {
    if (const int error = find<Argument...>(name)(arguments...))
        throw std::runtime_error(std::string(is_cuda_ ? name.cuda : name.hip) + " gave error " +
                                 std::to_string(error));
}

template <class... Argument>
GpuRuntime::Object GpuRuntime::create(Name constructor, Name destructor,
                                      Argument... arguments) const {
    const auto destroy = find<void*>(destructor);
    void* object = nullptr;
    call(constructor, &object, arguments...);
    return {object, destroy};
}

GpuRuntime::Stream GpuRuntime::create_stream() const {
    if (!is_gpu()) return nullptr;
    return std::static_pointer_cast<Stream::element_type>(
        create({"hipStreamCreateWithFlags", "cuStreamCreate"},
               {"hipStreamDestroy", "cuStreamDestroy_v2"}, stream_non_blocking));
}

double GpuRuntime::seconds(hipStream_t stream, const Work& work) const {
    if (!is_gpu()) {
        const auto start = std::chrono::steady_clock::now();
        work();
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    }
    constexpr Name make{"hipEventCreate", "cuEventCreate"};
    constexpr Name destroy{"hipEventDestroy", "cuEventDestroy_v2"};
    constexpr Name record{"hipEventRecord", "cuEventRecord"};
    const auto event = [&] {
        return is_cuda_ ? create(make, destroy, event_default) : create(make, destroy);
    };
    const Object start = event(), stop = event();
    call(record, start.get(), stream);
    work();
    call(record, stop.get(), stream);
    call({"hipEventSynchronize", "cuEventSynchronize"}, stop.get());
    float milliseconds = 0;
    call({"hipEventElapsedTime", "cuEventElapsedTime"}, &milliseconds, start.get(), stop.get());
    return milliseconds * 1e-3;
}

GpuRuntime::Work GpuRuntime::capture(hipStream_t stream, const Work& work) const {
    if (!is_gpu()) return work;
    constexpr Name end{"hipStreamEndCapture", "cuStreamEndCapture"};
    const auto destroy_graph = find<void*>({"hipGraphDestroy", "cuGraphDestroy"});
    void* captured = nullptr;
    call({"hipStreamBeginCapture", "cuStreamBeginCapture_v2"}, stream, capture_mode_global);
    try {
        work();
    } catch (...) {  // a capture that stays open would fail every later call
        if (find<hipStream_t, void**>(end)(stream, &captured) == 0) destroy_graph(captured);
        throw;
    }
    call(end, stream, &captured);
    const Object graph(captured, destroy_graph);

    constexpr Name instantiate{"hipGraphInstantiate", "cuGraphInstantiateWithFlags"};
    constexpr Name destroy{"hipGraphExecDestroy", "cuGraphExecDestroy"};
    const Object executable =
        is_cuda_ ? create(instantiate, destroy, captured, 0ULL)
                 : create(instantiate, destroy, captured, static_cast<void**>(nullptr),
                          static_cast<char*>(nullptr), std::size_t{0});
    return [runtime = *this, executable, stream] {
        runtime.call({"hipGraphLaunch", "cuGraphLaunch"}, executable.get(), stream);
    };
}

}  // namespace anysparse::clients
