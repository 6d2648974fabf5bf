#include "routines/conversion/count_result.hpp"
#include "routines/conversion/entries.hpp"
#include "routines/dense_operand.hpp"
#include "routines/routine.hpp"

#include <algorithm>
#include <cmath>
#include <compare>

namespace anysparse::clients {
namespace {

/// A zero-based CSR matrix.
struct Entries {
    Indices offsets{0}, columns{};
    Values values{};
};

Entries entries_of(const CsrOperand& a) {
    return {a.pattern.offsets, a.pattern.columns, a.values.array.read()};
}

Entries entries_of(const DenseOperand& a) {
    const Values stored = a.values.array.read();
    Entries all;
    for (i64 i = 0; i < a.rows; ++i) {
        for (i64 j = 0; j < a.cols; ++j) {
            all.columns.push_back(j);
            all.values.push_back(stored[a.layout.position(i, j)]);
        }
        all.offsets.push_back((i + 1) * a.cols);
    }
    return all;
}

Entries above(double threshold, const Entries& all) {
    Entries kept;
    for (std::size_t row = 1; row < all.offsets.size(); ++row) {
        for (i64 k = all.offsets[row - 1]; k < all.offsets[row]; ++k) {
            // NaN is larger than any number, and is kept even if it is the threshold.
            const double magnitude = std::abs(all.values[k]);
            if (!std::isnan(magnitude) && (magnitude <= threshold || std::isnan(threshold)))
                continue;
            kept.columns.push_back(all.columns[k]);
            kept.values.push_back(all.values[k]);
        }
        kept.offsets.push_back(std::ssize(kept.values));
    }
    return kept;
}

double percentile(const Arguments& a, const Values& values) {
    std::vector<double> sorted(values.size());
    std::ranges::transform(values, sorted.begin(), [](Number value) { return std::abs(value); });
    std::ranges::sort(sorted,
                      [](double x, double y) { return std::is_lt(std::strong_order(x, y)); });
    const double percentage = rounded(a.types.a, a.percentage).real();
    for (std::size_t k = 1; k <= sorted.size(); ++k)
        if (100. * k >= percentage * sorted.size()) return sorted[k - 1];
    return 0;
}

/// The result of dropping small entries, and the arrays that must receive it.
struct Pruned {
    Trial& trial;
    rocsparse_datatype type;
    rocsparse_index_base base;
    Entries kept;

    Operand& offsets = trial.index_result("csr_row_ptr", std::ssize(kept.offsets));
    Operand& columns = trial.index_result("csr_col_ind", std::ssize(kept.columns));
    Operand& values = trial.dense("csr_val", type, std::ssize(kept.values), false);
    CountResult count{trial.handle()};
    MatDescr descr{base};

