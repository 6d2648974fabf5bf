#pragma once

#include <charconv>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "rocsparse/rocsparse-types.h"

namespace anysparse {

/// A failure on its way to the C interface, which returns the status and keeps the message.
class Error : public std::runtime_error {
public:
    Error(rocsparse_status status, const std::string& message)
        : std::runtime_error(message), status_(status) {}

    rocsparse_status status() const { return status_; }

private:
    rocsparse_status status_;
};

/// Joins text, numbers and enumerators into one message. A real number gets the shortest text that
/// reads back as the same number.
template <class... Part>
std::string text(const Part&... parts) {
    std::string joined;
    const auto append = [&]<class P>(const P& part) {
        if constexpr (std::is_floating_point_v<P>) {
            char digits[32];
            joined.append(digits, std::to_chars(digits, digits + sizeof digits, part).ptr);
        } else if constexpr (std::is_integral_v<P> || std::is_enum_v<P>) {
            joined += std::to_string(+part);
        } else {
            joined += part;
        }
    };
    (append(parts), ...);
    return joined;
}

template <class... Part>
[[noreturn, gnu::cold, gnu::noinline]] void fail(rocsparse_status status, const Part&... parts) {
    throw Error(status, text(parts...));
}

}  // namespace anysparse
