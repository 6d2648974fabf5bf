#pragma once

#include "device/batch.hpp"
#include "ops/primitives/tile_rows.hpp"
#include "ops/scalar.hpp"

namespace anysparse {

/// The end of a product with a vector: adds up term_at(k) over each row of a tile, in a fixed
/// order, and updates y. `rows` is a TileRows.
template <class T, class Term>
struct RowSums {
    Update<T> update;
    T* y;
    Term term_at;

    DEVICE void store_whole(auto& rows) const {
        if (update.changes_nothing()) return;
        rows.each_whole([&](auto group, auto piece) {
            const T sum = sum_of(group, piece);
            if (piece.present && group.leads()) update(y + piece.row, sum);
        });
    }

    /// finish(wave, row, sum) is true for the one piece of a row that gets the total.
    DEVICE void store_split(const auto& rows, auto finish) const {
        if (update.changes_nothing()) return;
        rows.each_split([&](auto wave, auto piece) {
            T sum = sum_of(wave, piece);
            if (finish(wave, piece.row, sum) && wave.leads()) update(y + piece.row, sum);
        });
    }

private:
    DEVICE T sum_of(auto group, auto piece) const {
        return group.sum(sum_over(group.lanes(piece.first, piece.last), term_at));
    }
};

template <class T>
DEVICE auto row_sums(Update<T> update, T* y, auto term_at) {
    return RowSums<T, decltype(term_at)>{update, y, term_at};
}

}  // namespace anysparse
