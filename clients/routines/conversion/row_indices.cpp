#include "routines/conversion/entries.hpp"
#include "routines/routine.hpp"

namespace anysparse::clients {
namespace {

ROUTINE(coo2csr) {
    const MatrixOperand coo = trial.matrix(rocsparse_format_coo);
    const HostMatrix& pattern = coo.pattern;
    Operand& offsets = trial.index_result("csr_row_ptr", pattern.rows + 1);
    const auto call = [&] {
        return rocsparse_coo2csr(trial.handle(), coo.outer, pattern.nnz(), pattern.rows, offsets,
                                 a.base);
    };
    trial.run({offsets.array.bytes()}, call,
              [&] { offsets.expect_indices(pattern.offsets, a.base); });
}

ROUTINE(csr2coo) {
    const CsrOperand csr = trial.csr();
    const HostMatrix& pattern = csr.pattern;
    Operand& rows = trial.index_result("coo_row_ind", pattern.nnz());
    const auto call = [&] {
        return rocsparse_csr2coo(trial.handle(), csr.offsets, pattern.nnz(), pattern.rows, rows,
                                 a.base);
    };
    trial.run({csr.offsets.array.bytes() + rows.array.bytes()}, call,
              [&] { rows.expect_indices(entry_rows(pattern), a.base); });
}

ROUTINE(identity) {
    Operand& p = trial.index_result("p", a.size);
    const auto call = [&] {
        return a.index_type == index32
                   ? rocsparse_create_identity_permutation(trial.handle(), a.size, p)
                   : rocsparse_set_identity_permutation(trial.handle(), a.size, p, a.index_type);
    };
    trial.run({p.array.bytes()}, call, [&] { p.expect_indices(identity_order(a.size)); });
}

}  // namespace
}  // namespace anysparse::clients
