#pragma once

#include <cstdarg>
#include <string>

#include "rocsparse/rocsparse-types.h"

namespace anysparse::api {

/// A call's arguments, read as start_watch describes them.
struct CallText {
    CallText(const char* parameters, std::va_list arguments);

    rocsparse_handle handle = nullptr;
    std::string named_values;  // each as ",name=value"
    std::string bench_flags;   // each after a space
};

}  // namespace anysparse::api
