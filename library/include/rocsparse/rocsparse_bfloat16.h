/// \file
/// The bfloat16 type: a plain struct, or a class of the same layout in HIP C++14 and later.

#ifndef ROCSPARSE_BFLOAT16_H
#define ROCSPARSE_BFLOAT16_H

#include <stdint.h>

#include "internal/types/host-device.h"

#ifndef ROCSPARSE_HOST_DEVICE

/// A 16-bit number with the range of a float and 8 bits of precision.
typedef struct {
    uint16_t data;  ///< The upper half of the bits of a float.
} rocsparse_bfloat16;

#else

/// A 16-bit number with the range of a float and 8 bits of precision.
/// It converts to float implicitly, so arithmetic and comparisons are those of float.
class rocsparse_bfloat16 {
public:
    uint16_t data;  ///< The upper half of the bits of a float.

    rocsparse_bfloat16() = default;

    /// Rounds to the nearest number, ties to even. NaN stays NaN.
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16(float value) {
        uint32_t bits;
        __builtin_memcpy(&bits, &value, sizeof bits);
        const bool is_nan = (bits & 0x7fffffffu) > 0x7f800000u;
        bits = is_nan ? bits | 0x00400000u : bits + 0x7fffu + (bits >> 16 & 1u);
        data = uint16_t(bits >> 16);
    }

    ROCSPARSE_HOST_DEVICE operator float() const {
        const uint32_t bits = uint32_t(data) << 16;
        float value;
        __builtin_memcpy(&value, &bits, sizeof value);
        return value;
    }

    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16& operator+=(float b) { return *this = *this + b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16& operator-=(float b) { return *this = *this - b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16& operator*=(float b) { return *this = *this * b; }
    ROCSPARSE_HOST_DEVICE rocsparse_bfloat16& operator/=(float b) { return *this = *this / b; }
};

#endif

#endif
