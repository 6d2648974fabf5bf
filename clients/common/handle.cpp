#include "common/handle.hpp"

namespace anysparse::clients {

CallError::CallError(rocsparse_status returned)
    : std::runtime_error(std::string(anysparse_get_last_error()) + " (status " +
                         std::to_string(returned) + ")"),
      status(returned) {}

void check(rocsparse_status status) {
    if (status != rocsparse_status_success) throw CallError(status);
}

anysparse_device_info Handle::device() const {
    anysparse_device_info info{};
    check(anysparse_get_device_info(*this, &info));
    return info;
}

std::string Handle::describe() const {
    const anysparse_device_info info = device();
    return std::string("Backend ") + info.backend + ", device " + info.name + " (" + info.target +
           ", " + std::to_string(info.processors) + " processors)";
}

}  // namespace anysparse::clients
