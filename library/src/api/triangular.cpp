#include "api/triangular.hpp"
#include "api/any_operands.hpp"
#include "api/descriptor_checks.hpp"

#include <algorithm>

#include "api/dispatch.hpp"

namespace anysparse::api {
namespace {

void check_properties(const _rocsparse_mat_descr& descr) {
    check::that(descr.type == rocsparse_matrix_type_general ||
                    descr.type == rocsparse_matrix_type_triangular,
                rocsparse_status_not_implemented, "the matrix type must be general or triangular");
    check::sorted(descr);
}

bool is_upper(const _rocsparse_mat_descr& descr) {
    return descr.fill_mode == rocsparse_fill_mode_upper;
}

bool is_unit(const _rocsparse_mat_descr& descr) {
    return descr.diag_type == rocsparse_diag_type_unit;
}

void check_typed(Solver solver, const TypedTriangle& a) {
    const bool blocked = solver == Solver::bsrsv || solver == Solver::bsrsm ||
                         solver == Solver::bsrilu0 || solver == Solver::bsric0;
    const bool many = solver == Solver::csrsm || solver == Solver::bsrsm;
    const auto named = [&](const char* csr, const char* bsr) {
        return check::Names{blocked ? bsr : csr};
    };
    check::enumerators({many ? "dir, trans_A" : "dir, trans"}, a.direction, a.operation);
    check::sizes(named("m, nnz", "mb, nnzb"), a.rows, a.nnz);
    check::block_dims({"block_dim"}, a.block_dim);
    check::pointers({"descr"}, a.descr);
    check_properties(*a.descr);
    check::arrays(a.nnz, named("csr_val", "bsr_val"), a.values);
    check::arrays(a.rows, named("csr_row_ptr", "bsr_row_ptr"), a.offsets);
    check::arrays(a.nnz, named("csr_col_ind", "bsr_col_ind"), a.columns);
}

}  // namespace

std::size_t Solve::buffer_bytes() const {
    constexpr i64 most_unknowns = i64{1} << 56;  // so that no count of bytes overflows
    check::that(rows() <= most_unknowns / max<i64>(columns, 1), rocsparse_status_invalid_size,
                rows(), " x ", columns, " unknowns are too many");
    return solver == Solver::csritsv ? ops::iteration_buffer_bytes(rows(), value_bytes)
                                     : ops::solve_buffer_bytes(ctx, rows(), columns, value_bytes);
}

bool Solve::owns(const SolveAnalysis& analysis) const {
    return analysis.solver == solver && analysis.upper == stored.upper &&
           analysis.transposed == stored.transposed;
}

void Solve::analyse(rocsparse_analysis_policy policy) const {
    check::that(ctx.may_wait(), rocsparse_status_invalid_value,
                "an analysis waits for the stream, so it cannot be captured");
    const std::size_t bytes = buffer_bytes();
    const bool direct = solver != Solver::csritsv;
    const auto shareable = std::ranges::find_if(analyses, [&](const SolveAnalysis& other) {
        return other.plan->suits(ctx, stored) && (!direct || other.solver != Solver::csritsv);
    });
    const auto plan = policy == rocsparse_analysis_policy_reuse && shareable != analyses.end()
                          ? shareable->plan
                          : std::make_shared<const ops::TriangularPlan>(
                                ctx, stored, direct ? ops::strips_for(columns, value_bytes) : 0);
    const i64 missing = unit_diagonal ? -1 : plan->missing_diagonal();
    if (pivot)
        pivot->set(ctx, missing < 0 ? ops::Pivot::none : missing + stored.pattern.columns.base);
    else
        ctx.synchronize();
    std::erase_if(analyses, [&](const SolveAnalysis& old) { return owns(old); });
    analyses.push_back({solver, stored.upper, stored.transposed, plan, bytes});
}

const SolveAnalysis& Solve::analysis() const {
    const auto found =
        std::ranges::find_if(analyses, [&](const SolveAnalysis& each) { return owns(each); });
    check::that(found != analyses.end(), rocsparse_status_invalid_pointer,
                "this triangle has not been analysed for this routine and operation");
    check::that(found->plan->suits(ctx, stored), rocsparse_status_invalid_size,
                "the triangle was analysed with other sizes, other blocks or another device");
    return *found;
}

// The caller may have sized the buffer for the analysis or for this call.
ops::Buffer Solve::usable(const SolveAnalysis& analysis, void* buffer) const {
    return {buffer, min(analysis.buffer_bytes, buffer_bytes())};
}

Solve typed_solve(rocsparse_handle handle, Solver solver, const TypedTriangle& matrix,
                  rocsparse_mat_info info, std::size_t value_bytes, rocsparse_int nrhs) {
    Context& ctx = check::handle(handle);
    check::sizes(NAMED(nrhs));
    check_typed(solver, matrix);
    check::pointers(NAMED(info));
    const _rocsparse_mat_descr& descr = *matrix.descr;
    const MatrixUse use = use_of(matrix.operation, descr);
    const BlockPattern pattern{matrix.rows, matrix.nnz, IndicesIn::of(matrix.offsets, descr.base),
                               IndicesIn::of(matrix.columns, descr.base),
                               block_shape(matrix.direction, matrix.block_dim, matrix.block_dim)};
    return {.ctx = ctx,
            .solver = solver,
            .stored = {pattern, is_upper(descr), use.transposed},
            .conjugated = use.conjugated,
            .unit_diagonal = is_unit(descr),
            .analyses = info->solves,
            .pivot = &info->pivot,
            .value_bytes = value_bytes,
            .columns = nrhs,
            .factor_bytes = info->factors.buffer_bytes};
}

void write_buffer_size(const Solve& solve, size_t* buffer_size) {
    check::pointers(NAMED(buffer_size));
    *buffer_size = max(solve.buffer_bytes(), solve.factor_bytes);
}

void typed_analysis(const Solve& solve, rocsparse_analysis_policy analysis,
                    rocsparse_solve_policy solve_policy, void* temp_buffer) {
    check::enumerators({"analysis, solve"}, analysis, solve_policy);
    check::arrays(min(solve.rows(), solve.columns), NAMED(temp_buffer));
    solve.analyse(analysis);
}

void check_policy_and_buffer(const Solve& solve, rocsparse_solve_policy policy, void* temp_buffer) {
    check::enumerators(NAMED(policy));
    check::arrays(min(solve.rows(), solve.columns), NAMED(temp_buffer));
}

void clear_analyses(rocsparse_handle handle, Solver solver, rocsparse_mat_info info,
                    const _rocsparse_mat_descr* descr) {
    check::handle(handle);
    check::pointers(NAMED(info));
    std::erase_if(info->solves, [&](const SolveAnalysis& analysis) {
        return analysis.solver == solver && (!descr || analysis.upper == is_upper(*descr));
    });
}

rocsparse_int write_pivot(Context& ctx, const ops::Pivot& pivot, rocsparse_int* position) {
    const rocsparse_int row = pivot.read(ctx);
    if (ctx.device_scalars) {
        ctx.copy(position, &row, 1);
        ctx.synchronize();
    } else {
        *position = row;
    }
    return row;
}

void query_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int* position) {
    Context& ctx = check::handle(handle);
    check::pointers(NAMED(info, position));
    const rocsparse_int row = write_pivot(ctx, info->pivot, position);
    check::that(row < 0, rocsparse_status_zero_pivot, "the pivot in row ", row, " is zero");
}

