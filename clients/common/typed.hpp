#pragma once

#include "common/types.hpp"

#include <stdexcept>
#include <string>

/// The s, d, c or z form of a routine, by datatype: `TYPED(axpyi, type)(handle, nnz, ...)`.
#define TYPED(name, type)                                                                          \
    ::anysparse::clients::typed(type, rocsparse_s##name, rocsparse_d##name, rocsparse_c##name,     \
                                rocsparse_z##name)

namespace anysparse::clients {

/// A callable that passes its arguments to the form for `type`. Give nullptr for a missing form.
auto typed(rocsparse_datatype type, auto s, auto d, auto c, auto z) {
    return [=](const auto&... arguments) {
        const auto call = [&]<class Form>(Form form) -> rocsparse_status {
            if constexpr (std::is_null_pointer_v<Form>)
                throw std::invalid_argument(std::string("the routine has no form for ") +
                                            traits(type).name);
            else
                return form(arguments...);
        };
        switch (type) {
        case f32_r: return call(s);
        case f64_r: return call(d);
        case f32_c: return call(c);
        case f64_c: return call(z);
        default: return call(nullptr);
        }
    };
}

}  // namespace anysparse::clients
