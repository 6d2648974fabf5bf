#pragma once

#include "common/types.hpp"

#include <stdexcept>
#include <string>

/// The s, d, c or z form of a routine, by datatype: `TYPED(axpyi, type)(handle, nnz, ...)`.
#define TYPED(name, type)                                                                          \
    ::anysparse::clients::typed(type, rocsparse_s##name, rocsparse_d##name, rocsparse_c##name,     \
                                rocsparse_z##name)

/// The same for a routine that has only the s and d forms.
#define REAL_TYPED(name, type)                                                                     \
    ::anysparse::clients::typed(type, rocsparse_s##name, rocsparse_d##name, nullptr, nullptr)

namespace anysparse::clients {

/// A scalar for any typed routine that takes one by value.
struct ByValue {
    Number value;

    operator float() const { return static_cast<float>(value.real()); }
    operator double() const { return value.real(); }
    operator rocsparse_float_complex() const { return {*this, static_cast<float>(value.imag())}; }
    operator rocsparse_double_complex() const { return {value.real(), value.imag()}; }
};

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