Solve generic_solve(Context& ctx, Solver solver, rocsparse_operation operation,
                    const _rocsparse_spmat_descr& matrix, rocsparse_datatype compute_type) {
    const rocsparse_format format = matrix.format;
    const bool csc = format == rocsparse_format_csc, coo = format == rocsparse_format_coo;
    check::that(format == rocsparse_format_csr || format == rocsparse_format_bsr || csc || coo,
                rocsparse_status_not_implemented, "the format must be CSR, CSC, COO or BSR");
    check::that(matrix.rows == matrix.cols, rocsparse_status_invalid_size, "the matrix is ",
                matrix.rows, " x ", matrix.cols, ", not square");
    check::single("the matrix", matrix);
    const _rocsparse_mat_descr& descr = matrix.properties;
    check_properties(descr);
    check::holds_compute_type("the matrix", matrix, compute_type);
    std::size_t value_bytes = 0;
    dispatch<IndexPairs, Values>(std::tuple{matrix.outer_type, matrix.inner_type, compute_type},
                                 [&]<class, class, class T> { value_bytes = sizeof(T); });
    check::has_arrays("the matrix", matrix);

    const IndexArrays<const void> indices(matrix);
    const BlockPattern pattern{
        matrix.rows, matrix.nnz, indices.outer, indices.inner,
        block_shape(matrix.block_direction, matrix.block_dim, matrix.block_dim)};
    const MatrixUse use = use_of(operation, matrix);
    return {.ctx = ctx,
            .solver = solver,
            .stored = {pattern, is_upper(descr) != csc, use.transposed, coo},
            .conjugated = use.conjugated,
            .unit_diagonal = is_unit(descr),
            .analyses = matrix.analyses.solves,
            .pivot = nullptr,
            .value_bytes = value_bytes};
}

}  // namespace anysparse::api
