#include "common/types.hpp"

#include <bit>
#include <cfloat>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace anysparse::clients {
namespace {

struct Bfloat16 {
    std::uint16_t upper_bits;

    Bfloat16() = default;
    explicit Bfloat16(double value) {
        const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(value));
        upper_bits = (bits + 0x7fffU + (bits >> 16 & 1U)) >> 16;  // to nearest, ties to even
    }
    explicit operator double() const {
        return std::bit_cast<float>(std::uint32_t{upper_bits} << 16);
    }
};

/// Calls `body` with a zero of the C++ type that `type` names.
auto with_type(rocsparse_datatype type, auto body) {
    switch (type) {
    case f16_r: return body(_Float16{});
    case bf16_r: return body(Bfloat16{});
    case f32_r: return body(float{});
    case f64_r: return body(double{});
    case f32_c: return body(std::complex<float>{});
    case f64_c: return body(std::complex<double>{});
    case i8_r: return body(std::int8_t{});
    case u8_r: return body(std::uint8_t{});
    case i32_r: return body(std::int32_t{});
    case u32_r: return body(std::uint32_t{});
    }
    throw std::invalid_argument("unknown datatype");
}

template <class T>
concept Complex = requires(T value) { value.imag(); };

}  // namespace

const TypeTraits& traits(rocsparse_datatype type) {
    static constexpr std::pair<rocsparse_datatype, TypeTraits> table[]{
        {f32_r, {"f32_r", 4, 24, FLT_MIN}},
        {f64_r, {"f64_r", 8, 53, DBL_MIN}},
        {f32_c, {"f32_c", 8, 24, FLT_MIN, true}},
        {f64_c, {"f64_c", 16, 53, DBL_MIN, true}},
        {f16_r, {"f16_r", 2, 11, 0x1p-14}},
        {bf16_r, {"bf16_r", 2, 8, FLT_MIN}},
        {i8_r, {"i8_r", 1, 7}},
        {u8_r, {"u8_r", 1, 8, 0, false, false}},
        {i32_r, {"i32_r", 4, 31}},
        {u32_r, {"u32_r", 4, 32, 0, false, false}}};
    for (const auto& [tag, entry] : table)
        if (tag == type) return entry;
    throw std::invalid_argument("unknown datatype");
}

const TypeTraits& traits(rocsparse_indextype type) {
    static constexpr TypeTraits narrow{"i32", 4, 31}, wide{"i64", 8, 63};
    if (type != index32 && type != index64) throw std::invalid_argument("unknown index type");
    return type == index32 ? narrow : wide;
}

void store(rocsparse_datatype type, Number value, void* to) {
    with_type(type, [&]<class T>(T element) {
        if constexpr (Complex<T>)
            element = T(value);
        else if (!std::is_integral_v<T> || !std::isnan(value.real()))
            element = T(value.real());
        std::memcpy(to, &element, sizeof element);
    });
}

Number load(rocsparse_datatype type, const void* from) {
    return with_type(type, [&]<class T>(T element) {
        std::memcpy(&element, from, sizeof element);
        if constexpr (Complex<T>)
            return Number(element);
        else
            return Number(static_cast<double>(element));
    });
}

Number rounded(rocsparse_datatype type, Number value) {
    std::byte stored[sizeof(Number)];
    store(type, value, stored);
    return load(type, stored);
}

}  // namespace anysparse::clients
