#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// Each call queues a kernel over `size` elements on another stream, and then makes a handle. If
/// that waited for the device, a call would take as long as the kernel.
ROUTINE(create_handle) {
    const Handle busy;
    const GpuRuntime::Stream stream = GpuRuntime(busy).create_stream();
    check(rocsparse_set_stream(busy, stream.get()));
    const DeviceArray written(busy, i32_r, a.size);
    const auto call = [&] {
        check(rocsparse_create_identity_permutation(busy, a.size, written));
        const Handle made;
        return rocsparse_status_success;
    };
    trial.run({}, call, [] {});
}

}  // namespace
}  // namespace anysparse::clients
