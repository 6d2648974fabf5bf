#include "api/call_text.hpp"

#include <sstream>

#include "api/objects.hpp"
#include "runtime/error.hpp"

namespace anysparse::api {
namespace {

struct Value {
    std::string text;
    std::string imaginary = {};  // of a complex number
    bool is_address = false;
};

template <class R>
Value number(R value) {
    return {text(value)};
}

template <class R>
Value number(Complex<R> value) {
    return {number(value.re).text, number(value.im).text};
}

Value address(const void* pointer) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "0x%jx", reinterpret_cast<std::uintmax_t>(pointer));
    return {.text = digits, .is_address = true};
}

template <class T>
Value scalar(rocsparse_handle handle, const void* pointer) {
    const bool readable = pointer && handle && !handle->device_scalars;
    return readable ? number(*static_cast<const T*>(pointer)) : address(pointer);
}

Value operation(int value) {
    switch (value) {
    case rocsparse_operation_none: return {"N"};
    case rocsparse_operation_transpose: return {"T"};
    case rocsparse_operation_conjugate_transpose: return {"C"};
    default: return number(value);
    }
}

}  // namespace

CallText::CallText(const char* parameters, std::va_list arguments) {
    const auto next = [&](char kind) {
        switch (kind) {
        case 'h': return address(handle = va_arg(arguments, rocsparse_handle));
        case 'o': return operation(va_arg(arguments, int));
        case 'i': return number(va_arg(arguments, int));
        case 'l': return number(va_arg(arguments, i64));
        case 'r': return number(va_arg(arguments, double));
        case 'x': return number(c64{va_arg(arguments, double), va_arg(arguments, double)});
        case 's': return scalar<f32>(handle, va_arg(arguments, const void*));
        case 'd': return scalar<f64>(handle, va_arg(arguments, const void*));
        case 'c': return scalar<c32>(handle, va_arg(arguments, const void*));
        case 'z': return scalar<c64>(handle, va_arg(arguments, const void*));
        default: return address(va_arg(arguments, const void*));
        }
    };
    std::istringstream words(parameters);
    char kind = 0;
    for (std::string name, flag; words >> kind >> name >> flag;) {
        const auto [value, imaginary, is_address] = next(kind);
        const bool real = imaginary.empty();
        named_values += text(",", name, "=", value);
        if (!real) named_values += text(imaginary.starts_with('-') ? "" : "+", imaginary, "i");
        if (flag == "." || is_address) continue;
        bench_flags += text(" ", flag, " ", value);
        if (!real) bench_flags += text(" ", flag, "i ", imaginary);
    }
}

}  // namespace anysparse::api
