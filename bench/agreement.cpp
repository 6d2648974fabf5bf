#include "agreement.hpp"

#include <algorithm>
#include <cmath>

namespace anysparse::bench {

using namespace clients;

Values sample(const Handle& handle, const DeviceArray& array) {
    constexpr i64 runs = 64, run_length = 1 << 11;
    if (array.size() <= runs * run_length) return array.read();
    const std::size_t size = traits(array.type()).size;
    Values values;
    values.reserve(runs * run_length);
    Bytes bytes(run_length * size);
    for (i64 run = 0; run < runs; ++run) {
        const i64 first = (array.size() - run_length) * run / (runs - 1);
        const std::byte* const from = array;
        check(anysparse_memcpy(handle, bytes.data(), from + first * size, bytes.size()));
        for (i64 i = 0; i < run_length; ++i)
            values.push_back(load(array.type(), &bytes[i * size]));
    }
    return values;
}

double relative_difference(const Values& a, const Values& b) {
    double largest = 0, difference = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double apart = std::norm(a[i] - b[i]);
        if (!std::isfinite(apart)) return apart;
        largest = std::max(largest, std::norm(b[i]));
        difference = std::max(difference, apart);
    }
    return difference == 0 ? 0 : std::sqrt(difference / largest);
}

void require_small(double difference, rocsparse_datatype type, const std::string& rival) {
    if (!(difference <= std::exp2(-traits(type).digits / 2.0)))
        throw std::runtime_error("the result differs from " + rival + "'s by " +
                                 std::to_string(difference));
}

}  // namespace anysparse::bench
