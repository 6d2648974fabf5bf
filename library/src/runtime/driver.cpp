#include "runtime/driver.hpp"

#include "runtime/error.hpp"

namespace anysparse {

std::string Driver::describe(int code) const {
    const char* name = nullptr;
    if (vendor == Vendor::nvidia)
        DriverCall<int, const char**>(*this, "cuGetErrorName").attempt(code, &name);
    else if (void* get_name = library.find("hipGetErrorName"))
        name = reinterpret_cast<const char* (*)(int)>(get_name)(code);
    return text(name ? name : "error", " (", code, ")");
}

void Driver::fail_call(const char* name, int code) const {
    if (code == absent_function)
        fail(rocsparse_status_not_initialized, library.path(), " has no function ", name,
             ": the runtime is too old");
    fail(code == out_of_memory ? rocsparse_status_memory_error : rocsparse_status_internal_error,
         name, " failed: ", describe(code));
}

}  // namespace anysparse
