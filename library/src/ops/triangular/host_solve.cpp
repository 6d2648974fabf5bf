#include "ops/triangular/host_solve.hpp"

#include "device/batch.hpp"
#include "device/host_vectors.hpp"

namespace anysparse::ops {
namespace {

/// `Simple` is for the usual system, whose loop then has no choices left in it: 32-bit indices, the
/// values in the pattern's order, and adjacent unknowns.
template <class T, bool Upper, bool Simple>
void solve_turns(Triangle triangle, TriangularSystem<T> system, std::span<const Turns> runs) {
    triangle.upper = Upper;
    triangle.block.rows = 1;
    if constexpr (Simple) {
        triangle.offsets.wide = triangle.columns.wide = false;
        triangle.permutation.data = nullptr;
        system.x.row_stride = system.b.row_stride = 1;
    }
    system.alpha = Scalar<T>::of(system.alpha.load());
    for (const Turns& run : runs)
        for (i64 turn = run.first; turn < run.last; ++turn) {
            const i64 index = triangle.in_turn(turn);
            const TriangleRow row = triangle.row(index);
            // The unknowns that were found last come last, so that rows overlap in the processor.
            const auto term = [&](i64 i) {
                const TriangleEntry at =
                    triangle.element(row, Upper ? row.last - 1 - i : row.first + i, 0);
                return system.entry(at.position) * system.x(at.column, 0);
            };
            T rest = system.right_side(system.b(index, 0));
            const i64 length = row.last - row.first;
            const i64 in_fours = length > 16 ? (length - 4) & -4 : 0;
            if (in_fours > 0) rest -= sum_over(Range<i64>{0, in_fours, 1}, term);
            for (i64 i = in_fours; i < length; ++i)
                rest -= term(i);
            const T diagonal = system.diagonal(triangle.diagonal_position(row));
            system.x(index, 0) = system.inverse(index, diagonal) * rest;
        }
}

}  // namespace

template <class T>
void solve_column_on_host(const HostSchedule& schedule, const Triangle& triangle,
                          const TriangularSystem<T>& system) {
    const bool simple = !triangle.offsets.wide && !triangle.columns.wide &&
                        triangle.is_contiguous() && system.x.row_stride == 1 &&
                        system.b.row_stride == 1;
    const auto solve = [&]<bool Upper, bool Simple> {
        schedule.run(triangle.rows, [&](std::span<const Turns> runs) {
            with_host_vectors([&](auto) { solve_turns<T, Upper, Simple>(triangle, system, runs); });
        });
    };
    if (triangle.upper)
        simple ? solve.template operator()<true, true>() : solve.template operator()<true, false>();
    else
        simple ? solve.template operator()<false, true>()
               : solve.template operator()<false, false>();
}

#define INSTANTIATE(T)                                                                             \
    template void solve_column_on_host(const HostSchedule&, const Triangle&,                       \
                                       const TriangularSystem<T>&)
INSTANTIATE(f32);
INSTANTIATE(f64);
INSTANTIATE(c32);
INSTANTIATE(c64);

}  // namespace anysparse::ops
