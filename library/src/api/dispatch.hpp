#pragma once

#include <tuple>

#include "ops/variants.hpp"
#include "runtime/error.hpp"

// From the run-time type tags of the generic interface to template arguments.
namespace anysparse::api {

/// Every type that a rocsparse_datatype names.
using EveryValue = Concat<Values, List<f16, bf16, i8, u8, i32, u32>>;

template <class T>
constexpr bool names_type(rocsparse_indextype tag) {
    return tag == (sizeof(T) == 4 ? rocsparse_indextype_i32 : rocsparse_indextype_i64);
}

template <class T>
constexpr bool names_type(rocsparse_datatype tag) {
    switch (tag) {
    case rocsparse_datatype_f16_r: return std::is_same_v<T, f16>;
    case rocsparse_datatype_bf16_r: return std::is_same_v<T, bf16>;
    case rocsparse_datatype_f32_r: return std::is_same_v<T, f32>;
    case rocsparse_datatype_f64_r: return std::is_same_v<T, f64>;
    case rocsparse_datatype_f32_c: return std::is_same_v<T, c32>;
    case rocsparse_datatype_f64_c: return std::is_same_v<T, c64>;
    case rocsparse_datatype_i8_r: return std::is_same_v<T, i8>;
    case rocsparse_datatype_u8_r: return std::is_same_v<T, u8>;
    case rocsparse_datatype_i32_r: return std::is_same_v<T, i32>;
    case rocsparse_datatype_u32_r: return std::is_same_v<T, u32>;
    }
    return false;
}

/// For messages: "i32", "f64_c".
const char* name_of(rocsparse_indextype tag);
const char* name_of(rocsparse_datatype tag);

namespace detail {

template <class... T, class... Tag>
bool call_if_named(List<T...>, auto& body, Tag... tags) {
    if (!(names_type<T>(tags) && ...)) return false;
    body.template operator()<T...>();
    return true;
}

template <class... Combination>
bool call_named(List<Combination...>, auto& body, auto... tags) {
    return (call_if_named(Combination{}, body, tags...) || ...);
}

}  // namespace detail

/// Calls `body.operator()<T...>()` with the types that `tags` name, which must be one of
/// Each<List, Axes...>. Any other combination is not_implemented.
template <class... Axes, class... Tag>
void dispatch(std::tuple<Tag...> tags, auto body) {
    std::apply(
        [&](Tag... tag) {
            if (!detail::call_named(Each<List, Axes...>{}, body, tag...))
                fail(rocsparse_status_not_implemented, "no support for the combination of types",
                     text(" ", name_of(tag))...);
        },
        tags);
}

}  // namespace anysparse::api
