#include "routines/conversion/entries.hpp"
#include "routines/routine.hpp"
#include "routines/square.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace anysparse::clients {
namespace {

void require(bool holds, const char* failure, i64 row) {
    if (!holds) throw std::runtime_error("row " + std::to_string(row) + failure);
}

/// Among the first `sharing` rows, each has every lower colour on a neighbour, as after any greedy
/// pass. That bounds the number of colours by the degrees.
void judge(const HostMatrix& pattern, i64 sharing, const Indices& colors, i64 count) {
    std::vector<std::set<i64>> lower(sharing);
    const Indices rows = entry_rows(pattern);
    for (i64 k = 0; k < pattern.nnz(); ++k) {
        i64 u = rows[k], v = pattern.columns[k];
        if (u == v) continue;
        require(colors[u] != colors[v], " has the colour of a neighbour", u);
        if (colors[u] < colors[v]) std::swap(u, v);
        if (u < sharing && v < sharing) lower[u].insert(colors[v]);
    }
    i64 used = 0;
    for (i64 row = 0; row < pattern.rows; ++row) {
        if (row < sharing)
            require(std::ssize(lower[row]) == colors[row], " could have a lower colour", row);
        else
            require(colors[row] == used, " does not have the next unused colour", row);
        used = std::max(used, colors[row] + 1);
    }
    if (count != used) throw std::runtime_error("ncolors is not the number of colours");
}

ROUTINE(csrcolor) {
    const MatrixOperand csr = trial.matrix(rocsparse_format_csr, made_square(a.matrix));
    const i64 m = csr.pattern.rows;
    const bool reorders = a.action == rocsparse_action_numeric;
    Operand& coloring = trial.index_result("coloring", m);
    Operand& reordering = trial.index_result("reordering", reorders ? m : 0);
    const rocsparse_datatype real = traits(a.types.a).digits == 24 ? f32_r : f64_r;
    const DeviceArray fraction = make_scalar(trial.handle(), real, a.fraction_to_color);
    const DeviceArray count = make_scalar(trial.handle(), i32_r, -1);
    const MatDescr descr(a.base);
    const MatInfo info;
    const auto call = [&] {
        return TYPED(csrcolor, a.types.a)(trial.handle(), m, csr.pattern.nnz(), descr, csr.values,
                                          csr.outer, csr.inner, fraction, count, coloring,
                                          reorders ? reordering.array : AnyPointer{}, info);
    };
    trial.run(
        {csr.outer.array.bytes() + csr.inner.array.bytes() + coloring.array.bytes()}, call, [&] {
            coloring.expect_that([&] {
                judge(csr.pattern, std::lround(a.fraction_to_color * m),
                      coloring.array.read_indices(), count.read()[0].real());
            });
            if (!reorders) return;
            reordering.expect_that([&] {
                if (reordering.array.read_indices() != sorted_order(coloring.array.read_indices()))
                    throw std::runtime_error("reordering does not sort the rows by colour");
            });
        });
}

}  // namespace
}  // namespace anysparse::clients
