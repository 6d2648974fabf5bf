#include "api/factorisation.hpp"

namespace anysparse::api {
namespace {

/// A factorisation takes no notice of the fill mode and the diagonal type.
Solve lower_pattern(Solve solve) {
    solve.stored.upper = solve.unit_diagonal = false;
    solve.stored.pattern.block = no_blocks;
    return solve;
}

template <class T>
Boost<T> boost_of(const _rocsparse_mat_info& info) {
    if (!info.factors.boost.has_value()) return {};
    const auto* const boost = std::any_cast<Boost<T>>(&info.factors.boost);
    check::that(boost != nullptr, rocsparse_status_invalid_value,
                "the boost value in info has another precision than the matrix");
    return *boost;
}

}  // namespace

Factorisation::Factorisation(rocsparse_handle handle, Solver solver, const TypedTriangle& matrix,
                             rocsparse_mat_info info, std::size_t value_bytes)
    : blocks_(typed_solve(handle, solver, matrix, info, value_bytes)),
      lower_(lower_pattern(blocks_)), info_(*info) {
    constexpr i64 most_values = i64{1} << 56;  // so that no count of bytes or threads overflows
    const BlockPattern& pattern = blocks_.stored.pattern;
    check::that(pattern.nnz <= most_values / pattern.block.size(), rocsparse_status_invalid_size,
                pattern.nnz, " blocks of size ", pattern.block.rows, " are too many");
}

bool Factorisation::cholesky() const {
    return lower_.solver == Solver::csric0 || lower_.solver == Solver::bsric0;
}

std::size_t Factorisation::scratch_bytes() const {
    return ops::factor_buffer_bytes(lower_.ctx, blocks_.stored.pattern, lower_.value_bytes);
}

u64 Factorisation::missing_diagonal(const SolveAnalysis& analysis) const {
    const i64 row = analysis.plan->missing_diagonal();
    return row < 0 ? ops::Pivot::none : row + lower_.stored.pattern.columns.base;
}

void Factorisation::write_buffer_size(size_t* buffer_size) const {
    check::pointers(NAMED(buffer_size));
    *buffer_size = info_.factors.buffer_bytes = max(scratch_bytes(), blocks_.buffer_bytes());
}

void Factorisation::analyse(rocsparse_analysis_policy analysis, rocsparse_solve_policy solve,
                            void* temp_buffer) const {
    Context& ctx = lower_.ctx;
    const i64 block_dim = blocks_.stored.pattern.block.rows;
    // The info keeps its old analyses unless all goes well.
    SolveAnalyses analyses = info_.solves;
    const Solve trial{.ctx = ctx,
                      .solver = lower_.solver,
                      .stored = lower_.stored,
                      .conjugated = false,
                      .unit_diagonal = false,
                      .analyses = analyses,
                      .pivot = nullptr,
                      .value_bytes = lower_.value_bytes};
    typed_analysis(trial, analysis, solve, temp_buffer);
    SolveAnalysis& made = analyses.back();
    for (const SolveAnalysis& old : info_.solves)
        if (old.solver == made.solver && old.plan == made.plan &&
            old.factors->block_dim() == block_dim)
            made.factors = old.factors;
    if (!made.factors)
        made.factors = std::make_shared<const ops::FactorPlan>(ctx, *made.plan, lower_.stored,
                                                               block_dim, cholesky());
    info_.pivot.set(ctx, missing_diagonal(made));
    info_.factors.singular_pivot.set(ctx, missing_diagonal(made));
    info_.solves = std::move(analyses);
}

template <class T>
void Factorisation::run(T* values, rocsparse_solve_policy policy, void* temp_buffer) const {
    check_policy_and_buffer(lower_, policy, temp_buffer);
    if (lower_.rows() == 0) return;
    const SolveAnalysis& found = lower_.analysis();
    Triangle triangle = found.plan->triangle(lower_.stored);
    triangle.block = blocks_.stored.pattern.block;
    check::that(found.factors->block_dim() == triangle.block.rows, rocsparse_status_invalid_size,
                "the matrix was analysed with another block_dim");
    const Factors<T> factors{.values = values,
                             .cholesky = cholesky(),
                             .boost = cholesky() ? Boost<T>{} : boost_of<T>(info_),
                             .tolerance = info_.factors.tolerance,
                             .lowest = {info_.pivot.word(), info_.factors.singular_pivot.word()}};
    // A caller that has not asked may pass the buffer of a solve, which can be smaller.
    const bool fits = info_.factors.buffer_bytes >= scratch_bytes();
    ops::factorise(lower_.ctx, *found.factors, triangle, missing_diagonal(found), factors,
                   fits ? temp_buffer : nullptr);
}

template void Factorisation::run(f32*, rocsparse_solve_policy, void*) const;
template void Factorisation::run(f64*, rocsparse_solve_policy, void*) const;
template void Factorisation::run(c32*, rocsparse_solve_policy, void*) const;
template void Factorisation::run(c64*, rocsparse_solve_policy, void*) const;

void set_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double tolerance) {
    check::handle(handle);
    check::pointers(NAMED(info));
    check::that(tolerance >= 0, rocsparse_status_invalid_value, "tolerance is negative or NaN");
    info->factors.tolerance = tolerance;
}

void get_tolerance(rocsparse_handle handle, rocsparse_mat_info info, double* tolerance) {
    check::handle(handle);
    check::pointers(NAMED(info, tolerance));
    *tolerance = info->factors.tolerance;
}

void query_singular_pivot(rocsparse_handle handle, rocsparse_mat_info info,
                          rocsparse_int* position) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(info, position));
    write_pivot(ctx, info->factors.singular_pivot, position);
}

}  // namespace anysparse::api
