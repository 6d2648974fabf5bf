#pragma once

#include "common/handle.hpp"

#include <functional>

namespace anysparse::clients {

/// Streams, timing and graphs from the runtime under a handle, HIP or CUDA alike. A failed call
/// throws std::runtime_error. The handle's device must be current.
class GpuRuntime {
public:
    using Work = std::function<void()>;
    using Stream = std::shared_ptr<std::remove_pointer_t<hipStream_t>>;

    explicit GpuRuntime(const Handle& handle);

    bool is_gpu() const { return library_ != nullptr; }

    /// A stream that does not wait for the default one. Null on the CPU.
    Stream create_stream() const;

    /// The seconds that the device takes for what `work` queues on `stream`, between two events.
    /// On the CPU, the time by the wall clock.
    double seconds(hipStream_t stream, const Work& work) const;

    /// Captures what `work` queues on `stream`, which is not the default one, in global mode. The
    /// result launches the graph on that stream. On the CPU it is `work` itself.
    Work capture(hipStream_t stream, const Work& work) const;

private:
    struct Name {
        const char *hip, *cuda;
    };
    using Object = std::shared_ptr<void>;

    template <class... Argument>
    int (*find(Name name) const)(Argument...);
    template <class... Argument>
    void call(Name name, Argument... arguments) const;
    template <class... Argument>
    Object create(Name constructor, Name destructor, Argument... arguments) const;

    void* library_ = nullptr;
    bool is_cuda_ = false;
};

}  // namespace anysparse::clients
