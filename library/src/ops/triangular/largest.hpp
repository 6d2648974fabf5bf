#pragma once

#include "device/atomics.hpp"
#include "device/reciprocal.hpp"

namespace anysparse {

/// The largest of some magnitudes, NaN above all. It starts as all ones.
class Largest {
public:
    /// Magnitudes are ordered as their bits are.
    template <class T>
    DEVICE static u64 key(T value) {
        return bits_as<u64, f64>(magnitude(value)) & ~u64{0} >> 1;
    }

    /// Every lane of the wave must call it.
    DEVICE void raise(auto wave, u64 to_key) {
        to_key = wave.reduce(to_key, [](u64 a, u64 b) { return max(a, b); });
        if (wave.leads()) atomic_min(&complement_, ~to_key);
    }

    f64 value() const { return bits_as<f64>(~complement_); }

private:
    u64 complement_;
};

}  // namespace anysparse
