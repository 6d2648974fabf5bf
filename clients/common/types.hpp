#pragma once

/// \file
/// Value and index types as run-time tags. On the host every value is a Number and every index an
/// i64, so that client code needs no templates.

#include <rocsparse/rocsparse-types.h>

#include <complex>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

namespace anysparse::clients {

using i64 = std::int64_t;
using Number = std::complex<double>;
using Values = std::vector<Number>;
using Indices = std::vector<i64>;

/// The element at a position of an array. It may be called from several threads.
using ValueAt = std::function<Number(i64)>;

inline constexpr auto f16_r = rocsparse_datatype_f16_r, bf16_r = rocsparse_datatype_bf16_r,
                      f32_r = rocsparse_datatype_f32_r, f64_r = rocsparse_datatype_f64_r,
                      f32_c = rocsparse_datatype_f32_c, f64_c = rocsparse_datatype_f64_c,
                      i8_r = rocsparse_datatype_i8_r, u8_r = rocsparse_datatype_u8_r,
                      i32_r = rocsparse_datatype_i32_r, u32_r = rocsparse_datatype_u32_r;
inline constexpr auto index32 = rocsparse_indextype_i32, index64 = rocsparse_indextype_i64;

struct TypeTraits {
    const char* name;
    std::size_t size;
    int digits;  ///< Bits of precision: every integer below 2^digits in range is exact.
    double smallest_normal = 0;  ///< 0 for an integer type.
    bool is_complex = false;
    bool is_signed = true;

    bool is_integer() const { return smallest_normal == 0; }
    std::size_t alignment() const { return is_complex ? size / 2 : size; }
};

const TypeTraits& traits(rocsparse_datatype type);
const TypeTraits& traits(rocsparse_indextype type);

/// Writes `value` as `type`. A real type drops the imaginary part; an integer type stores NaN as 0.
void store(rocsparse_datatype type, Number value, void* to);

Number load(rocsparse_datatype type, const void* from);

/// `value` as it is after being stored as `type`.
Number rounded(rocsparse_datatype type, Number value);

}  // namespace anysparse::clients
