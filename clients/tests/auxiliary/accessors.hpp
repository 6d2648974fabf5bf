#pragma once

/// \file
/// What the tests of descriptors share. Descriptors never read their arrays, so these have none.

#include "tests/suite.hpp"

#include <bit>

namespace anysparse::clients {

inline constexpr auto base0 = rocsparse_index_base_zero, base1 = rocsparse_index_base_one;
inline constexpr auto invalid_size = rocsparse_status_invalid_size,
                      invalid_value = rocsparse_status_invalid_value,
                      invalid_pointer = rocsparse_status_invalid_pointer;

/// An address that faults if it is read, and that differs for each positive `number`.
inline void* address(int number) {
    return std::bit_cast<void*>(std::uintptr_t{16} * number);
}

/// The address of `variable`, as an output of either a const or a mutable function.
inline AnyPointer to(auto& variable) {
    return {static_cast<void*>(&variable)};
}

/// What `getter(descr, &result)` gives.
template <class T, class Descr>
T got(rocsparse_status (*getter)(Descr, T*), std::type_identity_t<Descr> descr) {
    T result{};
    check(getter(descr, &result));
    return result;
}

}  // namespace anysparse::clients
