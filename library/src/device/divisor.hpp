#pragma once

#include "device/platform.hpp"

namespace anysparse {

/// Divides by a positive number that the host knows, with a multiplication and a shift.
class Divisor {
public:
    explicit constexpr Divisor(int divisor)
        : shift_(31 + bit_width(divisor - 1)),
          multiplier_(((u64{1} << shift_) + divisor - 1) / divisor) {}

    /// Exact for every `n` that is not negative.
    friend constexpr int operator/(int n, Divisor d) {
        return u64{static_cast<u32>(n)} * d.multiplier_ >> d.shift_;
    }

private:
    int shift_;
    u32 multiplier_;
};

}  // namespace anysparse
