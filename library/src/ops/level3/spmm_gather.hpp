#pragma once

#include "ops/level3/spmm_patches.hpp"
#include "ops/level3/spmm_slices.hpp"
#include "ops/level3/spmm_strips.hpp"

namespace anysparse::ops {

/// C = alpha * A * B + beta * C, where each row of A makes one row of C. Nothing is empty, and by
/// the time that it runs A has offsets if it needs them.
template <class I, class J, class A, class X, class T>
class SpmmGather {
public:
    SpmmGather(Context& ctx, const SparseFactor<I, J, A>& a, const DenseFactors<X, T>& dense)
        : p_{ctx, a, dense} {}

    bool needs_offsets() const {
        return with_method([](const auto& method) {
            if constexpr (requires { method.needs_offsets(); })
                return method.needs_offsets();
            else
                return true;
        });
    }

    /// The bytes of a copy of B that are worth asking a caller for.
    i64 buffer_bytes() const {
        const bool packs =
            !has_wide_b(p_.dense) && with_method([](const auto& method) { return method.packs(); });
        return packs ? packing_buffer_bytes(p_.dense) : 0;
    }

    RowTiles<I> tiles() const {
        return with_method([](const auto& method) { return method.tiles(); });
    }

    /// `plan` may be null or empty. `buffer` is null, or aligned and has `buffer_bytes`.
    void run(bool conjugate, const RowTilePlan* plan, void* buffer) const {
        with_method([&](const auto& method) {
            const auto& [ctx, a, dense] = p_;
            const RowTiles<I> wanted = method.tiles();
            Tiling<I> tiling =
                a.offsets && !a.offsets_stride ? Tiling<I>(ctx, wanted, plan) : Tiling<I>(wanted);
            tiling.may_split_rows &= a.offsets != nullptr;
            const SpmmPasses passes(ctx, dense, 2 * wanted.count * a.block.rows, method.packs(),
                                    static_cast<X*>(buffer));
            for (i64 column = 0; column < dense.c.cols; column += passes.width)
                for (i64 member = 0; member < dense.members; member += passes.members)
                    method.launch(
                        {tiling, a.from(member), passes.prepare(column, member), conjugate});
        });
    }

private:
    auto with_method(auto body) const {
        if constexpr (sizeof(A) > 1 && !is_complex<T>)
            if (const PatchMethod method(p_); method.suits()) return body(method);
        if constexpr (std::is_same_v<A, T>)
            if (const SliceMethod<I, J, T> method(p_); method.suits()) return body(method);
        return body(StripMethod(p_));
    }

    GatherProduct<I, J, A, X, T> p_;
};

}  // namespace anysparse::ops
