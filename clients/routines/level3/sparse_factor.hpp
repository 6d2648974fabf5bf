#pragma once

#include "routines/routine.hpp"

namespace anysparse::clients {

/// The sparse operand of a product with a dense matrix, in any format and perhaps a batch.
struct SparseFactor {
    i64 rows, cols;  ///< In scalars.
    std::size_t bytes;
    Operand& values;
    std::function<void(int member, const EntryVisitor&)> each_entry;

    static SparseFactor of(const MatrixOperand& matrix);
};

/// A factor with its descriptor, made from the arguments.
struct DescribedFactor {
    SparseFactor factor;
    SpMat descriptor;
    std::optional<MatrixOperand> single = {};  ///< Unless it is a batch or blocked ELL.

    /// As Trial::analyse, which a batch or blocked ELL follows only for `Analysis::done`.
    void analyse(const Trial& trial, const Arguments& a,
                 const std::function<rocsparse_status()>& call) const {
        if (single)
            trial.analyse(*single, call);
        else if (a.analysis == Analysis::done)
            check(call());
    }
};

/// The members of a batch have the rows of the arguments' matrix in different orders. Blocked ELL
/// has a block for each of its entries. COO that is marked as unsorted has its entries reversed.
DescribedFactor described_factor(Trial& trial, const Arguments& a, rocsparse_format format);

}  // namespace anysparse::clients
