#pragma once

#include "device/batch.hpp"
#include "device/host_vectors.hpp"
#include "ops/primitives/row_tiles.hpp"
#include "ops/scalar.hpp"

namespace anysparse {

/// How a CPU thread multiplies the rows that lie wholly in a tile by a vector. `entry(k)` is the
/// value of entry k, and `operand(columns[k])` its element of x. Entries count from the tile's
/// origin.
template <class Stored, class Entry, class Operand>
struct SerialRows {
    const Stored* columns;
    Entry entry;
    Operand operand;

    template <class I, class T>
    void multiply(const RowOffsets<I>& matrix, const RowTile<I>& tile, Update<T> update,
                  T* y) const {
        if (update.changes_nothing()) return;
        const i64 origin = i64{tile.origin()} + matrix.base;
        const auto start = [&](i64 row) -> i64 {
            const i64 k = matrix.offsets[row] - origin;
            // Narrow columns mean nothing outside their tile, even if the offsets were rewritten.
            return sizeof(Stored) < 4 ? min<u64>(k, tile.last()) : k;
        };
        const auto each_row = [&](auto store) {
            for (i64 row = tile.first_whole_row(), end = tile.end.row(); row < end; ++row)
                store(y + row, sum<T>(start(row), start(row + 1)));
        };
        // In short rows the choices of an update would cost as much as the sum.
        if (update.beta == T{} && update.alpha != T{})
            each_row([&](T* out, T total) { *out = update.alpha * total; });
        else
            each_row(update);
    }

private:
    template <class T>
    T sum(i64 k, i64 last) const {
        const auto term = [&](i64 at) { return product<T>(entry(at), operand(columns[at])); };
        constexpr bool in_pairs = sizeof(Stored) == 4 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__;
        if constexpr (in_pairs && std::is_floating_point_v<T>) {
            T total = 0;
            if (last - k >= 8) {
                Pair<T> even{}, odd{};
                for (; k + 3 < last; k += 4) {
                    even += two_terms<T>(k);
                    odd += two_terms<T>(k + 2);
                }
                total = (even + odd)[0] + (even + odd)[1];
            }
            for (; k < last; ++k)
                total += term(k);
            return total;
        } else {
            return sum_over(Range<i64>{k, last, 1}, term);
        }
    }

    template <class T>
    using Pair = typename HostVectorOf<T, 2 * sizeof(T)>::type;

    /// Loads are what bounds a long row, so two columns come in one, and two values in another.
    template <class T>
    Pair<T> two_terms(i64 k) const {
        u64 both;
        __builtin_memcpy(&both, columns + k, sizeof both);
        return Pair<T>{T(entry(k)), T(entry(k + 1))} *
               Pair<T>{T(operand(Stored(both))), T(operand(Stored(both >> 32)))};
    }
};

template <class Stored, class Entry, class Operand>
SerialRows(const Stored*, Entry, Operand) -> SerialRows<Stored, Entry, Operand>;

}  // namespace anysparse
