#pragma once

#include "ops/primitives/scratch.hpp"
#include "ops/utility/inspection_kernels.hpp"

namespace anysparse::ops {

/// The values of a matrix, of any of the types in `Values`.
struct AnyValues {
    const void* data = nullptr;
    i64 size = 0;
    bool is_double = false, has_two_parts = false;

    template <class T>
    static AnyValues of(const T* values, i64 size) {
        return {values, size, sizeof(Real<T>) == 8, is_complex<T>};
    }
};

/// A matrix of any format that may be malformed. Blocks count as entries of `pattern`.
struct SuspectMatrix {
    AnyPattern pattern;
    AnyValues values{};
    EllSlots ell{};
    AnyValues ell_values{};
};

/// Looks for faults in a matrix. See scratch.hpp for how to make one.
class Inspection {
public:
    Inspection(Scratch& scratch, const SuspectMatrix& matrix, PatternRules rules)
        : matrix_(matrix), rules_(rules), verdict_{scratch.take<u64>(1)},
          table_size_(rules.sorted && (matrix.ell.size == 0 || matrix.pattern.nnz == 0)
                          ? 0
                          : 2 * (matrix.ell.size + matrix.pattern.nnz)),
          table_(table_size_ ? scratch.take<i64>(table_size_) : nullptr) {}

    /// The gravest fault. Waits for the stream.
    Fault run(Context& ctx) const {
        const AnyPattern& pattern = matrix_.pattern;
        ctx.fill_bytes(verdict_.gravest, 0xff, 1);
        ctx.fill_bytes(table_, 0xff, table_size_);
        ctx.launch(
            Items{max(pattern.offsets ? pattern.rows + 1 : 0, matrix_.ell.size + pattern.nnz)},
            InspectPattern{matrix_.ell, pattern, rules_, table_, table_size_, verdict_});
        inspect(ctx, matrix_.values, {});
        inspect(ctx, matrix_.ell_values, matrix_.ell);
        return Fault(min(ctx.read(verdict_.gravest), u64(Fault::none)));
    }

private:
    void inspect(Context& ctx, AnyValues values, EllSlots ell) const {
        const auto launch = [&]<class R>(const R* parts) {
            ctx.launch(
                Items{values.size},
                InspectValues<R>{values.size, values.has_two_parts ? 2 : 1, parts, ell, verdict_});
        };
        if (values.is_double)
            launch(static_cast<const f64*>(values.data));
        else
            launch(static_cast<const f32*>(values.data));
    }

    SuspectMatrix matrix_;
    PatternRules rules_;
    Verdict verdict_;
    i64 table_size_;
    i64* table_;
};

}  // namespace anysparse::ops
