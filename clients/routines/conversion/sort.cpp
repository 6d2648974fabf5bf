#include "routines/conversion/entries.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

/// The entries of the arguments' matrix, shuffled. `perm` starts as the order of that shuffle, so
/// that it is not the identity.
struct Shuffled {
    Trial& trial;
    const Arguments& a;
    bool within_rows;

    CsrOperand matrix = trial.csr();
    i64 m = matrix.pattern.rows, n = matrix.pattern.cols, nnz = matrix.pattern.nnz();
    Indices shuffle = random_order();
    Indices rows = permuted(entry_rows(matrix.pattern), shuffle);
    Indices columns = permuted(matrix.pattern.columns, shuffle);
    Operand& row_ind = trial.indices("the row indices", rows, a.base);
    Operand& col_ind = trial.indices("the column indices", columns, a.base);
    Operand& perm = trial.indices("perm", shuffle, rocsparse_index_base_zero);

    Indices random_order() const {
        Indices keys(nnz);
        for (i64 k = 0; k < nnz; ++k)
            keys[k] = static_cast<i64>(random_bits(1, k) / 2);
        return within_rows ? sorted_order(entry_rows(matrix.pattern), keys) : sorted_order(keys);
    }

    /// `sort` takes perm, which is null if the action is symbolic.
    void run(bool by_rows, const std::function<rocsparse_status(rocsparse_int*)>& sort) const {
        const bool with_perm = a.action == rocsparse_action_numeric;
        const int arrays = (within_rows ? 1 : 2) + (with_perm ? 1 : 0);
        for (Operand* sorted : {&row_ind, &col_ind})
            sorted->mark_consumed();
        const auto call = [&] { return with_perm ? sort(perm) : sort(nullptr); };
        trial.run({perm.array.bytes() * 2 * arrays}, call, [&] {
            const Indices order =
                by_rows ? sorted_order(rows, columns) : sorted_order(columns, rows);
            row_ind.expect_indices(permuted(rows, order), a.base);
            col_ind.expect_indices(permuted(columns, order), a.base);
            if (with_perm) perm.expect_indices(permuted(shuffle, order));
        });
    }
};

/// As CSC, the arrays stand for the transpose of the arguments' matrix.
void sort_compressed(Trial& trial, const Arguments& a, bool csc) {
    const Shuffled s{trial, a, true};
    const i64 m = csc ? s.n : s.m, n = csc ? s.m : s.n;
    const MatDescr descr(a.base);
    std::size_t bytes = unwritten_size;
    check((csc ? rocsparse_cscsort_buffer_size : rocsparse_csrsort_buffer_size)(
        trial.handle(), m, n, s.nnz, s.matrix.offsets, s.col_ind, &bytes));
    void* const buffer = trial.buffer(bytes);
    s.run(true, [&](rocsparse_int* perm) {
        return (csc ? rocsparse_cscsort : rocsparse_csrsort)(
            trial.handle(), m, n, s.nnz, descr, s.matrix.offsets, s.col_ind, perm, buffer);
    });
}

void sort_coo(Trial& trial, const Arguments& a, bool by_rows) {
    const Shuffled s{trial, a, false};
    std::size_t bytes = unwritten_size;
    check(rocsparse_coosort_buffer_size(trial.handle(), s.m, s.n, s.nnz, s.row_ind, s.col_ind,
                                        &bytes));
    void* const buffer = trial.buffer(bytes);
    s.run(by_rows, [&](rocsparse_int* perm) {
        return (by_rows ? rocsparse_coosort_by_row : rocsparse_coosort_by_column)(
            trial.handle(), s.m, s.n, s.nnz, s.row_ind, s.col_ind, perm, buffer);
    });
}

ROUTINE(csrsort) {
    sort_compressed(trial, a, false);
}

ROUTINE(cscsort) {
    sort_compressed(trial, a, true);
}

ROUTINE(coosort_by_row) {
    sort_coo(trial, a, true);
}

ROUTINE(coosort_by_column) {
    sort_coo(trial, a, false);
}

}  // namespace
}  // namespace anysparse::clients
