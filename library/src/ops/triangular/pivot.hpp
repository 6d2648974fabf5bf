#pragma once

#include "runtime/context.hpp"

namespace anysparse::ops {

/// The lowest row, in the matrix's base, in which the last analysis or computation met a zero
/// pivot. It is a word of device memory, so that kernels can lower it and graphs can hold it.
class Pivot {
public:
    static constexpr u64 none = ~u64{0};

    Pivot() = default;
    Pivot(const Pivot& other) { *this = other; }

    /// A copy has a word of its own.
    Pivot& operator=(const Pivot& other) {
        if (this == &other) return *this;
        word_.reset();
        if (!other.word_) return *this;
        Context ctx(*other.word_.get_deleter().device);
        set(ctx, ctx.read(other.word()));
        return *this;
    }

    /// Waits for the stream.
    void set(Context& ctx, u64 row) {
        if (word_.get_deleter().device != &ctx.device || !word_) word_ = ctx.kept<u64>(1);
        ctx.copy(word(), &row, 1);
        ctx.synchronize();
    }

    /// -1 if there is none. Waits for the stream.
    i64 read(Context& ctx) const { return word_ ? ctx.read(word()) : none; }

    /// Null until it is first set.
    u64* word() const { return word_.get(); }

private:
    Kept<u64> word_;
};

}  // namespace anysparse::ops
