#pragma once

#include "ops/iterative_ilu/sweep_kernels.hpp"
#include "ops/primitives/transpose_pattern.hpp"
#include "ops/triangular/check_pattern.hpp"

namespace anysparse::ops {

/// What one step did. The norms are relative to the largest magnitude in the matrix.
struct IluStep {
    f64 correction, residual;
    i64 zero_pivot;  // -1 for none
};

/// Its memory keeps the analysis between calls. See scratch.hpp for how to make one.
class IterativeIlu {
public:
    IterativeIlu(Scratch& scratch, RowOffsets<i32> rows, const i32* columns,
                 std::size_t value_bytes)
        : pattern_{rows,
                   columns,
                   scratch.take<i32>(rows.nnz),
                   scratch.take<i32>(rows.rows),
                   scratch.take<i32>(rows.rows + 1),
                   scratch.take<i32>(rows.nnz),
                   scratch.take<i32>(rows.nnz)},
          report_(scratch.take<SweepReport>(1)),
          remainders_(scratch.take<std::byte>(rows.nnz * value_bytes)) {}

    /// Checks the pattern, which has entries. Waits for the stream.
    void analyse(Context& ctx) const {
        const IluPattern& p = pattern_;
        check_pattern(ctx,
                      {p.rows,
                       p.nnz,
                       IndicesIn::of(p.offsets, p.base),
                       IndicesIn::of(p.columns, p.base),
                       {1, 1, true}},
                      p.rows);
        rows_from_offsets<i32, i32>(ctx, p, {p.entry_rows, 0});
        const Carved<PatternTranspose<i32, i32>> transpose(ctx, nullptr, p.rows, p.nnz,
                                                           sizeof(i32));
        transpose->run(ctx, p, p.columns, p.column_offsets, p.column_rows, 0,
                       Payload::positions(p.column_positions));
        find_diagonals(ctx);
    }

    /// Comes before the first sweep. A sweep then finds the remainders for the next, which gives
    /// its residual.
    template <class T>
    void start(Context& ctx, const T* matrix, const T* factors) const {
        find_remainders(ctx, matrix, factors, nullptr);
    }

    template <class T>
    void sweep(Context& ctx, const T* matrix, T* factors, SweepReport* report = nullptr) const {
        ctx.launch(Items{pattern_.nnz},
                   UpdateFactors<T>{pattern_, static_cast<T*>(remainders_), factors, report});
        find_remainders(ctx, matrix, factors, report);
    }

    /// Waits for the stream.
    template <class T>
    IluStep measured_sweep(Context& ctx, const T* matrix, T* factors) const {
        ctx.fill_bytes(report_, 0xff, 1);
        sweep(ctx, matrix, factors, report_);
        const SweepReport report = ctx.read(report_);
        const f64 scale = report.entry.value() == 0 ? 1 : report.entry.value();
        return {report.correction.value() / scale, report.residual.value() / scale,
                static_cast<i64>(report.zero_pivot)};
    }

private:
    void find_diagonals(Context& ctx) const {
        const auto faults = ctx.temporary<IluFaults>(1);
        ctx.fill_bytes(faults.get(), 0xff, 1);
        ctx.launch(Items{max(pattern_.nnz, pattern_.rows)}, FindDiagonals{pattern_, faults.get()});
        const IluFaults found = ctx.read(faults.get());
        if (~found.repeated)
            fail(rocsparse_status_invalid_value, "row ", found.repeated,
                 ", counted from 0, repeats a column");
        if (~found.missing)
            fail(rocsparse_status_zero_pivot, "row ", found.missing,
                 ", counted from 0, has no diagonal entry");
    }

    template <class T>
    void find_remainders(Context& ctx, const T* matrix, const T* factors,
                         SweepReport* report) const {
        ctx.launch(Items{pattern_.nnz}, FindRemainders<T>{pattern_, matrix, factors,
                                                          static_cast<T*>(remainders_), report});
    }

    IluPattern pattern_;
    SweepReport* report_;
    void* remainders_;
};

}  // namespace anysparse::ops
