#pragma once

#include "api/dense_operands.hpp"
#include "api/format_operands.hpp"
#include "ops/triangular/solve.hpp"

// What the typed and generic triangular solves share.
namespace anysparse::api {

/// The checked arguments that say what is solved, less the numbers.
struct Solve {
    Context& ctx;
    Solver solver;
    ops::StoredTriangle stored;
    bool conjugated, unit_diagonal;
    SolveAnalyses& analyses;
    ops::Pivot* pivot;  ///< Null for a generic call, which has no query.
    std::size_t value_bytes;
    i64 columns = 1;
    /// What a factorisation with the same info asked for. Callers may use one size for both.
    std::size_t factor_bytes = 0;

    i64 rows() const { return stored.pattern.scalar_rows(); }
    std::size_t buffer_bytes() const;

    /// Replaces this solver's analysis of the triangle. Waits for the stream.
    void analyse(rocsparse_analysis_policy policy) const;

    template <class T>
    TriangularSystem<T> system(const T* values, Scalar<T> alpha, DenseMatrix<const T> b,
                               DenseMatrix<T> x) const {
        const BlockPattern& pattern = stored.pattern;
        return {.values = values,
                .alpha = alpha,
                .b = b,
                .x = x,
                .unit_diagonal = unit_diagonal,
                .conjugate_a = conjugated,
                .conjugate_alpha = false,
                .conjugate_b = false,
                .report_pivot = {pivot ? pivot->word() : nullptr, pattern.block.rows,
                                 pattern.columns.base}};
    }

    template <class T>
    TriangularSystem<T> system(const T* values, Scalar<T> alpha, const T* b, T* x) const {
        return system<T>(values, alpha, {rows(), 1, b, 1, rows()}, {rows(), 1, x, 1, rows()});
    }

    template <class T>
    void run(const TriangularSystem<T>& system, void* buffer) const {
        const auto &b = system.b, x = system.x.read_only();
        if (rows() == 0 || columns == 0) return;
        check::that(b.values != x.values || ((rows() == 1 || b.row_stride == x.row_stride) &&
                                             (columns == 1 || b.column_stride == x.column_stride)),
                    rocsparse_status_invalid_value,
                    "the right-hand side and the solution share memory but not their layout");
        const SolveAnalysis& found = analysis();
        ops::solve(ctx, *found.plan, found.plan->triangle(stored), system, usable(found, buffer));
    }

    /// `steps` holds the most steps, and then the steps taken.
    template <class T>
    void iterate(const TriangularSystem<T>& system, rocsparse_int& steps, int free_sweeps,
                 const Real<T>* tolerance, Real<T>* history, void* buffer) const {
        check::that(steps >= 0, rocsparse_status_invalid_size, "host_nmaxiter is negative");
        if (rows() == 0) {
            steps = 0;
            return;
        }
        const SolveAnalysis& found = analysis();
        steps = ops::iterate(ctx, found.plan->triangle(stored), system,
                             {steps, free_sweeps, tolerance, history}, usable(found, buffer));
    }

    /// Throws if there is none, or if it was made for other sizes.
    const SolveAnalysis& analysis() const;

private:
    bool owns(const SolveAnalysis& analysis) const;
    ops::Buffer usable(const SolveAnalysis& analysis, void* buffer) const;
};

/// Makes the typed calls' op(A) * op(X) = alpha * op(B) of a system whose views are of op(B) and
/// op(X), by conjugating the whole equation if need be.
template <class T>
TriangularSystem<T> on_both_sides(rocsparse_operation operation, TriangularSystem<T> system) {
    system.conjugate_alpha = conjugates(operation);
    system.conjugate_a = system.conjugate_a != system.conjugate_alpha;
    return system;
}

/// The matrix arguments of a typed call, under the names that CSR or BSR gives them.
struct TypedTriangle {
    rocsparse_operation operation;
    rocsparse_int rows, nnz;
    const _rocsparse_mat_descr* descr;
    const void* values;
    const rocsparse_int* offsets;
    const rocsparse_int* columns;
    rocsparse_direction direction = rocsparse_direction_row;
    rocsparse_int block_dim = 1;
};

/// Checks all these arguments.
Solve typed_solve(rocsparse_handle handle, Solver solver, const TypedTriangle& matrix,
                  rocsparse_mat_info info, std::size_t value_bytes, rocsparse_int nrhs = 1);

void write_buffer_size(const Solve& solve, size_t* buffer_size);

void typed_analysis(const Solve& solve, rocsparse_analysis_policy analysis,
                    rocsparse_solve_policy solve_policy, void* temp_buffer);

/// The last two arguments of a typed solve.
void check_policy_and_buffer(const Solve& solve, rocsparse_solve_policy policy, void* temp_buffer);

/// Drops the solver's analyses: those of one triangle if `descr` is not null.
void clear_analyses(rocsparse_handle handle, Solver solver, rocsparse_mat_info info,
                    const _rocsparse_mat_descr* descr = nullptr);

/// Writes a pivot's row in the handle's pointer mode, and returns it. Waits for the stream.
rocsparse_int write_pivot(Context& ctx, const ops::Pivot& pivot, rocsparse_int* position);

/// Writes the info's pivot, and throws zero_pivot if there is one.
void query_pivot(rocsparse_handle handle, rocsparse_mat_info info, rocsparse_int* position);

/// Checks the matrix of a generic call.
Solve generic_solve(Context& ctx, Solver solver, rocsparse_operation operation,
                    const _rocsparse_spmat_descr& matrix, rocsparse_datatype compute_type);

}  // namespace anysparse::api
