#include "common/random.hpp"

#include <array>
#include <cmath>

namespace anysparse::clients {

std::uint64_t random_bits(std::uint64_t seed, std::uint64_t counter) {
    // SplitMix64, with a stream for each seed.
    std::uint64_t bits = (counter + 1) * 0x9e3779b97f4a7c15U + seed * 0xd1342543de82ef95U;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

ValueAt random_values(rocsparse_datatype type, std::uint64_t seed, Data data) {
    const TypeTraits& of = traits(type);
    const double unit = std::ldexp(1.0, -of.digits);
    const auto draw = [&of, unit, seed, data](i64 counter) {
        const std::uint64_t bits = random_bits(seed, counter), upper = bits >> 1;
        if (data == Data::non_finite && !of.is_integer() && upper % 97 == 0)
            return std::array<double, 3>{NAN, INFINITY, -INFINITY}[upper % 3];
        const double magnitude = data == Data::integers ? 1 + upper % 3
                                 : of.is_integer()      ? 1 + upper % 127
                                                        : 0.5 + unit * (upper >> (64 - of.digits));
        return of.is_signed && (bits & 1) != 0 ? -magnitude : magnitude;
    };
    return [&of, draw](i64 k) { return Number(draw(2 * k), of.is_complex ? draw(2 * k + 1) : 0); };
}

}  // namespace anysparse::clients
