#include "api/call.hpp"
#include "api/enumerators.hpp"
#include "api/objects.hpp"

namespace anysparse::api {
namespace {

struct StatusText {
    const char* name;
    const char* description;
};

StatusText text_of(const rocsparse_status& status) {
#define STATUS(name, description)                                                                  \
    case rocsparse_status_##name: return { "rocsparse_status_" #name, description                  \
        }
    switch (number_of(status)) {
        STATUS(success, "the call succeeded");
        STATUS(invalid_handle, "the handle is null");
        STATUS(not_implemented, "this combination of inputs is not supported");
        STATUS(invalid_pointer, "a required pointer is null or wrong");
        STATUS(invalid_size, "a size is negative or inconsistent");
        STATUS(memory_error, "an allocation failed");
        STATUS(internal_error, "the library or the device runtime failed");
        STATUS(invalid_value, "an argument is outside its range");
        STATUS(arch_mismatch, "the library holds no code for this device");
        STATUS(zero_pivot, "a diagonal entry is zero or missing");
        STATUS(not_initialized, "a descriptor or backend has not been set up");
        STATUS(type_mismatch, "the types of the operands disagree");
        STATUS(requires_sorted_storage, "the routine needs sorted indices");
        STATUS(thrown_exception, "an unexpected exception was caught");
        STATUS(continue, "nothing is wrong so far");
    default: return {"unknown status", "the value is not a rocsparse_status"};
    }
#undef STATUS
}

const char* get_status_name(rocsparse_status status) {
    return text_of(status).name;
}

const char* get_status_description(rocsparse_status status) {
    return text_of(status).description;
}

const char* error_get_message(rocsparse_error error) {
    return error ? error->message : "";
}

void destroy_error(rocsparse_error error) {
    delete error;
}

}  // namespace
}  // namespace anysparse::api

#include "exports/auxiliary/status.inc"
