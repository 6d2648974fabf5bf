#pragma once

#include "device/atomics.hpp"
#include "ops/any_pattern.hpp"
#include "ops/variants.hpp"

// These kernels read inside their arrays whatever those hold.
namespace anysparse {

/// The gravest first.
enum class Fault : u8 { offsets, index, order, duplicate, triangle, nan, infinity, none };

/// Keeps the gravest fault that any thread finds. It starts with all bits set.
struct Verdict {
    u64* gravest;

    DEVICE void report(Fault fault) const {
        if (fault != Fault::none) atomic_min(gravest, u64(fault));
    }
};

/// ELL slots, stored slot by slot.
struct EllSlots {
    i64 size = 0;
    IndicesIn columns{};

    DEVICE bool is_padding(i64 k) const { return columns[k] == -1 - columns.base; }
};

/// What a pattern is meant to be.
struct PatternRules {
    bool sorted;
    enum class Fill : u8 { any, lower, upper } fill;
};

/// The entries are numbered through the ELL slots and then through the rest; HYB has both.
struct InspectPattern {
    static constexpr int threads = 256;

    EllSlots ell;
    AnyPattern pattern;
    PatternRules rules;
    i64* table;  // of entries, by position, and -1 elsewhere; null if order shows every duplicate
    i64 table_size;
    Verdict verdict;

    DEVICE void operator()(auto block) const {
        Fault fault = Fault::none;
        if (pattern.offsets)
            for (auto row : block.items(pattern.rows + 1))
                if (!is_right_offset(row)) fault = Fault::offsets;
        for (auto k : block.items(ell.size + pattern.nnz))
            if (k >= ell.size || !ell.is_padding(k)) fault = min(fault, inspect(k));
        verdict.report(fault);
    }

private:
    struct Position {
        i64 row, column;
    };

    DEVICE bool is_right_offset(i64 row) const {
        const i64 offset = pattern.offsets[row];
        return (row == 0 ? offset == 0 : offset >= pattern.offsets[row - 1]) &&
               (row < pattern.rows || offset == pattern.nnz);
    }

    DEVICE Position position(i64 k) const {
        if (k < ell.size) return {k % pattern.rows, ell.columns[k]};
        return {pattern.row(k - ell.size), pattern.columns[k - ell.size]};
    }

    DEVICE Fault inspect(i64 k) const {
        using enum PatternRules::Fill;
        const Position at = position(k);
        if (!pattern.contains(at.row, at.column)) return Fault::index;
        const Fault of_order = rules.sorted ? compare_with_previous(k, at) : Fault::none;
        if (of_order != Fault::none) return of_order;
        if (table && !insert(k, at)) return Fault::duplicate;
        const bool misplaced =
            rules.fill == lower ? at.column > at.row : rules.fill == upper && at.column < at.row;
        return misplaced ? Fault::triangle : Fault::none;
    }

    DEVICE Fault compare_with_previous(i64 k, Position at) const {
        const i64 previous = k < ell.size ? k - pattern.rows : k - 1;
        if (previous < 0 || k == ell.size) return Fault::none;
        if (k < ell.size && ell.is_padding(previous)) return Fault::order;
        const Position before = position(previous);
        if (before.row != at.row) return before.row < at.row ? Fault::none : Fault::order;
        if (before.column == at.column) return Fault::duplicate;
        return before.column < at.column ? Fault::none : Fault::order;
    }

    /// False if the table has another entry at this position.
    DEVICE bool insert(i64 k, Position at) const {
        constexpr u64 golden_ratio = 0x9e3779b97f4a7c15;
        u64 hash = u64(at.row) * golden_ratio + u64(at.column);
        hash = (hash ^ hash >> 32) * golden_ratio;
        for (i64 slot = (hash ^ hash >> 32) % u64(table_size);; slot = (slot + 1) % table_size) {
            const i64 occupant = compare_and_swap(table + slot, -1, k);
            if (occupant < 0) return true;
            const Position other = position(occupant);
            if (other.row == at.row && other.column == at.column) return false;
        }
    }
};

/// A complex value is two `parts`.
template <class R>
struct InspectValues {
    static constexpr int threads = 256;

    i64 size;
    int parts;
    const R* values;
    EllSlots ell;  // if the values are ELL's, whose padding may hold anything
    Verdict verdict;

    DEVICE void operator()(auto block) const {
        Fault fault = Fault::none;
        for (auto k : block.items(size)) {
            if (ell.columns && ell.is_padding(k)) continue;
            for (int part = 0; part < parts; ++part) {
                const R value = values[k * parts + part];
                if (__builtin_isnan(value)) fault = Fault::nan;
                if (__builtin_isinf(value)) fault = min(fault, Fault::infinity);
            }
        }
        verdict.report(fault);
    }
};

using InspectionKernels = Concat<List<InspectPattern>, Each<InspectValues, List<f32, f64>>>;

}  // namespace anysparse
