#pragma once

#include "device/type_list.hpp"
#include "device/wide.hpp"
#include "ops/scalar.hpp"

// Adjacent values of a block as one element, so that the kernels for blocks of elements take a
// fraction of the loads and of the index arithmetic. Packed along its rows, a block takes packs of
// x and gives scalars. Packed along its columns, it takes scalars and gives packs of y.
namespace anysparse {

template <class E, int N>
struct alignas(N * sizeof(E)) Pack {
    E at[N];

    friend constexpr Pack operator+(Pack a, Pack b) { return a += b; }
    constexpr Pack& operator+=(Pack b) {
        UNROLL
        for (int i = 0; i < N; ++i)
            at[i] += b.at[i];
        return *this;
    }
};

template <class T>
struct Unpacked {
    using type = T;
};
template <class E, int N>
struct Unpacked<Pack<E, N>> {
    using type = E;
};

/// (matrix, x, y) for both ways to pack.
template <class E, int N>
using Packings = List<List<Pack<E, N>, Pack<E, N>, E>, List<Pack<E, N>, E, Pack<E, N>>>;
using PackedPrecisions = Concat<Packings<f32, 4>, Packings<f32, 2>, Packings<f64, 2>>;

template <class T, class E, int N>
constexpr T product(Pack<E, N> row, Pack<E, N> x) {
    E sum = row.at[0] * x.at[0];
    UNROLL
    for (int i = 1; i < N; ++i)
        sum += row.at[i] * x.at[i];
    return sum;
}

template <class T, class E, int N>
constexpr T product(Pack<E, N> column, E x) {
    UNROLL
    for (E& value : column.at)
        value *= x;
    return column;
}

template <class E, int N>
DEVICE Pack<E, N> load_once(const Pack<E, N>* address) {
    return bits_as<Pack<E, N>>(load_wide<N>(address->at));
}

template <class E, int N>
DEVICE Pack<E, N> load_coherent(Pack<E, N>* address) {
    Pack<E, N> pack;
    UNROLL
    for (int i = 0; i < N; ++i)
        pack.at[i] = load_coherent(address->at + i);
    return pack;
}

template <class T>
DEVICE void apply(Update<T> update, T* out, T sum) {
    update(out, sum);
}

template <class E, int N>
DEVICE void apply(Update<E> update, Pack<E, N>* out, Pack<E, N> sum) {
    Pack<E, N> result{};
    if (update.beta != 0) result = *out;
    UNROLL
    for (int i = 0; i < N; ++i)
        update(result.at + i, sum.at[i]);
    *out = result;
}

}  // namespace anysparse