    void run(std::size_t source_bytes, const std::function<rocsparse_status()>& call) const {
        const std::size_t bytes =
            offsets.array.bytes() + columns.array.bytes() + values.array.bytes();
        trial.run({source_bytes + bytes}, call, [&] {
            offsets.expect_indices(kept.offsets, base);
            columns.expect_indices(kept.columns, base);
            for (i64 k = 0; k < values.size(); ++k)
                values.expect(k).assign(kept.values[k]);
        });
        count.verify(values.size());
    }
};

ROUTINE(csr2csr_compress) {
    const CsrOperand csr = trial.csr();
    const i64 m = csr.pattern.rows;
    const ByValue tol{rounded(a.types.a, {a.threshold, -9})};
    const Pruned c{trial, a.types.a, a.base, above(tol.value.real(), entries_of(csr))};
    Operand& lengths = trial.index_result("nnz_per_row", m);
    lengths.expect_indices(lengths_of(c.kept.offsets));
    c.run(csr.device.bytes(), [&] {
        check(TYPED(nnz_compress, a.types.a)(trial.handle(), m, c.descr, csr.values, csr.offsets,
                                             lengths, c.count, tol));
        return TYPED(csr2csr_compress, a.types.a)(
            trial.handle(), m, csr.pattern.cols, c.descr, csr.values, csr.offsets, csr.columns,
            csr.pattern.nnz(), lengths, c.values, c.offsets, c.columns, tol);
    });
}

/// The three steps of a pruning, each with a buffer of its own. `call(step, rest...)` puts the
/// arguments that describe the source and the cutoff before `rest`.
void prune(const Pruned& c, std::size_t source_bytes, auto call, auto measure, auto count,
           auto fill, const auto&... info) {
    std::size_t bytes = unwritten_size;
    check(call(measure, c.descr, nullptr, nullptr, nullptr, info..., &bytes));
    void *const first = c.trial.buffer(bytes), *const second = c.trial.buffer(bytes);
    c.run(source_bytes, [&] {
        check(call(count, c.descr, c.offsets, c.count, info..., first));
        return call(fill, c.descr, c.values, c.offsets, c.columns, info..., second);
    });
}

/// `cut(all)` gives the reference's threshold; `cutoff` is the routine's argument.
void prune_dense(Trial& trial, const Arguments& a, auto cutoff, auto cut, const auto&... steps) {
    const HostMatrix& shape = trial.csr().pattern;
    const DenseOperand dense(trial, "A", a.types.a,
                             {shape.rows, shape.cols, rocsparse_order_column, a.padding});
    const Entries all = entries_of(dense);
    const auto call = [&](auto step, const auto&... rest) {
        return step(trial.handle(), dense.rows, dense.cols, dense.values, dense.layout.ld(), cutoff,
                    rest...);
    };
    prune({trial, a.types.a, a.base, above(cut(all), all)}, dense.bytes(), call, steps...);
}

/// As above. The result has the other index base.
void prune_csr(Trial& trial, const Arguments& a, auto cutoff, auto cut, const auto&... steps) {
    const CsrOperand csr = trial.csr();
    const Entries all = entries_of(csr);
    const MatDescr descr(a.base);
    const auto call = [&](auto step, const auto&... rest) {
        return step(trial.handle(), csr.pattern.rows, csr.pattern.cols, csr.pattern.nnz(), descr,
                    csr.values, csr.offsets, csr.columns, cutoff, rest...);
    };
    const auto base =
        a.base == rocsparse_index_base_zero ? rocsparse_index_base_one : rocsparse_index_base_zero;
    prune({trial, a.types.a, base, above(cut(all), all)}, csr.device.bytes(), call, steps...);
}

ROUTINE(prune_dense2csr) {
    const ScalarOperand threshold = trial.scalar("threshold", a.threshold);
    prune_dense(
        trial, a, threshold, [&](const Entries&) { return threshold.value.real(); },
        REAL_TYPED(prune_dense2csr_buffer_size, a.types.a),
        REAL_TYPED(prune_dense2csr_nnz, a.types.a), REAL_TYPED(prune_dense2csr, a.types.a));
}

ROUTINE(prune_dense2csr_by_percentage) {
    prune_dense(
        trial, a, a.percentage, [&](const Entries& all) { return percentile(a, all.values); },
        REAL_TYPED(prune_dense2csr_by_percentage_buffer_size, a.types.a),
        REAL_TYPED(prune_dense2csr_nnz_by_percentage, a.types.a),
        REAL_TYPED(prune_dense2csr_by_percentage, a.types.a), MatInfo());
}

ROUTINE(prune_csr2csr) {
    const ScalarOperand threshold = trial.scalar("threshold", a.threshold);
    prune_csr(
        trial, a, threshold, [&](const Entries&) { return threshold.value.real(); },
        REAL_TYPED(prune_csr2csr_buffer_size, a.types.a), REAL_TYPED(prune_csr2csr_nnz, a.types.a),
        REAL_TYPED(prune_csr2csr, a.types.a));
}

ROUTINE(prune_csr2csr_by_percentage) {
    prune_csr(
        trial, a, a.percentage, [&](const Entries& all) { return percentile(a, all.values); },
        REAL_TYPED(prune_csr2csr_by_percentage_buffer_size, a.types.a),
        REAL_TYPED(prune_csr2csr_nnz_by_percentage, a.types.a),
        REAL_TYPED(prune_csr2csr_by_percentage, a.types.a), MatInfo());
}

}  // namespace
}  // namespace anysparse::clients
