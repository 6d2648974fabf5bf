#include "routines/conversion/entries.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

ROUTINE(csr2csc) {
    const CsrOperand csr = trial.csr();
    const HostMatrix& pattern = csr.pattern;
    const i64 m = pattern.rows, n = pattern.cols, nnz = pattern.nnz();
    const bool numeric = a.action == rocsparse_action_numeric;
    Operand& offsets = trial.index_result("csc_col_ptr", n + 1);
    Operand& rows = trial.index_result("csc_row_ind", nnz);
    Operand& values = trial.dense("csc_val", a.types.a, nnz, false);

    std::size_t bytes = unwritten_size;
    check(rocsparse_csr2csc_buffer_size(trial.handle(), m, n, nnz, csr.offsets, csr.columns,
                                        a.action, &bytes));
    void* const buffer = trial.buffer(bytes);
    const auto call = [&] {
        return TYPED(csr2csc, a.types.a)(trial.handle(), m, n, nnz, csr.values, csr.offsets,
                                         csr.columns, values, rows, offsets, a.action, a.base,
                                         buffer);
    };
    const std::size_t entry_bytes = rows.array.bytes() + (numeric ? values.array.bytes() : 0);
    trial.run({csr.offsets.array.bytes() + offsets.array.bytes() + 2 * entry_bytes}, call, [&] {
        const Indices order = sorted_order(pattern.columns);
        offsets.expect_indices(offsets_of(pattern.columns, n), a.base);
        rows.expect_indices(permuted(entry_rows(pattern), order), a.base);
        for (i64 k = 0; numeric && k < nnz; ++k)
            values.expect(k).assign(csr.values[order[k]]);
    });
}

}  // namespace
}  // namespace anysparse::clients
