#pragma once

#include "device/loads.hpp"
#include "device/range.hpp"

namespace anysparse {

/// Up to `Depth` consecutive steps of a thread's range, taken one stage at a time. A GPU thread
/// stalls at the first use of a load, so issuing a whole stage first keeps `Depth` loads in flight.
template <int Depth, class I>
class Batch {
public:
    template <class T>
    struct Registers {
        T at[Depth];
    };

    DEVICE explicit Batch(Range<I> rest) : rest_(rest) {}

    /// load_once(array + k) for each step k, and `padding` for steps past the end.
    template <class T>
    DEVICE Registers<T> load(const T* array, T padding = {}) const {
        Registers<T> results;
        UNROLL
        for (int i = 0; i < Depth; ++i) {
            results.at[i] = padding;
            if (step(i) < rest_.last)
                results.at[i] = load_once(array + rest_.first + i * rest_.step);
        }
        return results;
    }

    /// All `Depth` steps, those past the end too. Where padding is harmless, this saves the checks.
    DEVICE Batch padded() const { return Batch({rest_.first, step(Depth), rest_.step}); }

    /// stage(k, inputs at k...) for each step k, keeping the results.
    template <class... T>
    DEVICE auto map(auto stage, const Registers<T>&... inputs) const {
        Registers<decltype(stage(I{}, inputs.at[0]...))> results{};
        UNROLL
        for (int i = 0; i < Depth; ++i)
            if (step(i) < rest_.last) results.at[i] = stage(step(i), inputs.at[i]...);
        return results;
    }

    /// As `map`, for a stage with no result.
    template <class... T>
    DEVICE void each(auto stage, const Registers<T>&... inputs) const {
        UNROLL
        for (int i = 0; i < Depth; ++i)
            if (step(i) < rest_.last) stage(step(i), inputs.at[i]...);
    }

    // A batch is its own iterator: see `batches`.
    DEVICE Batch begin() const { return *this; }
    DEVICE I end() const { return rest_.last; }
    DEVICE Batch operator*() const { return *this; }
    DEVICE void operator++() { rest_.first = step(Depth); }
    DEVICE bool operator!=(I limit) const { return rest_.first < limit; }

private:
    DEVICE I step(int i) const { return rest_.first + i * rest_.step; }

    Range<I> rest_;
};

constexpr int batch_depth([[maybe_unused]] int on_gpu) {
#if defined(ANYSPARSE_GPU) || defined(ANYSPARSE_SIMULATED)
    return on_gpu;
#else
    return 1;  // a CPU overlaps loads by itself
#endif
}

/// `for (auto batch : batches<4>(range))` covers the range four steps at a time.
template <int Depth, class I>
DEVICE auto batches(Range<I> range) {
    return Batch<batch_depth(Depth), I>(range);
}

/// The sum of term(k) over a range, in a fixed order that keeps four terms in flight.
template <class I>
DEVICE auto sum_over(Range<I> range, auto term) {
    decltype(term(I{})) sum{};
    const I step = range.step;
    I k = range.first;
    for (; k + 3 * step < range.last; k += 4 * step)
        sum += (term(k) + term(k + step)) + (term(k + 2 * step) + term(k + 3 * step));
    UNROLL
    for (int i = 0; i < 3; ++i)
        if (k + i * step < range.last) sum += term(k + i * step);
    return sum;
}

}  // namespace anysparse
