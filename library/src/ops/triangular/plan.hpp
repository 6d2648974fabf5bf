#pragma once

#include <variant>

#include "ops/triangular/host_schedule.hpp"
#include "ops/triangular/schedule.hpp"
#include "ops/triangular/triangle.hpp"
#include "runtime/context.hpp"

namespace anysparse::ops {

/// The caller's index arrays, and which triangle of them to solve with.
struct StoredTriangle {
    BlockPattern pattern;
    bool upper;                ///< Of the arrays as they are stored.
    bool transposed;           ///< The solve is with the transpose of that triangle.
    bool coordinates = false;  ///< `pattern.offsets` holds the row of each entry.
};

/// A Schedule with its memory.
struct KeptSchedule {
    std::variant<std::monostate, Schedule<i32>, Schedule<i64>> view;
    Kept<std::byte> memory;
};

/// `nodes` is from a TriangleSurvey. `strips` tiles will share each tile's turn on the device.
KeptSchedule make_schedule(Context& ctx, const Triangle& triangle, std::span<const i64> nodes,
                           i64 strips);

/// What analysis keeps of a triangle. It depends on neither the values nor the diagonal type.
class TriangularPlan {
public:
    /// Throws if the pattern is out of range or unsorted, or repeats a diagonal entry. With 0
    /// `strips` it serves only iterative solves. Other streams may use it once this one is idle.
    TriangularPlan(Context& ctx, const StoredTriangle& stored, i64 strips);

    /// Whether it was made on this device for a triangle of this kind and these sizes.
    bool suits(const Context& ctx, const StoredTriangle& stored) const;

    /// The triangle that is solved. It reads `stored`'s arrays, which may have moved.
    Triangle triangle(const StoredTriangle& stored) const;

    /// Empty on the CPU, which has the other kind.
    const auto& schedule() const { return schedule_.view; }
    const HostSchedule& host_schedule() const { return host_schedule_; }

    /// The lowest block row without a diagonal entry, or -1.
    i64 missing_diagonal() const { return missing_diagonal_; }

private:
    template <class I, class J>
    void compress(Context& ctx, const StoredTriangle& stored);

    const Device* device_;
    StoredTriangle analysed_;
    /// What takes the place of the caller's arrays, where it is not null.
    IndicesIn offsets_, columns_, permutation_;
    Kept<std::byte> compressed_;
    Kept<i64> edges_;
    i64 missing_diagonal_ = -1;
    KeptSchedule schedule_;
    HostSchedule host_schedule_;
};

}  // namespace anysparse::ops
